package whowins.ui.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Writes the completion script for bash and zsh to the file that its argument names. The build runs it. */
public final class CompletionScript {
    private CompletionScript() {}

    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[0]), AutoComplete.bash("whowins", CommandRegistry.commandLine("")));
    }
}
