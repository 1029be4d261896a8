package whowins.ui.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.installed.Installed;

/** Play in a process of its own, on the pseudo-terminal that util-linux's {@code script} gives it. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PlayTerminalTest {
    private static final String BACKSPACE = "\u007f";
    private static final String PREVIOUS_LINE = "\u0010";

    private Process process;
    private Reader screen;

    @BeforeEach
    void start() throws IOException {
        Path script = Installed.program("the terminal tests", "bsdutils", "script");
        String command =
                "stty rows 24 cols 80; exec \"$JAVA\" -Dwhowins.terminal.out=true whowins.ui.cli.Main play take-three 9";
        ProcessBuilder builder = new ProcessBuilder(script.toString(), "-qec", command, "/dev/null");
        builder.environment()
                .putAll(Map.of(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "CLASSPATH",
                        System.getProperty("java.class.path"),
                        "SHELL",
                        "/bin/sh",
                        "TERM",
                        "xterm"));
        process = builder.redirectErrorStream(true).start();
        screen = process.inputReader(UTF_8);
    }

    @AfterEach
    void stop() {
        if (process != null) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    @Test
    void linesAreEditedCompletedAndRecalled() throws Exception {
        typeAtPrompt("hi\t\r");
        await("You win with take 1.");
        typeAtPrompt("take 3" + BACKSPACE + "1\r");
        await("You play take 1.");
        typeAtPrompt(PREVIOUS_LINE + "\r");
        await("You play take 1.");
        typeAtPrompt("1\r");
        await("You lost the game at move 3");
        assertThat(process.waitFor()).isZero();
    }

    @ParameterizedTest
    @ValueSource(chars = {'C', 'D'})
    void aControlKeyLeavesTheGame(char key) throws Exception {
        typeAtPrompt(String.valueOf((char) (key - '@')));
        await("The game is left unfinished.");
        assertThat(process.waitFor()).isZero();
    }

    private void typeAtPrompt(String keys) throws IOException {
        await(Prompt.SIGN);
        process.getOutputStream().write(keys.getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    private void await(String text) throws IOException {
        StringBuilder seen = new StringBuilder();
        while (seen.indexOf(text) < 0) {
            int next = screen.read();
            assertThat(next).as("`%s` after: %s", text, seen).isNotNegative();
            seen.append((char) next);
        }
    }
}
