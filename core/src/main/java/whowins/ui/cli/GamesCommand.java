package whowins.ui.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whowins.engine.RulesFiles;
import whowins.ui.report.JsonWriter;
import whowins.ui.report.TextColumns;

@CommandLine.Command(
        description = "List the bundled games, or print one's rules.",
        footer = {"", "Example:", "  whowins games wythoff > mine.game"})
final class GamesCommand implements Command {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "The game whose rules to print.")
    @Nullable
    String name;

    @Option(names = "--json", description = "Write one JSON object.")
    boolean json;

    @Override
    public int run(Terminal terminal) {
        terminal.out().print(name == null ? list() : rules(name));
        return ExitStatus.DONE;
    }

    private String rules(String game) {
        String text = RulesFiles.bundled(game).text();
        if (!json) {
            return text;
        }
        return JsonWriter.object(out -> {
                    out.writeStringField("name", game);
                    out.writeStringField("rules", text);
                })
                + "\n";
    }

    private String list() {
        List<String> names = RulesFiles.bundledNames();
        if (!json) {
            return TextColumns.of(names.stream()
                    .map(each -> List.of(each, RulesFiles.summary(each)))
                    .toList());
        }
        return JsonWriter.object(out -> {
                    out.writeArrayFieldStart("games");
                    for (String each : names) {
                        out.writeStartObject();
                        out.writeStringField("name", each);
                        out.writeStringField("summary", RulesFiles.summary(each));
                        out.writeEndObject();
                    }
                    out.writeEndArray();
                })
                + "\n";
    }
}
