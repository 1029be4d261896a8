package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Source;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.method.GameValue;
import whowins.engine.tables.SolverOption;
import whowins.oracle.RandomBoards;
import whowins.ui.cli.Run;

class AlphaBetaTest {
    private static final long SEEDS = Long.getLong("seeds", 60);
    private static final long FIRST_SEED = Long.getLong("firstSeed", 0);
    private static final String CELLS = "var g = [0] * 6, n = 0 / ";
    private static final String PUT = "move put for i in 0..5 if n == 1 and g[i] == 0: g[i] = [1, 2][me] / ";
    private static final String CRAM = """
            var free = [[true] * 6] * 5
            move for r in 0..4 for c in 0..4 if free[r][c] and free[r][c + 1]: (free[r][c], free[r][c + 1]) = (false, false)
            move for r in 0..3 for c in 0..5 if free[r][c] and free[r + 1][c]: (free[r][c], free[r + 1][c]) = (false, false)
            """;

    /** Positions along random play share one table, so a bound or a symmetry that is wrong shows in a later one. */
    @TestFactory
    Stream<DynamicTest> agreesWithASearchOfEveryPosition() {
        AtomicLong pruned = new AtomicLong();
        return Stream.concat(
                LongStream.range(FIRST_SEED, FIRST_SEED + SEEDS)
                        .mapToObj(seed -> dynamicTest("seed " + seed, () -> {
                            String rules = RandomBoards.game(seed);
                            CaseAnalysis plain = analyse(rules, 1, SolverOption.NO_BOARDS, SolverOption.EVERY_POSITION);
                            CaseAnalysis every =
                                    analyse(rules, 2, SolverOption.BOARDS_AT_ONCE, SolverOption.EVERY_POSITION);
                            CaseAnalysis board =
                                    analyse(rules, 2, SolverOption.BOARDS_AT_ONCE, SolverOption.AS_WRITTEN);
                            Random random = new Random(seed);
                            Position position = plain.position();
                            for (int i = 0; i < 80; i++) {
                                GameValue expected = plain.valuation().value(position);
                                assertThat(board.valuation().value(position))
                                        .as("%s%n%s", position, rules)
                                        .isEqualTo(expected);
                                assertThat(every.valuation().value(position))
                                        .as("%s%n%s", position, rules)
                                        .isEqualTo(expected);
                                List<Move> moves = plain.referee().moves(position, Integer.MAX_VALUE);
                                position = moves.isEmpty()
                                        ? plain.position()
                                        : position.after(moves.get(random.nextInt(moves.size())));
                            }
                            pruned.addAndGet(board.valuation().stats().solver().startsWith("alpha-beta") ? 1 : 0);
                        })),
                Stream.of(dynamicTest(
                        "most used alpha-beta", () -> assertThat(pruned).hasValueGreaterThan(SEEDS * 2 / 3))));
    }

    /** From Tromp's table of Connect Four, Wilson's of Dots and Boxes, and that of Domineering by Breuker, Uiterwijk and van den Herik. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "connect-four | width=6 height=4 | '' | -1",
                "connect-four | width=5 height=5 | '' | 0",
                "dots-and-boxes | '' | 2 3 0 | -2",
                "dots-and-boxes | '' | 3 3 0 | -3",
                "domineering | '' | 6 6 ...... ...... ...... ...... ...... ...... | 1"
            })
    void findsPublishedValues(String name, String settings, String input, long value) {
        Map<String, String> constants = Arrays.stream(settings.split(" "))
                .filter(setting -> !setting.isEmpty())
                .collect(Collectors.toMap(setting -> setting.split("=", -1)[0], setting -> setting.split("=", -1)[1]));
        Meter meter = Meter.unlimited(2);
        try (Session session = new Session(CompiledGame.load(RulesFiles.bundled(name), constants, meter), meter)) {
            CaseAnalysis analysis = CaseArguments.analyse(session, List.of(input.split(" ", -1)));
            assertThat(analysis.value().asLong()).isEqualTo(value);
            assertThat(analysis.valuation().stats().packing()).startsWith("a board of");
        }
    }

    @Test
    void countsThePositionsOfABoardOfTwoWords() {
        String rules = """
                var row = "XXX" + "." * 37
                move for i in 0..38 if row[i..i + 1] == "X.": row[i..i + 1] = ".X"
                move for i in 0..39 if row[i] == 'X' and i >= 38: row[i] = 'O'
                """;
        CaseAnalysis board = analyse(rules, 2, SolverOption.BOARDS_AT_ONCE, SolverOption.EVERY_POSITION);
        CaseAnalysis plain = analyse(rules, 1, SolverOption.NO_BOARDS, SolverOption.EVERY_POSITION);
        assertThat(board.value()).isEqualTo(plain.value());
        assertThat(board.valuation().stats().packing()).isEqualTo("a board of 80 bits");
        assertThat(board.valuation().stats().positions())
                .isEqualTo(plain.valuation().stats().positions());
    }

    @Test
    void searchesAListWithoutACircuitOnItsGraph() {
        String rules = """
                var pits = [3, 2, 2, 3, 2, 2, 3, 2]
                move for i in 0..6 if pits[i] > 0: pits[i] -= 1; pits[i + 1] += 1; gain len("{pits[i] * 4}")
                end if count(pits, 0) > 1 or pits[7] > 3: score sum(pits[..3])
                """;
        CaseAnalysis pruned = analyse(rules, 2, SolverOption.BOARDS_AT_ONCE, SolverOption.AS_WRITTEN);
        assertThat(pruned.value())
                .isEqualTo(analyse(rules, 1, SolverOption.NO_BOARDS).value());
        assertThat(pruned.valuation().stats().solver()).isEqualTo("alpha-beta search");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void leavesAMistakeThatMattersToThePlainSearch(int threads) {
        String rules = CRAM + "stuck: (other if free[9][0] else me) wins";
        assertThatThrownBy(analyse(rules, threads, SolverOption.BOARDS_AT_ONCE)::value)
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("index 9 is out of range");
    }

    /** The plain search tries the last move last, and the others take millions of positions. */
    @Test
    void takesOverWhenThePlainSearchFillsTheMemory(@TempDir Path folder) throws Exception {
        Path rules = Files.writeString(folder.resolve("bite.game"), """
                var rows = [15] * 14
                move bite for r in indices(rows) for c in 0..rows[r] - 1 if r + c > 0:
                    for below in r..13: rows[below] = min(rows[below], c)
                move swallow if last(rows) == 15: rows = [0] * 14
                end if rows[0] == 0: other wins
                """);
        assertThat(Run.inHeap(12, "judge", rules.toString()).out()).isEqualToIgnoringNewLines("first");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                // The first optimal move circles, though the proof of the value does not.
                "1 0 | " + CELLS + "move open for k in 1..2 if n == 0: n = k / " + PUT
                        + "move if n == 2: n = 2 / move if n == 2: n = 3" + " / end if n == 3: score 1 / print totals",
                // A bound at the edge of the table's range is not yet the value.
                "32770 | " + CELLS + "move open for k in 1..2 if n == 0: n = k; gain 32767 - k / " + PUT
                        + "stuck: score 5 * (n - 1) / print value",
                "-32770 | " + CELLS + "starts second / move open for k in 1..2 if n == 0: n = k; gain 32767 - k / "
                        + PUT + "stuck: score 5 - 5 * n / print value",
                // The list is too long to make, but not to loop over.
                "second | " + CELLS
                        + "move for i in 0..5 if g[i] == 0 and any(sum(s) == i for s in subsets(1..60)): g[i] = 1 / print winner",
                // The call forks on the length of the list.
                "first | var s = [[0][1..]] * 2 / def more(c) = s[c] + [1] / move for c in 0..1: s[c] = more(c) / end if len(s[0]) + len(s[1]) == 5: other wins"
            })
    void printsWhatThePlainSearchDoes(String expected, String rules) {
        for (SolverOption option : List.of(SolverOption.NO_BOARDS, SolverOption.BOARDS_AT_ONCE)) {
            assertThat(analyse(rules.replace(" / ", "\n"), 1, option, SolverOption.AS_WRITTEN)
                            .printed(1))
                    .containsExactly(expected);
        }
    }

    @Test
    void keepsToTheLimitOfPositions() {
        Meter meter = new Meter(150_000, Meter.UNLIMITED, 2, () -> false, null);
        try (Session session =
                new Session(CompiledGame.load(new Source("test", CRAM)), meter, SolverOption.BOARDS_AT_ONCE)) {
            assertThatThrownBy(CaseArguments.analyse(session, List.of())::value).isInstanceOf(OutOfBudget.class);
        }
        assertThat(meter.positions()).isZero();
    }

    private static CaseAnalysis analyse(String rules, int threads, SolverOption... options) {
        Session session = new Session(CompiledGame.load(new Source("test", rules)), Meter.unlimited(threads), options);
        return CaseArguments.analyse(session, List.of());
    }
}
