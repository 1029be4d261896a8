package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HelpCommandTest {
    @Test
    void listsAndPrintsEveryPage() throws IOException {
        List<Path> pages;
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            pages = docs.filter(file -> file.toString().endsWith(".md")).toList();
        }
        String index = Run.of("help").out();
        for (Path page : pages) {
            String name = page.getFileName().toString().replace(".md", "");

            assertThat(index).containsPattern("(?m)^ *" + name + " ");
            assertThat(Run.of("help", name)).isEqualTo(new Run(0, Files.readString(page), ""));
        }
    }

    @Test
    void aCommandWithoutAPageGetsItsUsage() {
        assertThat(Run.of("help", "solve")).isEqualTo(Run.of("solve", "--help"));
    }

    @Test
    void takesNoOtherName() {
        assertThat(Run.of("help", "langauge").err()).contains("Did you mean 'language'?");
        assertThat(Run.of("help", "../manual/language").status()).isEqualTo(2);
    }
}
