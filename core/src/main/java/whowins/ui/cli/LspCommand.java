package whowins.ui.cli;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import whowins.ui.lsp.RulesLanguageServer;

@CommandLine.Command(
        description = "Serve an editor by the Language Server Protocol, on standard input and output.",
        footer = {"", "An editor starts this command. For how to set one up:", "  whowins help editors"})
final class LspCommand implements Command {
    /** The protocol's status for an exit that no {@code shutdown} came before. */
    private static final int ABRUPT = 1;

    @Option(names = "--stdio", description = "Changes nothing; many editors pass it.")
    boolean stdio;

    @Override
    public int run(Terminal terminal) throws IOException {
        AtomicBoolean isOrderly = new AtomicBoolean();
        terminal.send(out -> isOrderly.set(RulesLanguageServer.serve(terminal.in(), out, terminal::isInterrupted)));
        return isOrderly.get() ? ExitStatus.DONE : ABRUPT;
    }
}
