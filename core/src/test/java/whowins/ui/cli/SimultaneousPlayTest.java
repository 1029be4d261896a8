package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whowins.Budget;
import whowins.BudgetException;
import whowins.Game;
import whowins.Solution;

class SimultaneousPlayTest {
    /** A value comes from the two before it, so the lengths of their denominators add up. */
    private static final String LONG_FRACTIONS = """
            given n: 0..100
            both for a in 0..1 for b in 0..1 if n > 0:
                if a == b: gain n + a, 0
                n = n - 1 - a if a == b else 0
            """;

    @TempDir
    Path folder;

    private String file(String rules) throws IOException {
        return Files.writeString(folder.resolve("test.game"), rules).toString();
    }

    @Test
    void showsWhichCardToPlayInOneRound() {
        String cards = "{\"1\":\"0\",\"2\":\"0\",\"3\":\"3/7\",\"4\":\"5/21\",\"5\":\"1/3\"}";
        assertThat(Run.of("solve", "undercut-round", "--json").out())
                .startsWith("{\"winner\":\"nobody\",\"value\":\"0\",\"exact\":true,\"strategies\":{\"first\":" + cards
                        + ",\"second\":" + cards + "}");
        assertThat(Run.of("solve", "undercut-round").out()).contains("  1  0.000000  0\n", "  4  0.238095  5/21\n");
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0, nobody, true",
        "0, -2, -1, second, true",
        "1, 1, 1/3, first, true",
        "2, 1, 5/24, first, true",
        "2, 4, 37/117, first, true",
        "2, -4, -37/117, second, true",
        "3, 1, 109869/825032, first, true",
        "20, 1, 0.032948287936, first, false",
        "20, 10, 0.321329865191, first, false",
        "12, 0, 0, nobody, false"
    })
    void valuesAMatch(int rounds, int lead, String value, String winner, boolean exact) {
        assertThat(Run.of("solve", "undercut-match", "rounds=" + rounds, "lead=" + lead, "--json")
                        .out())
                .startsWith("{\"winner\":\"" + winner + "\",\"value\":\"" + value + "\",\"exact\":" + exact
                        + (exact ? ",\"strategies\"" : ",\"error\":"));
    }

    @Test
    void saysWhenItApproximates() {
        assertThat(Run.of("solve", "undercut-match", "6", "1").out()).contains(", to within 6e-13", "approximate");
    }

    @Test
    void judgeIsExactPastTheSizeAtWhichSolveApproximates() {
        List<String> values = Run.withInput("4 1\n5 1\n6 1\n", "judge", "undercut-match")
                .out()
                .lines()
                .toList();
        assertThat(values).hasSize(3).allMatch(value -> value.matches("\\d+/\\d+"));
        assertThat(values.get(2).split("/", 2)[1].length()).isGreaterThan(1000);
    }

    @Test
    void judgeRefusesAValueThatIsTooLongButStillNamesTheWinner() throws IOException {
        Run run = Run.withInput("100", "judge", file(LONG_FRACTIONS + "print value"));
        assertThat(run.status()).isEqualTo(ExitStatus.NO_ANSWER);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("no exact answer");
        assertThat(Run.withInput("100", "judge", file(LONG_FRACTIONS)).out()).isEqualTo("first\n");
    }

    @Test
    void namesNoWinnerWithoutACertainSign() throws IOException {
        // The second half gives back what the first half gained, so the value is 0 with no symmetry to show it.
        String game = file("""
                given n: 0..400
                both for a in 0..1 for b in 0..1 if n > 0:
                    let stake = (1 + a * 1000003 + a * (n % 200)) * (1 if n > 200 else -1)
                    if a == b: gain stake * (1e6 + 7 * a), 0
                    n -= 1
                """);
        assertThat(Run.of("solve", game, "400", "--json").out())
                .startsWith("{\"winner\":null,\"value\":\"0.000000000000\"");
        assertThat(Run.of("solve", game, "400").out()).contains("too close to say");
        Solution solution = Game.load(Path.of(game)).solve(List.of("400"), Budget.unlimited());
        assertThatThrownBy(solution::winner).isInstanceOf(BudgetException.class);
        assertThat(Run.withInput("400", "judge", game).out()).isEqualTo("draw\n");
    }

    @Test
    void countsThePointsAlreadyPlayed() {
        assertThat(Run.of("solve", "undercut", "1", "3", "4").out()).contains("margin for A: 7", "The game is over.");
    }

    @Test
    void namesChoicesThatAreTuplesOrOfferedTwice() throws IOException {
        String game = file("""
                given n: 1..1
                both for (x, y) in [(0, 5), (1, 6), (0, 5)] for b in "pq" if n > 0:
                    if (x == 0) == (b == 'p'): gain 1 + 2 * x, 0
                    n -= 1
                """);
        assertThat(Run.of("solve", game, "1", "--json").out())
                .contains("{\"first\":{\"0 5\":\"3/4\",\"1 6\":\"1/4\"},\"second\":{\"p\":\"3/4\",\"q\":\"1/4\"}}");
    }

    @Test
    void refusesAGameThatCanRepeatAndShowsTheCycle() throws IOException {
        Run run = Run.of("solve", file("given n: 0..1\nboth for a in 0..1 for b in 0..1: n = 1 - n\n"), "0");
        assertThat(run.status()).isEqualTo(ExitStatus.MISTAKE);
        assertThat(run.err()).contains("a position can repeat", "n = 0", "n = 1");
    }
}
