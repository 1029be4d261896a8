package whowins.ui.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.FileLinks;
import whowins.base.Mistake;

/**
 * The files that one command writes. A command names what it reads, and then opens each output before its work, so
 * that one which cannot be written, or which is an input or another output, is refused before anything is lost.
 */
public final class OutputPlanner {
    /** A file that the command reads or writes, and what messages call it. */
    private record Use(Path file, String role) {}

    private final Terminal terminal;
    private final List<Use> uses = new ArrayList<>();
    private final List<Use> streams = List.of(
            new Use(Path.of("/dev/stdout"), "where standard output goes"),
            new Use(Path.of("/dev/stderr"), "where standard error goes"));
    private @Nullable String onStandardOutput;

    OutputPlanner(Terminal terminal) {
        this.terminal = terminal;
        reading(Path.of("/dev/stdin"), "the standard input");
    }

    /** Protects an input from being overwritten. Only a regular file has content to lose. */
    OutputPlanner reading(@Nullable Path file, String role) {
        if (file != null && Files.isRegularFile(file)) {
            uses.add(new Use(file, role));
        }
        return this;
    }

    /** Protects the files of a user's program, as far as its command line shows them. */
    OutputPlanner running(List<String> command) {
        ProgramFiles.namedIn(command).forEach(file -> reading(file, "a file in the program's command"));
        return this;
    }

    /** The output that a flag names, or null if it names none. {@code -} is standard output. */
    @Nullable
    OutputFile open(String flag, @Nullable Path file) {
        if (file == null) {
            return null;
        }
        try {
            OutputFile output = new OutputFile(file, terminal);
            if (output.kind() == OutputFile.Kind.STANDARD_OUTPUT) {
                requireStandardOutput(flag);
                onStandardOutput = flag;
            }
            if (output.kind() == OutputFile.Kind.FILE) {
                reserve(flag, file);
            } else if (output.kind() != OutputFile.Kind.DEVICE) {
                reserve(flag, file, output.path());
            }
            output.requireWritable();
            return output;
        } catch (IOException e) {
            throw Mistake.ofFile("write", file.toString(), e);
        }
    }

    /** Reserves a file that a job writes by itself, such as a checkpoint. */
    void reserve(String flag, Path file) {
        refuse(flag, file, file, streams);
        reserve(flag, file, file);
    }

    /** Refuses a file that is in use, but does not reserve it: tests may be links to one another. */
    void protect(String flag, Path file) {
        refuse(flag, file, file, streams);
        refuse(flag, file, file, uses);
    }

    /** Refuses {@code -} and other streams, for a flag that needs a place on disk to read from as well. */
    static void requireOnDisk(String flag, Path file, String needed) {
        try {
            if (file.equals(OutputFile.DASH)
                    || (Files.exists(file)
                            && !Files.isDirectory(file)
                            && OutputFile.Kind.of(file) != OutputFile.Kind.FILE)) {
                throw Mistake.inInput(flag + " needs " + needed + ", but " + file + " is a stream or a device");
            }
        } catch (IOException e) {
            throw Mistake.ofFile("write", file.toString(), e);
        }
    }

    /** Refuses to print {@code what} as well, if an output has taken standard output. */
    void requireStandardOutput(String what) {
        if (onStandardOutput != null) {
            throw Mistake.inInput(
                    onStandardOutput + " and " + what + " cannot both go to standard output; name a file");
        }
    }

    boolean isStandardOutputTaken() {
        return onStandardOutput != null;
    }

    /** Prints a report for people: on standard output, or if an output has taken that, on standard error. */
    void report(String text) {
        if (isStandardOutputTaken()) {
            terminal.out().flush();
            terminal.err().append(text).flush();
        } else {
            terminal.show(text);
        }
    }

    private void reserve(String flag, Path name, Path file) {
        refuse(flag, name, file, uses);
        uses.add(new Use(file, "the file of " + flag));
    }

    private static void refuse(String flag, Path name, Path file, List<Use> taken) {
        for (Use use : taken) {
            if (FileLinks.areSameFile(file, use.file)) {
                throw Mistake.inInput(flag + " needs a file of its own, but " + name + " is also " + use.role);
            }
        }
    }
}
