package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    @Test
    void helpHasAnExample() {
        Run run = Run.of("--help");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Example:");
    }

    /** A @ stands for an escape code, and a ~ for a file of rules that has some. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve nim --@", "solve @.game", "solve nim --threads @", "solve nim --set @=1", "judge nim @",
                "validate nim @", "matrix @", "heap 0.77 --bfile @/b", "table nim --format @", "table nim --plot @",
                "check nim --claim @", "check ~ --claim winner==first", "check ~ --against take-three"
            })
    void noEscapeCodeReachesTheTerminal(String words, @TempDir Path folder) throws IOException {
        String code = "\u001b[2J\u0007\r";
        Path rules = Files.writeString(
                folder.resolve("x\u001b[2J.game"),
                "given n: 1..9\nplayers \"A\u001b[2J\", \"B\u009b\"\nmove if n > 0: n -= 1\n");
        Run run = Run.of(words.replace("@", code).replace("~", rules.toString()).split(" ", -1));
        assertThat(run.out() + run.err()).contains("\uFFFD").doesNotContain("\u001b", "\u0007", "\r", "\u009b");
    }

    @Test
    void anUnknownCommandIsAMistake() {
        Run run = Run.of("sovle");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
                .contains("no command `sovle`. Did you mean 'solve'?", "--help")
                .doesNotContain("\tat ");
    }
}
