package whowins.ui.cli;

import java.io.IOException;

/** One subcommand, with its options already filled in. Failures are thrown, and {@link Main} reports them. */
public interface Command {
    /** Does the work, and returns the exit status. */
    int run(Terminal terminal) throws IOException;
}
