package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import whowins.Budget;
import whowins.Game;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.engine.method.GameValue;
import whowins.engine.tables.SolverStats;

class SuddenDeathTest {
    private static final String METHOD = "Grundy values of the moves that do not lose at once";

    /** Sums of heaps that one heap can end. One in four has a cycle, for which the method must decline. */
    private static String rules(Random random) {
        String winner = random.nextBoolean() ? "other" : "me";
        return """
                cases eof
                given xs: list(3) of 0..9
                parts n in xs
                move for k in 1..n if (k * %d + n * %d) %% %d < 2: n -= k
                move for k in 1..n - 1 if (k + n) %% %d == 0: split [k, n - k - %d]
                %s
                end if n == %d: %s wins
                end if n == %d: %s wins
                print "{winner} {value} {best}"
                """.formatted(
                        random.nextInt(7),
                        random.nextInt(7),
                        3 + random.nextInt(3),
                        2 + random.nextInt(4),
                        random.nextInt(2),
                        random.nextInt(4) == 0 ? "move for k in 1..1 if n == 5: n += k" : "",
                        random.nextInt(3),
                        winner,
                        random.nextInt(12),
                        winner);
    }

    private static CaseAnalysis solved(String rules, String position, Meter meter) {
        Session session = new Session(CompiledGame.load(new Source("test", rules)), meter);
        CaseAnalysis analysis = CaseArguments.analyse(session, ShellWords.split(position));
        analysis.value();
        return analysis;
    }

    @Test
    void agreesWithTheOracle() {
        int used = 0;
        long answered = 0;
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            String rules = rules(random);
            String input = IntStream.range(0, 8)
                    .mapToObj(i -> random.nextInt(9) + " " + random.nextInt(7) + " " + random.nextInt(5) + "\n")
                    .collect(Collectors.joining());
            answered += new OracleComparison(new Source("seed " + seed, rules), 20_000)
                    .on(input, 8)
                    .agree(List.of(OracleComparison.Way.NUMBERED));
            SolverStats stats =
                    solved(rules, "8 6 4", Meter.unlimited(1)).valuation().stats();
            used += stats.solver().equals(METHOD) ? 1 : 0;
        }
        assertThat(answered).isGreaterThan(250);
        assertThat(used).isBetween(25, 39);
    }

    /** The winners are those of the textbook solution, which takes Grundy values of the cuts that leave no strip. */
    @Test
    void answersCuttingPaperBeyondSearch() {
        int size = 40;
        int[][] grundy = new int[size + 1][size + 1];
        StringBuilder input = new StringBuilder();
        StringBuilder expected = new StringBuilder();
        for (int w = 2; w <= size; w++) {
            for (int h = 2; h <= size; h++) {
                BitSet reached = new BitSet();
                for (int k = 2; k <= w - 2; k++) {
                    reached.set(grundy[k][h] ^ grundy[w - k][h]);
                }
                for (int k = 2; k <= h - 2; k++) {
                    reached.set(grundy[w][k] ^ grundy[w][h - k]);
                }
                grundy[w][h] = reached.nextClearBit(0);
                input.insert(0, w + " " + h + "\n");
                expected.insert(0, grundy[w][h] == 0 ? "LOSE\n" : "WIN\n");
            }
        }
        for (Set<Game.JudgeOption> options : List.of(Set.<Game.JudgeOption>of(), Set.of(Game.JudgeOption.INFER))) {
            StringWriter out = new StringWriter();
            Game.bundled("cutting-paper")
                    .judge("input", new StringReader(input.toString()), out, Budget.unlimited(), options);
            assertThat(out).hasToString(expected.toString());
        }
    }

    @Test
    void aQuickSearchDoesNotWaitForTheParts() {
        String rules =
                "given m: 0..1e9\nparts n in [m]\nmove for k in 0..min(n - 1, 9): n = n - k - 1 if k > 0 else 0\n"
                        + "end if n == 0: other wins";
        Meter meter = Meter.unlimited(1);
        assertThat(solved(rules, "1000000000", meter).value()).isEqualTo(GameValue.Outcome.WIN);
        assertThat(meter.work()).isLessThan(50 * Ticks.MILLION);
    }

    @Test
    void aLimitOfPositionsIsNotTriedAgainInEachRound() {
        Meter meter = new Meter(200, Meter.UNLIMITED, 1, () -> false, null);
        assertThatThrownBy(() -> solved(Game.bundled("cutting-paper").text(), "40 40", meter))
                .isInstanceOf(OutOfBudget.class)
                .hasMessageContaining("the limit of positions");
        assertThat(meter.work()).isLessThan(40 * Ticks.MILLION);
    }

    @Test
    void aMistakeIsReportedOnlyWhereTheSearchMeetsIt() {
        String rules = """
                given m: 0..9
                parts n in [m]
                move if n == 9: n = 0
                move if n > 0: n -= 1; n *= (n - 3) / (n - 3)
                end if n == 0: other wins
                """;
        assertThat(solved(rules, "9", Meter.unlimited(1)).value()).isEqualTo(GameValue.Outcome.WIN);
        assertThatThrownBy(() -> solved(rules, "6", Meter.unlimited(1)))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("in the position `either to move: part 4`");
    }
}
