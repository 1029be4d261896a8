package whowins.tools.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.RulesFiles;
import whowins.engine.Session;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Move;
import whowins.engine.method.Lookahead;

class MatchTest {
    private static final int VERTICES = 12;
    private static final int ENDLESS = Integer.MAX_VALUE;

    /** A token on a random graph, with its outcomes and lengths of play worked out apart from the engine. */
    private static final class Graph {
        final List<List<Integer>> next = new ArrayList<>();

        /** Moves left with best play: even where the mover loses, and odd where the mover wins. */
        final int[] left = new int[VERTICES];

        Graph(Random random, boolean cycles) {
            for (int v = 0; v < VERTICES; v++) {
                next.add(
                        v == 0
                                ? List.of()
                                : random.ints(3, 0, cycles ? VERTICES : v)
                                        .distinct()
                                        .boxed()
                                        .toList());
            }
            Arrays.fill(left, ENDLESS);
            for (int moves = 0; moves < VERTICES; moves++) {
                int round = moves;
                for (int v = 0; v < VERTICES; v++) {
                    boolean settled = round % 2 == 1
                            ? next.get(v).stream().anyMatch(to -> left[to] == round - 1)
                            : next.get(v).stream().allMatch(to -> left[to] < round && left[to] % 2 == 1);
                    left[v] = left[v] == ENDLESS && settled ? round : left[v];
                }
            }
        }

        Source rules() {
            return new Source(
                    "graph", "const next = " + next + "\ngiven v: 0..99\nmove go for to in next[v]: v = to\n");
        }

        static int target(String move) {
            return Integer.parseInt(move.substring("go ".length()));
        }
    }

    private static void analyse(Source rules, String position, Consumer<CaseAnalysis> work) {
        try (Session session = new Session(CompiledGame.load(rules), Meter.unlimited(1))) {
            work.accept(CaseArguments.analyse(session, position.isEmpty() ? List.of() : List.of(position.split(" "))));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onRandomGraphsTheOpponentWinsFastestLosesSlowestAndHoldsADraw(boolean cycles) {
        Random random = new Random(8);
        int replies = 0;
        for (int game = 0; game < 40; game++) {
            Graph graph = new Graph(random, cycles);
            try (Session session = new Session(CompiledGame.load(graph.rules()), Meter.unlimited(1))) {
                for (int start = 1; start < VERTICES; start++) {
                    Match match = new Match(CaseArguments.analyse(session, List.of("" + start)), random.nextInt(2), 0);
                    for (int v = start; !match.isOver() && match.turns().size() < 30; ) {
                        int before = graph.left[v];
                        boolean opponent = match.isOpponentsTurn();
                        v = Graph.target((opponent
                                        ? match.reply()
                                        : match.move(
                                                random.nextInt(match.moves().size())))
                                .move());
                        if (opponent) {
                            assertThat(graph.left[v])
                                    .as("%s", graph.next)
                                    .isEqualTo(before == ENDLESS ? ENDLESS : before - 1);
                            replies++;
                        }
                    }
                }
            }
        }
        assertThat(replies).isGreaterThan(400);
    }

    @Test
    void theLookaheadKeepsTheExactPaceWhereItSeesTheEnd() {
        Random random = new Random(9);
        for (int game = 0; game < 15; game++) {
            Graph graph = new Graph(random, game % 2 == 0);
            IntStream.range(1, VERTICES)
                    .filter(v -> graph.left[v] <= 7)
                    .forEach(v -> analyse(graph.rules(), "" + v, analysis -> {
                        Move move = new Lookahead(analysis.referee(), 200_000, mistake -> fail(mistake))
                                .choose(analysis.position(), graph.left[v] % 2 == 1);
                        assertThat(graph.left[((Long) move.bound().get(0)).intValue()])
                                .isEqualTo(graph.left[v] - 1);
                    }));
        }
    }

    /** Each game is decided by its first move, but the long way is too long to measure. */
    @ParameterizedTest
    @CsvSource({"'[1000000, 0]', go 0", "'[1, 1000001]', go 1000001"})
    void inAGameTooLongToMeasureAShortWinIsTakenAndAShortLossPutOff(String ways, String expected) {
        String rules = "var n = -1\nmove go for to in " + ways + " if n < 0: n = to\nmove step if n > 0: n -= 1\n";
        analyse(new Source("long", rules), "", analysis -> {
            assertThat(analysis.valuation().movesLeft(analysis.position())).isEmpty();
            assertThat(new Match(analysis, 1, 0).reply().move()).isEqualTo(expected);
        });
    }

    @Test
    void aMistakeThatOnlyTheLookaheadMeetsIsReported() {
        String rules = """
                var n = 0, gone = false
                move go for to in [1000000, -5] if not gone: n = to; gone = true
                move step if n > 0: n -= 1
                move slip if n <= -5: n -= 1 + 0 / (n + 9)
                """;
        analyse(new Source("long", rules), "", analysis -> {
            Match match = new Match(analysis, 1, 0);
            assertThat(match.reply().move()).isEqualTo("go 1000000");
            assertThat(match.mistake()).hasMessageContaining("by zero");
        });
    }

    /** At the end the value is the game's own result, so a won position was really won. */
    @ParameterizedTest
    @CsvSource({
        "game31, ''",
        "kayles, 3 7 4 2",
        "misere-nim, 3 1 4 5",
        "tic-tac-toe, ... ... ...",
        "kalah, 3 2 2 2 2 2 2",
        "row-ends, 6 1 5 23 7 2 9",
        "letters, 2 aabb abcc"
    })
    void theOpponentNeverGivesAnythingBack(String game, String position) {
        analyse(RulesFiles.bundled(game), position, analysis -> {
            Random random = new Random(31);
            for (int round = 0; round < 30; round++) {
                Match match = new Match(analysis, round % 2, 0);
                while (!match.isOver()) {
                    long before = match.value().asFraction().value().longValue();
                    if (match.isOpponentsTurn()) {
                        match.reply();
                        assertThat(match.value().asFraction().value().longValue())
                                .isEqualTo(before);
                    } else {
                        match.move(random.nextInt(match.moves().size()));
                        assertThat(match.value().asFraction().value().longValue())
                                .isLessThanOrEqualTo(before);
                    }
                }
            }
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"move if n > 0: n = 0; gain %s", "both for a in [1] for b in [1] if n > 0: n = 0; gain %s, 0"})
    void chanceFallsByItsOddsAndTheTurnSaysHow(String move) {
        String rules = "var n = 1\n" + move.formatted("0 if chance(1..2) == 1 else chance([1, 1, 2])") + "\n";
        analyse(new Source("odds", rules), "", analysis -> {
            long[] counts = new long[3];
            for (int seed = 0; seed < 3000; seed++) {
                Match match = new Match(analysis, 0, seed);
                List<String> drawn = match.move(0).drawn();
                long gained = match.points()[0];
                assertThat(drawn).isEqualTo(gained == 0 ? List.of("1") : List.of("2", "" + gained));
                assertThat(new Match(analysis, 0, seed).move(0).drawn()).isEqualTo(drawn);
                counts[(int) gained]++;
            }
            assertThat(counts[0]).isCloseTo(1500, within(100L));
            assertThat(counts[1]).isCloseTo(1000, within(100L));
        });
    }

    /** Waiting keeps the value, and so is optimal each time; but who always waits only draws. */
    @Test
    void withChanceTheOpponentDoesNotCircleAmongOptimalMoves() {
        String rules = """
                var face = 0
                move wait: again
                move concede: face = 1
                move roll: face = chance(1..6)
                end if face > 0: (first if face > 1 else second) wins
                """;
        analyse(new Source("wait", rules), "", analysis -> {
            for (int seed = 0; seed < 20; seed++) {
                Match match = new Match(analysis, 1, seed);
                while (!match.isOver() && match.turns().size() < 60) {
                    assertThat(match.reply().move()).isNotEqualTo("concede");
                }
                assertThat(match.isOver()).isTrue();
            }
        });
    }

    /** Against the mix of 3, 4 and 5 in the ratio 9 : 5 : 7, only 1 and 2 fall short. */
    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "0, 1", "1, 1"})
    void inABothGameOnlyAChoiceThatGivesUpValueIsBlamed(int side, int seed) {
        analyse(RulesFiles.bundled("undercut-round"), "", analysis -> {
            for (int card = 1; card <= 5; card++) {
                Match match = new Match(analysis, side, seed);
                match.move(card - 1);
                assertThat(match.slip() != null).as("card " + card).isEqualTo(card < 3);
            }
            Match match = new Match(analysis, side, seed);
            match.move(0);
            assertThat(match.slip().left().asFraction().value())
                    .isEqualTo(BigFraction.of(-(3 * 9 + 4 * 5 + 5 * 7), 21));
        });
    }

    @Test
    void inABothGameTheOpponentDrawsFromItsMixWhateverThePlayerPicks() {
        analyse(RulesFiles.bundled("undercut-round"), "", analysis -> {
            int draws = 4200;
            Map<String, Long> counts = IntStream.range(0, draws)
                    .mapToObj(seed -> {
                        String answer =
                                new Match(analysis, seed % 2, seed).move(0).answer();
                        assertThat(new Match(analysis, seed % 2, seed).move(4).answer())
                                .isEqualTo(answer);
                        return answer;
                    })
                    .collect(Collectors.groupingBy(answer -> answer, TreeMap::new, Collectors.counting()));
            assertThat(counts).containsOnlyKeys("show 3", "show 4", "show 5");
            assertThat(counts.get("show 3")).isCloseTo(draws * 3L / 7, within(120L));
            assertThat(counts.get("show 4")).isCloseTo(draws * 5L / 21, within(120L));
        });
    }
}
