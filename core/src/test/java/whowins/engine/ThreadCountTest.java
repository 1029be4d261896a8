package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.explain.Explanation;
import whowins.engine.explain.Reasons;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.tables.SolverOption;

/** Mistakes in the rules, and reasons that are given up, must come out the same on any number of threads. */
class ThreadCountTest {
    private static final int SEEDS = Integer.getInteger("seeds", 1);

    /** Two heaps, whose moves are scrambled. Where the search comes late, once threads have been called in, about one position in {@code rarity} fails. */
    private static String rules(Random random, String kind, int rarity) {
        return """
                given a: 0..9999, b: 0..9999
                def mix(k) = (a * %d + b * %d + k * 7919) %% 1000003
                def fine() = 1 / (mix(0) %% %d) + [0][1 if mix(1) %% %d == 0 else 0] >= 0
                move left for k in 1..min(a, 6) if mix(k) %% 3 > 0: a -= k
                move right for k in 1..min(b, 6) if mix(-k) %% 3 > 0 and (a < 400 or b < 400 or b > 890 or fine()): b -= k
                %s
                """.formatted(
                        1000 + random.nextInt(1 << 20),
                        1000 + random.nextInt(1 << 20),
                        rarity,
                        rarity + 2,
                        kind.replace(" / ", "\n"));
    }

    private static List<String> outcomes(Session session, List<String> cases) {
        List<String> outcomes = new ArrayList<>();
        for (String each : cases) {
            try {
                outcomes.addAll(CaseArguments.analyse(session, List.of(each.split(" ", -1)))
                        .printed(1));
            } catch (Mistake mistake) {
                outcomes.add(mistake.getMessage());
            }
        }
        return outcomes;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "print winner",
                // A thread that joins in sees this win at once, while the first is still on its way to a mistake.
                "move quit if (a, b) == (700, 900): (a, b) = (0, 0) / print winner",
                "print grundy",
                "stuck: score a - b / print value",
                "move swap if mix(9) % 4 == 0: (a, b) = (b, a) / print winner",
                "move swap if a + b > 850 and mix(9) % 999 == 0: (a, b) = (b, a) / print grundy"
            })
    void faultyRulesComeOutTheSame(String kind) {
        for (int seed = 0; seed < SEEDS; seed++) {
            String rules = rules(new Random(seed), kind, seed % 2 == 0 ? 101 : 1_001);
            CompiledGame game = CompiledGame.load(new Source("test", rules));
            List<String> cases = new ArrayList<>(List.of("700 900", "399 900"));
            new Random(seed).ints(2, 400, 480).forEach(a -> cases.add(a + " " + (500 + a * a % 400)));
            List<String> expected = null;
            for (int threads : new int[] {1, 2, 4, 8}) {
                try (Session session = new Session(game, Meter.unlimited(threads))) {
                    List<String> outcomes = outcomes(session, cases);
                    assertThat(session.tables.hasReachedSharing()).as(rules).isTrue();
                    expected = expected == null ? outcomes : expected;
                    assertThat(outcomes).as("%d threads%n%s", threads, rules).isEqualTo(expected);
                }
            }
        }
    }

    /** The twin gives a range of values, which a failure leaves open. A search may answer only where it is one value. */
    @Test
    void aLateMistakeIsReportedJustWhereTheAnswerDependsOnIt() {
        int answered = 0;
        int refused = 0;
        for (int seed = 0; seed < 8; seed++) {
            String kind = seed % 2 == 0 ? "print value" : "end if 9/(mix(2) % 50) > 8: first wins / print value";
            CompiledGame game = CompiledGame.load(
                    new Source("test", rules(new Random(seed), kind, 41).replace("400", "0")));
            SolverOption packing = seed % 4 < 2 ? SolverOption.PACK_AT_ONCE : SolverOption.NEVER_PACK;
            try (Session session = new Session(game, Meter.unlimited(1), packing)) {
                session.tables.noteSharing();
                Map<String, long[]> known = new HashMap<>();
                for (int n = 30; n > 5; n--) {
                    CaseAnalysis analysis = CaseArguments.analyse(session, List.of("" + n, "" + (n + seed)));
                    long[] range = range(analysis.referee(), analysis.position(), known);
                    if (range[0] == range[1]) {
                        assertThat(analysis.value().asLong()).isEqualTo(range[0]);
                        answered++;
                    } else {
                        assertThatThrownBy(analysis::value).isInstanceOf(Mistake.class);
                        refused++;
                    }
                }
            }
        }
        assertThat(List.of(answered, refused)).allMatch(count -> count > 10);
    }

    private record Explained(Reasons reasons, long work) {}

    private static Explained explained(CompiledGame game, SolverOption option, int threads, long mostWork) {
        Meter meter = Meter.unlimited(threads);
        try (Session session = new Session(game, meter, option)) {
            CaseAnalysis analysis = CaseArguments.analyse(session, List.of());
            analysis.explain(false);
            analysis.valuation().finish(analysis.position());
            assertThat(session.tables.hasReachedSharing()).isTrue();
            long before = meter.work();
            Explanation explanation = meter.within(Allowance.ofWork(mostWork), analysis::explain);
            return new Explained(explanation.reasons(), meter.work() - before);
        }
    }

    /** The limit is the very work that one thread needs for all the reasons, and then half of it. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "REPEATABLE | var n = 5000 / move for k in 1..n if (n + k) % 5 > 0: n -= k; gain k % 7 / played [301]",
                "REPEATABLE | parts n in [5000, 9] / move for k in 1..n if k % 5 > 0: n -= k / played [(0, 301)]",
                "EVERY_POSITION | var n = 4500 / move for k in 1..n if k % 5 > 0: n -= k / played [301]",
                "REPEATABLE | var a = 400, b = 400 / move for k in 1..3 if a * b > 0: (a, b) = (b, (a * k + b) % 401)"
                        + " / played [1]"
            })
    void reasonsAreGivenUpAtTheSameTick(SolverOption option, String rules) {
        CompiledGame game = CompiledGame.load(new Source("test", rules.replace(" / ", "\n")));
        Explained whole = explained(game, option, 1, Meter.UNLIMITED);
        Reasons cut = explained(game, option, 1, whole.work() / 2).reasons();
        assertThat(whole.reasons().played().get(0).before()).isNotNull();
        assertThat(cut).isNotEqualTo(whole.reasons());
        for (int threads : new int[] {2, 4}) {
            assertThat(explained(game, option, threads, whole.work())).isEqualTo(whole);
            assertThat(explained(game, option, threads, whole.work() / 2).reasons())
                    .isEqualTo(cut);
        }
    }

    private static long[] range(Referee referee, Position position, Map<String, long[]> known) {
        String name = referee.notation().position(position) + " " + position.mover();
        long[] range = known.get(name);
        if (range != null) {
            return range;
        }
        long[] best = {-1, -1};
        List<Move> moves = new ArrayList<>();
        try {
            referee.moves(position, move -> !moves.add(move));
            if (moves.isEmpty()) {
                Arrays.fill(best, referee.result(position).getAsLong() == position.mover() ? 1 : -1);
            }
        } catch (Mistake mistake) {
            best[1] = 1;
        }
        for (Move move : moves) {
            long[] after = range(referee, position.after(move), known);
            best[0] = Math.max(best[0], -after[1]);
            best[1] = Math.max(best[1], -after[0]);
        }
        known.put(name, best);
        return best;
    }
}
