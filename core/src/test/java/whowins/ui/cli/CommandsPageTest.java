package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CommandsPageTest {
    @Test
    void thePageNamesEveryCommandAndFlagAndNoOtherFlag() throws IOException {
        String page = Files.readString(Path.of("../docs/commands.md"));
        Set<String> flags = new TreeSet<>();
        CommandRegistry.commandLine("").getSubcommands().forEach((name, command) -> {
            assertThat(page).contains("| [`" + name);
            command.getCommandSpec().options().forEach(option -> flags.add(option.longestName()));
        });

        assertThat(Pattern.compile("(?<=[ `])--[a-z][a-z-]*")
                        .matcher(page)
                        .results()
                        .map(MatchResult::group)
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(flags);
    }
}
