package whowins.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import whowins.Budget;
import whowins.Game;
import whowins.Solution;
import whowins.facade.CommandFacade;
import whowins.facade.TableUse;

/** The application jar through Spark's own submission, killed and resumed. */
@EnabledOnOs(OS.LINUX)
class SubmittedJarIT {
    @TempDir
    Path folder;

    @Test
    @Timeout(600)
    void aKilledJobResumesAndCoreAnswersFromItsTable() throws Exception {
        Process killed = submit();
        try (BufferedReader progress = killed.errorReader(StandardCharsets.UTF_8)) {
            assertThat(progress.lines().anyMatch(line -> line.startsWith("backward 7")))
                    .isTrue();
        } finally {
            killed.destroyForcibly().waitFor();
        }

        Process resumed = submit();
        List<String> progress =
                resumed.errorReader(StandardCharsets.UTF_8).lines().toList();
        assertThat(resumed.waitFor()).as("%s", progress).isZero();
        assertThat(progress)
                .allMatch(line -> line.matches("(work folder|backward [0-6]:|merged:|writing) .*"))
                .contains("backward 0: 1 position");
        Game game = Game.bundled("connect-four").with("height", "3").with("goal", "3");
        Solution searched = game.solveAll(List.of("1213"), Budget.unlimited());
        assertThat(folder.resolve("out"))
                .content()
                .contains(
                        "\"positions\":" + searched.stats().positions() + ",",
                        "\"value\":\"" + searched.positionValue());

        // No search fits this budget.
        Solution lookedUp = new CommandFacade(Budget.unlimited().withMaxPositions(1))
                .with(new TableUse(folder.resolve("c4.table"), note -> {}, saving -> {}))
                .solve(game, List.of("1213"), false);
        assertThat(lookedUp.choices())
                .extracting(choice -> choice.value().toString())
                .isEqualTo(searched.choices().stream()
                        .map(choice -> choice.value().toString())
                        .toList());
    }

    private Process submit() throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of("src/main/local-submit").toAbsolutePath().toString(),
                Path.of("target").toAbsolutePath().toString()));
        command.addAll(List.of("connect-four --set height=3 --set goal=3 1213 --table c4.table --json".split(" ", -1)));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("JAVA_OPTS", "-Xmx512m -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + folder);
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder.start();
    }
}
