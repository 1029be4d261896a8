package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.Game;

class LintCommandTest {
    @Test
    void isSilentOnTheBundledGames() {
        assertThat(Run.of(Stream.concat(Stream.of("lint"), Game.bundledNames().stream())
                        .toArray(String[]::new)))
                .isEqualTo(new Run(0, "", ""));
    }

    @Test
    void goesThroughEveryFile(@TempDir Path folder) throws IOException {
        Path two = Files.writeString(folder.resolve("two.game"), "print a\nprint 1 +\n");
        Path missing = folder.resolve("missing.game");

        Run run = Run.withInput("print b", "lint", two.toString(), missing.toString(), "nim", "-");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err().lines().filter(line -> !line.startsWith(" ")))
                .containsExactly(
                        two + ":1:7: unknown name 'a'",
                        two + ":2:10: expected a value, but the line ends",
                        "whowins: cannot read " + missing + ": no such file or folder",
                        "stdin:1:7: unknown name 'b'");
    }

    @Test
    void findsWhatOnlyCompilingShows() {
        assertThat(Run.withInput("const a = 1 / 0\nprint a", "lint", "-").err()).startsWith("stdin:1:11: ");
        assertThat(Run.withInput("given n: 1..9\nmove:\n" + "  n = n * n + n\n".repeat(20_000), "lint", "-")
                        .err())
                .contains("too long to compile");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n: 0..10 ** most",
                "n: 0..9, a: list(n) of (0..n, 0..10 ** most)",
                "w: word(10 ** most) of \"ab\""
            })
    void findsABoundThatFailsInEveryCase(String givens) {
        assertThat(Run.withInput("const most = 30\ngiven " + givens + "\nprint 1", "lint", "-")
                        .err())
                .startsWith("stdin:2:")
                .contains("overflow");
    }

    @Test
    void neitherSolvesNorWaitsForACostlyConstant() {
        assertThat(Run.withInput("const a = sum(i % 7 for i in 1..1e15)\nprint a", "lint", "-"))
                .isEqualTo(new Run(0, "", ""));
        assertThat(Run.withInput("var n = 0\nmove: n += 1 / n", "lint", "-")).isEqualTo(new Run(0, "", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE"})
    void aFileInUtf16IsOneMistake(String encoding, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("wide.game"), "given n: 0..9\nmove if n > 0: n -= 1\n", Charset.forName(encoding));

        assertThat(Run.of("lint", file.toString()).err().lines().filter(line -> line.startsWith(file.toString())))
                .singleElement()
                .asString()
                .endsWith("saved as UTF-8?");
    }

    @Test
    void saysWhenItStopsEarly() {
        String rules = "print nope\n".repeat(101);

        assertThat(Run.withInput(rules, "lint", "-").err()).contains("stdin:100:7", "stopped early");
        assertThat(Run.withInput(rules, "lint", "-", "--json").out()).endsWith("\"complete\":false}\n");
        assertThat(Run.of("lint", "nim", "--json").out()).isEqualTo("{\"mistakes\":[],\"complete\":true}\n");
    }
}
