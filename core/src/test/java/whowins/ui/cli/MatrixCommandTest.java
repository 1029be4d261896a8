package whowins.ui.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatrixCommandTest {
    private static final String FOLDER = "src/test/resources/matrices/";

    @ParameterizedTest
    @CsvFileSource(resources = "/matrices/values.tsv", delimiter = '\t', numLinesToSkip = 1)
    void findsTheKnownValue(String file, String value) {
        Run run = Run.of("matrix", FOLDER + file, "--json");
        assertThat(run.out()).startsWith("{\"value\":\"" + value + "\",");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void findsHofstadtersStrategy() {
        assertThat(Run.of("matrix", FOLDER + "hofstadter.txt", "--json").out())
                .contains("\"first\":[\"5/33\",\"13/33\",\"13/66\",\"8/33\",\"1/66\"]");
    }

    @Test
    void showsLabelsWithDecimalsAndFractions() {
        assertThat(Run.withInput(",x,y\u001b\nup,1,0\ndown,0,3\n", "matrix", "-")
                        .out())
                .isEqualTo("""
                value for first: 3/4 (0.75)

                first (2 rows) plays:
                  up    0.750000  3/4
                  down  0.250000  1/4

                second (2 columns) plays:
                  x   0.750000  3/4
                  y\uFFFD  0.250000  1/4
                """);
    }

    @Test
    void anAmbiguousFileIsAMistakeThatAFlagMends() {
        Run run = Run.withInput("1,234 5000\n", "matrix");
        assertThat(run.status()).isEqualTo(ExitStatus.MISTAKE);
        assertThat(run.err()).contains("standard input:1:1", "--decimal point");
        assertThat(Run.withInput("1,234 5000\n", "matrix", "--decimal", "point").out())
                .contains("first: 1234\n");
    }

    @Test
    void readsARealPipe() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        Process process = new ProcessBuilder(java, "-cp", classes, Main.class.getName(), "matrix")
                .redirectErrorStream(true)
                .start();
        try (OutputStream in = process.getOutputStream()) {
            in.write("3 -1\n-2 4\n".getBytes(UTF_8));
        }
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).contains("value for first: 1\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void refusesTooManyCellsBeforeTheyFillTheMemory(boolean brackets, @TempDir Path folder) throws Exception {
        String row = "7,".repeat(1999) + "7";
        String text = brackets ? "[" + (row + ";").repeat(2001) + "]" : (row + "\n").repeat(2001);
        Path file = Files.writeString(folder.resolve("large"), text);
        Run run = Run.inHeap(96, "matrix", file.toString());
        assertThat(run.out()).contains("limit of 4,000,000 cells");
        assertThat(run.status()).isEqualTo(ExitStatus.MISTAKE);
    }

    @Test
    void notesGoToStandardError() {
        Run run = Run.withInput("3,1\n7,4\n\nfrom a book\n", "matrix");
        assertThat(run.status()).isEqualTo(ExitStatus.DONE);
        assertThat(run.err()).contains("note: standard input:4:1", "as a remark");
    }
}
