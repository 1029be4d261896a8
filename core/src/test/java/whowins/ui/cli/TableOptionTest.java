package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableOptionTest {
    private static final String LOOK_UP = "Solved by look-up in the saved table";

    private static final String TAKE = """
            const most = 3
            given n: 0..1000
            move take for k in 1..min(n, most):
                n -= k
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "game31 3566",
                "wythoff 30 50",
                "nim 3 3 4 5",
                "kayles 2 9 1000000000",
                "undercut-round",
                "pig goal=8",
                "tic-tac-toe X.. ... ..."
            })
    void aSecondSolveIsALookUpAndSaysTheSame(String call) {
        Run plain = Run.of(("solve " + call).split(" "));
        Run first = withTable("", "solve " + call);
        Run second = withTable("", "solve " + call);

        assertThat(plain.status()).as(plain.err()).isZero();
        assertThat(first).isEqualTo(plain);
        assertThat(second.out()).contains(LOOK_UP);
        assertThat(second.out().replaceAll("Solved by.*", ""))
                .isEqualTo(plain.out().replaceAll("Solved by.*", ""));
    }

    @Test
    void theFourCommandsShareAFile() {
        Run table = withTable("", "table wythoff a=0..40 b=0..40");

        assertThat(table).isEqualTo(Run.of("table", "wythoff", "a=0..40", "b=0..40"));
        assertThat(withTable("", "table wythoff a=0..40 b=0..40 --max-positions 1"))
                .isEqualTo(table);
        assertThat(withTable("3 5\n20 40\n", "judge wythoff --max-positions 1")).isEqualTo(new Run(0, "0\n1\n", ""));
        assertThat(withTable("", "solve wythoff 20 40").out()).contains(LOOK_UP);
        assertThat(withTable("1\nquit\n", "play wythoff 3 5"))
                .isEqualTo(Run.withInput("1\nquit\n", "play", "wythoff", "3", "5"));
    }

    @Test
    void aRunThatIsOutOfBudgetHasSaved() {
        assertThat(withTable("", "solve connect-four --all --max-positions 100000")
                        .status())
                .isEqualTo(3);

        assertThat(file().toFile().length()).isGreaterThan(100_000);
        assertThat(withTable("", "solve connect-four --all").out()).contains("161,029 positions");
        assertThat(folder.toFile().list()).containsExactly("table");
    }

    @ParameterizedTest
    @ValueSource(strings = {"judge wythoff", "play wythoff 30 50"})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void ctrlCDuringAWaitForInputSaves(String call) {
        Terminal[] terminal = new Terminal[1];
        Semaphore testHasEnded = new Semaphore(0);
        InputStream silent = new InputStream() {
            @Override
            public int read() {
                return read(new byte[1], 0, 1);
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                terminal[0].interrupt();
                testHasEnded.acquireUninterruptibly();
                return -1;
            }
        };
        byte[] typed = (call.startsWith("judge") ? "30 50\n" : "hint\n").getBytes(StandardCharsets.UTF_8);
        InputStream in = new SequenceInputStream(new ByteArrayInputStream(typed), silent);
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        terminal[0] = new Terminal(in, OutputStream.nullOutputStream(), err, false, false);

        int status = Main.run(terminal[0], (call + " --table " + file()).split(" "));
        testHasEnded.release();

        assertThat(err.toString(StandardCharsets.UTF_8)).contains("stopped at your request");
        assertThat(status).isEqualTo(3);
        assertThat(withTable("30 50\n", "judge wythoff --max-positions 1")).isEqualTo(new Run(0, "1\n", ""));
    }

    @Test
    void aSearchThatDoesNotFitTheHeapStopsNoSmallerOne() throws IOException, InterruptedException {
        String call = "judge " + rules("pairs.game", """
                given a: 0..1e9, b: 0..1e9
                move left for k in [1, 3, 4] if a >= k: a -= k
                move right if b > 0: b -= 1; gain a % 3
                print value
                """);
        assertThat(withTable("2000 2000", call).status()).isZero();
        long bytes = Files.size(file());

        Run small = Run.inHeap(16, (call + " " + rules("in", "2040 3") + " --table " + file()).split(" "));

        assertThat(small).isEqualTo(Run.withInput("2040 3", call.split(" ")));
        assertThat(Files.size(file())).isGreaterThan(bytes);
    }

    @Test
    void everyChangedByteAndEveryCutIsRefused() throws IOException {
        String call = "judge " + rules("take.game", TAKE);
        withTable("9", call);
        byte[] whole = Files.readAllBytes(file());

        for (int i = 0; i < whole.length; i++) {
            byte[] changed = whole.clone();
            changed[i] ^= (byte) (1 << i % 8);
            assertRefused(changed, call, "table ");
            assertRefused(Arrays.copyOf(whole, i), call, "table is ");
        }
        assertRefused(Arrays.copyOf(whole, whole.length + 1), call, "is damaged");
        assertRefused(TAKE.getBytes(StandardCharsets.UTF_8), call, "is not a table of whowins");
        whole[17] = 2;
        assertRefused(whole, call, "is a table of version 2, and this whowins reads 1");
    }

    @Test
    void itBelongsToItsRulesAndSettings() throws IOException {
        String call = "judge " + rules("take.game", TAKE);
        withTable("9", call + " --set most=4");
        byte[] whole = Files.readAllBytes(file());

        assertRefused(whole, call, "belongs to other settings: it was made with most = 4");
        assertRefused(whole, "judge game31", "belongs to other rules, those of take.game");
        rules("take.game", TAKE + "stuck: me wins\n");
        assertRefused(whole, call + " --set most=4", "belongs to another version of the rules in take.game");
    }

    @Test
    void commentsAndTheWayOfSavingChangeNothing() throws IOException {
        withTable("", "solve " + rules("take.game", TAKE) + " 9");
        String resaved = "\uFEFF# Take some.\r\n\r\n"
                + TAKE.replace("    ", "\t").replace(" -= ", "-=").replace("\n", " \r\n");

        assertThat(withTable("", "solve " + rules("copy.game", resaved) + " 9 --set most=1+2")
                        .out())
                .contains(LOOK_UP);
    }

    @Test
    void itIsNoOtherFileOfTheCommand() throws IOException {
        Path rules = rules("take.game", TAKE);

        assertThat(Run.of("solve", rules.toString(), "9", "--table", rules.toString())
                        .err())
                .contains("--table needs a file of its own");
        assertThat(Run.of("solve", "game31", "--table", "-").err()).contains("--table needs a regular file");
        assertThat(Run.of("solve", "game31", "--table", folder.resolve("no/t").toString())
                        .err())
                .contains("cannot write", "no such file or folder");
        assertThat(withTable("", "solve game31 --infer").err()).contains("cannot go with --infer");
        assertThat(rules).hasContent(TAKE);
    }

    /** These were written by the first release with the format, and must open in every later one. */
    @ParameterizedTest
    @ValueSource(strings = {"packed", "rows", "board", "ranked", "chance"})
    void opensTablesOfVersion1(String name) throws IOException {
        Path kept = Path.of("src/test/resources/tables");
        Files.copy(kept.resolve(name + ".table"), file());
        String call = "judge " + kept.resolve(name + ".game") + " " + kept.resolve(name + ".in");

        assertThat(withTable("", call + " --max-positions 1")).isEqualTo(Run.of(call.split(" ")));
        assertThat(Run.of((call + " --max-positions 1").split(" ")).status()).isEqualTo(3);
    }

    private void assertRefused(byte[] content, String call, String reason) throws IOException {
        Files.write(file(), content);
        Run run = withTable("9", call);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(reason, "It is left as it is");
        assertThat(file()).hasBinaryContent(content);
    }

    private Path rules(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path file() {
        return folder.resolve("table");
    }

    private Run withTable(String input, String call) {
        return Run.withInput(input, (call + " --table " + file()).split(" "));
    }
}
