package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
    @TempDir
    Path folder;

    @Test
    void theSourceGoesToStandardOutputOrToAFile() throws IOException {
        Path file = folder.resolve("Main.java");
        Run printed = Run.of("export", "game31", "--lang", "java");
        Run saved = Run.of("export", "game31", "--lang", "java", "--out", file.toString());

        assertThat(printed.status()).isZero();
        assertThat(printed.out()).startsWith("// exact: memoised search").contains("public class Main {");
        assertThat(saved.out() + saved.err()).isEmpty();
        assertThat(Files.readString(file)).isEqualTo(printed.out());
    }

    @Test
    void aRefusalLeavesTheFileAsItWas() throws IOException {
        Path file = Files.writeString(folder.resolve("main.cpp"), "mine");
        Run run = Run.of("export", "goofspiel", "--lang", "cpp", "--out", file.toString());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cannot be exported", "linear program");
        assertThat(file).hasContent("mine");
    }

    @Test
    void theRulesFileIsNeverOverwritten() throws IOException {
        Path rules = Files.writeString(folder.resolve("a.game"), "given n: 0..9\nprint n\n");

        assertThat(Run.of("export", rules.toString(), "--lang", "cpp", "--out", rules.toString())
                        .status())
                .isEqualTo(2);
        assertThat(rules).hasContent("given n: 0..9\nprint n\n");
    }

    @Test
    void theLanguageMustBeNamed() {
        assertThat(Run.of("export", "game31").err()).contains("--lang");
        assertThat(Run.of("export", "game31", "--lang", "rust").err()).contains("rust", "CPP");
    }

    @Test
    void theUserHearsWhatAFormulaRestsOn() {
        assertThat(Run.of("export", "take-three", "--lang", "cpp", "--infer").err())
                .startsWith("by the formula `winner == ");
        assertThat(Run.of("export", "undercut", "--lang", "cpp", "--infer").err())
                .contains("no formula was found");
    }
}
