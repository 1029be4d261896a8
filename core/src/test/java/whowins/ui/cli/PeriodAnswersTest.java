package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeriodAnswersTest {
    private static final int HEAPS = 3000;
    private static final String SETS = """
            const a = 2, b = 3, amounts = [1, a, b]
            given n: 0..1e9
            move take for k in amounts if k <= n: n -= k
            """;

    @TempDir
    Path folder;

    private String file(String rules) throws IOException {
        return Files.writeString(folder.resolve("test.game"), rules).toString();
    }

    private static Run run(String call) {
        return Run.of(call.split(" "));
    }

    /** The least period and preperiod that the first values show, as CSV. */
    private static String observed(boolean misere, int... amounts) {
        int[] values = new int[HEAPS];
        values[0] = misere ? 1 : 0;
        for (int n = 1; n < HEAPS; n++) {
            BitSet options = new BitSet();
            for (int amount : amounts) {
                if (amount <= n) {
                    options.set(values[n - amount]);
                }
            }
            values[n] = options.nextClearBit(0);
        }
        for (int period = 1; ; period++) {
            int start = HEAPS - period;
            while (start > 0 && values[start - 1] == values[start - 1 + period]) {
                start--;
            }
            if (start < HEAPS / 3) {
                return period + "," + start;
            }
        }
    }

    private static String table(boolean misere) {
        StringBuilder csv = new StringBuilder("a,b,period,preperiod\n");
        for (int a = 2; a <= 10; a++) {
            for (int b = a + 1; b <= 16; b++) {
                csv.append(a + "," + b + "," + observed(misere, 1, a, b) + "\n");
            }
        }
        return csv.toString();
    }

    @Test
    void theTableOfTheSetsOneABIsThatOfTheValues() throws IOException {
        String flags = " a=2..10 b=a+1..16 --show period --show preperiod --format csv";

        assertThat(run("table " + file(SETS) + flags).out()).isEqualTo(table(false));
        assertThat(run("list subtraction-set amounts=[1,a,b]" + flags).out()).isEqualTo(table(false));
        assertThat(run("table " + file(SETS + "stuck: me wins\n") + flags).out())
                .isEqualTo(table(true));
    }

    /** Guy and Smith's figures. */
    @Test
    void kaylesHasPeriod12From71() {
        assertThat(run("list kayles --first 1 --show period --show preperiod").out())
                .isEqualTo("[0]\t12\t71\n");
    }

    @Test
    void theGamesOwnCasesKeepTheirHeaps() throws IOException {
        assertThat(run("list " + file(SETS) + " --first 3 --where period>0").out())
                .isEqualTo("0\n1\n2\n");
    }

    @Test
    void whereTheHeapVariesAPeriodIsOneMoreColumn() throws IOException {
        String game = file(SETS);

        assertThat(run("list " + game + " n=0..9 --show period").out()).isEqualTo("0 4\n4 4\n8 4\n");
        assertThat(run("list " + game + " --first 2 --show period").out()).isEqualTo("0 4\n4 4\n");
        assertThat(run("list " + game + " i=0..3 n=2*i --show n%period").out()).isEqualTo("0 0\n2 0\n");
        assertThat(run("table " + game + " n=0..1 --show period --json").out()).contains("\"losing\":[true,false]");
        assertThat(run("list " + game + " b=3..4 n=1 --show period").out()).isEqualTo("3 4\n4 3\n");
    }

    @Test
    void aTableOfPeriodsMarksNoLoser() throws IOException {
        assertThat(run("table " + file(SETS) + " b=3..4 --show period").out())
                .isEqualTo("b  period\n3       4\n4       3\n");
    }

    @Test
    void aGivenThatBearsOnThePeriodCannotBeLeftOut() throws IOException {
        String game = file("const c = 1\ngiven n: 1..9\nvar most = n + c\nmove for k in 1..min(most, n): n -= k\n");

        assertThat(run("table " + game + " c=1..2 --show period").err()).contains("every case needs `n`");
        assertThat(run("list " + game + " c=1..2 n=4 --show period").out()).isEqualTo("1 6\n2 7\n");
        assertThat(run("table " + file(SETS) + " b=3..4 --show period --show grundy")
                        .err())
                .contains("every case needs `n`");
    }

    @Test
    void rulesMayPrintItAndAskItOfOtherGivens() throws IOException {
        String game = file(
                "given n: 0..9, k: 1..9\nmove for j in 1..min(k, n): n -= j\nprint (period, period(k = 7), preperiod)\n");

        assertThat(Run.withInput("5 2", "judge", game).out()).isEqualTo("3 8 0\n");
        assertThat(run("export " + game + " --lang cpp").err()).contains("cannot be exported: it prints a period");
    }

    @Test
    void theProverNamesTheAnswerThatIsBeyondIt() throws IOException {
        Run run = Run.of("prove", file(SETS), "--claim", "(winner == second) == (n % period == 0)");

        assertThat(run.out()).contains("cannot reason about `period`, at claim:1:28");
    }

    @Test
    void rulesMayStillDeclareTheseNames() throws IOException {
        String game = file("""
                const period = 4
                given preperiod: 0..9
                def bestmoves(x) = x + period
                move if preperiod > 0: preperiod -= 1
                print bestmoves(preperiod)
                """);

        assertThat(Run.withInput("5", "judge", game).out()).isEqualTo("9\n");
    }

    @ParameterizedTest
    @CsvSource({
        "grundys-game, no periodicity theorem covers",
        "wythoff, not recognised",
        "take-squares, not recognised",
        "nim, not recognised"
    })
    void noPeriodIsGuessed(String game, String cause) {
        Run run = run("list " + game + " --first 1 --show period");

        assertThat(run.err()).contains("no period can be proved", cause);
        assertThat(run.status()).isEqualTo(ExitStatus.MISTAKE);
        assertThat(run.out()).isEmpty();
    }

    /** The octal game 0.007, for which none is known. */
    @Test
    void aPeriodThatIsNotFoundSpendsTheBudget() throws IOException {
        String game = file("given n: 0..9\nparts h in [n]\nmove for i in 0..h - 3: split [i, h - 3 - i]\n");
        Run run = run("list " + game + " --first 1 --show period --max-positions 5000");

        assertThat(run.status()).isEqualTo(ExitStatus.NO_ANSWER);
        assertThat(run.out()).isEmpty();
    }
}
