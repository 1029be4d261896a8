package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import whowins.z3.Z3Process;

class ProveCommandTest {
    private static final String ONE_OR_TWO = "given n: 0..1e18\nmove take for k in 1..min(2, n): n -= k\n";

    @TempDir
    Path folder;

    @Test
    void theRulesClaimsAreProvedTogether() throws IOException {
        Run run = Run.of("prove", rules(ONE_OR_TWO + "claim grundy == n % 3\nclaim value != 0\n"), "--json");

        assertThat(run.status()).isZero();
        assertThat(json(run))
                .contains("\"claim\":\"(grundy == n % 3) and (value != 0)\"", "\"status\":\"proved\"", "k = n % 3 - g");
    }

    @Test
    void withoutAClaimTheFormulaIsFoundFirst() throws IOException {
        Run run = Run.of("prove", rules(ONE_OR_TWO));

        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith("Proved by induction, for every case: winner == first iff n % 3 != 0\n");
    }

    @Test
    void aRefutationHoldsAnInputThatJudgeTakes() throws IOException {
        String game = rules("cases count\n" + ONE_OR_TWO);
        Run run = Run.of("prove", game, "--claim", "winner == first iff n % 3 != 0 or n == 3e17", "--json");

        assertThat(run.status()).isEqualTo(1);
        assertThat(json(run))
                .contains("\"status\":\"refuted\"", "\"input\":\"1\\n300000000000000000\\n\"", "\"winner\":\"second\"");
        assertThat(Run.withInput("1\n300000000000000000\n", "judge", game).out())
                .isEqualTo("second\n");
    }

    @Test
    void aSmallCounterexampleIsTheSmallest() throws IOException {
        Run run = Run.of("prove", rules(ONE_OR_TWO), "--claim", "winner == first iff n % 6 != 0", "--json");

        assertThat(run.status()).isEqualTo(1);
        assertThat(json(run)).contains("\"size\":3", "\"least\":true");
    }

    @Test
    void aSearchOfEveryCaseIsAProof() throws IOException {
        Run run = Run.of("prove", rules("given n: 1..40\nmove if prime(n): n -= 1\n"), "--claim", "length <= 2");

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Proved by search", "every case there is (40)");
    }

    @Test
    void aFailureBeyondTheGivensRefutesNothing() throws IOException {
        String game = rules("given n: 1e17..1e18\nmove take for k in 1..min(4 if n == 4e15 else 3, n): n -= k\n");
        Run run = Run.of("prove", game, "--claim", "winner == first iff n % 4 != 0", "--json", "--timeout", "4");

        assertThat(run.status()).isEqualTo(3);
        assertThat(json(run)).contains("\"status\":\"unknown\"", "\"failedStep\":");
    }

    @Test
    void theObligationsAreConfirmedAgainAndTheClaimStaysAComment() throws IOException {
        Path file = folder.resolve("proof.smt2");
        Run run = Run.of(
                "prove",
                rules(ONE_OR_TWO),
                "--claim",
                "(grundy == n % 3 # (assert false)\r\n)",
                "--smt",
                file.toString());
        String commands = Files.readString(file)
                .lines()
                .filter(line -> !line.startsWith(";"))
                .collect(Collectors.joining("\n"));

        assertThat(run.status()).isZero();
        try (Z3Process z3 = new Z3Process()) {
            assertThat(z3.send(commands, Duration.ofMinutes(5), () -> {})).matches("unsat( unsat){6,}");
        }
    }

    @Test
    void withoutTheModuleItSaysWhatIsMissingAndTheRestWorks() throws Exception {
        String game = rules(ONE_OR_TWO);

        assertThat(withoutZ3(3, "prove", game, "--claim", "grundy == n % 3")).contains("whowins-z3");
        assertThat(withoutZ3(0, "pattern", game)).contains("n % 3 != 0", "checked, not proved");
    }

    private static String withoutZ3(int status, String... arguments) throws Exception {
        String classes = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.matches(".*(turnkey|whowins-z3|z3.target).*"))
                .collect(Collectors.joining(File.pathSeparator));
        Stream<String> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                classes,
                Main.class.getName());
        Process process = new ProcessBuilder(
                        Stream.concat(java, Stream.of(arguments)).toList())
                .redirectErrorStream(true)
                .start();
        String output = process.inputReader().lines().collect(Collectors.joining("\n"));
        assertThat(process.waitFor()).as(output).isEqualTo(status);
        return output;
    }

    private static String json(Run run) {
        return run.out().replace("\": ", "\":");
    }

    private String rules(String text) throws IOException {
        return Files.writeString(folder.resolve("test.game"), text).toString();
    }
}
