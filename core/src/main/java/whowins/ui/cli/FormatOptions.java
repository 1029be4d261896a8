package whowins.ui.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import whowins.base.Mistake;
import whowins.ui.report.TableFormat;

/** The flags that choose how a table or a list is printed. */
final class FormatOptions {
    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), csv, json or bfile.")
    @Nullable
    TableFormat format;

    @Option(names = "--json", description = "The same as --format json.")
    boolean json;

    /** Null if neither flag is given. */
    @Nullable
    TableFormat chosen() {
        if (json && format != null && format != TableFormat.JSON) {
            throw Mistake.inInput("--json and --format ask for different formats; give one");
        }
        return json ? TableFormat.JSON : format;
    }
}
