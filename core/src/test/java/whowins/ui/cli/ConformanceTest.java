package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import whowins.Game;

/** Every bundled game, and every sample of the language, gives its known answers. */
class ConformanceTest {
    static List<Path> inputs() throws IOException {
        try (Stream<Path> founding = Files.list(Path.of("src/test/resources/founding"));
                Stream<Path> corpus = Files.list(Path.of("src/test/resources/corpus"))) {
            return Stream.concat(founding, corpus)
                    .filter(file ->
                            file.toString().endsWith(".in") && !file.toString().endsWith(".big.in"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void judgePrintsTheKnownAnswers(Path input) throws IOException {
        String file = input.getFileName().toString();
        Run run = Run.of("judge", file.substring(0, file.indexOf('.')), input.toString());
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).isEqualTo(Files.readString(input.resolveSibling(file.replaceAll("in$", "ans"))));
    }

    static List<Path> languageSamples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/language"))) {
            return files.filter(file -> file.toString().endsWith(".game"))
                    .sorted()
                    .toList();
        }
    }

    /** The answers come from separate programs. */
    @ParameterizedTest
    @MethodSource("languageSamples")
    void judgePrintsTheAnswersOfASample(Path rules) throws IOException {
        String stem = rules.toString().replaceAll("game$", "");
        Run run = Run.of("judge", rules.toString(), stem + "in");
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).isEqualTo(Files.readString(Path.of(stem + "ans")));
    }

    @Test
    void theIndexListsEveryBundledGame() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/whowins/games"))) {
            List<String> names = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".game"))
                    .map(name -> name.replace(".game", ""))
                    .toList();
            assertThat(Game.bundledNames())
                    .startsWith("game31", "undercut", "letters")
                    .hasSameElementsAs(names);
        }
    }
}
