package whowins.ui.cli;

import java.util.function.Consumer;
import picocli.CommandLine.Option;
import whowins.ui.report.JsonWriter;

/** The flag that chooses between a report for people and one for programs. */
public final class JsonOption {
    @Option(names = "--json", description = "Write one JSON object.")
    boolean isSet;

    public void print(Terminal terminal, Consumer<JsonWriter> asJson, Runnable asText) {
        if (isSet) {
            terminal.printJson(asJson);
        } else {
            asText.run();
        }
    }
}
