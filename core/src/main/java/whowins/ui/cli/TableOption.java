package whowins.ui.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import whowins.base.Mistake;
import whowins.facade.TableUse;

/** The flag that keeps what a command solves. */
public final class TableOption {
    private static final String FLAG = "--table";

    @Option(
            names = FLAG,
            paramLabel = "FILE",
            description = "Resume from this file of solved positions, and keep saving to it.")
    @Nullable
    Path file;

    /** Null without the flag. The file may be none of the command's inputs or other outputs. */
    public @Nullable TableUse open(Terminal terminal, OutputPlanner outputs) {
        if (file == null) {
            return null;
        }
        OutputPlanner.requireOnDisk(FLAG, file, "a regular file");
        outputs.reserve(FLAG, file);
        terminal.makeInputStoppable();
        return new TableUse(file, terminal::tell, terminal::setSaving);
    }

    void refuseWith(boolean infers) {
        if (file != null && infers) {
            throw Mistake.inInput("a table holds only what search has proved, so " + FLAG + " cannot go with --infer");
        }
    }
}
