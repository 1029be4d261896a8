package whowins.ui.cli;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Parameters;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.facade.UserInput;
import whowins.ui.report.ManualPages;
import whowins.ui.report.TextColumns;

@CommandLine.Command(
        description = "Print a page of the manual, or list the pages.",
        footer = {"", "Example:", "  whowins help language | less"})
final class HelpCommand implements Command {
    @Parameters(arity = "0..1", paramLabel = "PAGE", description = "A page's name; or a command's, for its flags.")
    @Nullable
    String topic;

    @Override
    public int run(Terminal terminal) {
        terminal.out().print(text());
        return ExitStatus.DONE;
    }

    private String text() {

        if (topic == null) {
            return "`whowins --help` lists the commands, and `whowins help PAGE` prints one of these pages:\n\n"
                    + TextColumns.of(ManualPages.PAGES.stream()
                            .map(page -> List.of(page, ManualPages.title(page)))
                            .toList());
        }
        // The pages link to each other by their files' names.
        String name = topic.replaceFirst("\\.md$", "");
        if (ManualPages.PAGES.contains(name)) {
            return ManualPages.text(name);
        }
        Map<String, CommandLine> commands = CommandRegistry.commandLine(name).getSubcommands();
        CommandLine command = commands.get(name);
        if (command != null) {
            return command.getUsageMessage(Ansi.OFF);
        }
        Set<String> known = new LinkedHashSet<>(ManualPages.PAGES);
        known.addAll(commands.keySet());
        throw Mistake.inInput("there is no page or command `" + Phrases.printable(topic) + "`"
                        + UserInput.didYouMean(name, known))
                .withNote("`whowins help` lists the pages.");
    }
}
