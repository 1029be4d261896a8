package whowins.ui.cli;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The entry point: runs one command on the standard streams, and exits with its status. */
public final class Main {
    private static final long STOP_GRACE_SECONDS = 3;

    private Main() {}

    public static void main(String[] arguments) {
        int status = ExitStatus.BUG;
        try {
            status = runOnStandardStreams(arguments);
        } catch (RuntimeException | Error unreported) {
            System.err.println("whowins: Java failed: " + unreported);
        } finally {
            // Left to itself, Java would give status 1, which means a counterexample.
            System.exit(status);
        }
    }

    private static int runOnStandardStreams(String[] arguments) {
        // Java cannot tell which of its streams is a terminal, so the launcher says.
        Terminal terminal = new Terminal(
                // On Java 17 a bare FileInputStream seeks when it is read whole, which a pipe refuses.
                new BufferedInputStream(new FileInputStream(FileDescriptor.in)),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Boolean.getBoolean("whowins.terminal.out"),
                Boolean.getBoolean("whowins.terminal.err"));
        return runStoppably(terminal, arguments);
    }

    /** Runs a command that Ctrl-C can stop. */
    static int runStoppably(Terminal terminal, String... arguments) {
        CountDownLatch finished = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> letStop(terminal, finished)));
        try {
            return run(terminal, arguments);
        } finally {
            finished.countDown();
        }
    }

    /** On Ctrl-C, gives the work a moment to stop by itself and to say how far it got. */
    private static void letStop(Terminal terminal, CountDownLatch finished) {
        terminal.interrupt();
        try {
            while (!finished.await(STOP_GRACE_SECONDS, TimeUnit.SECONDS)) {
                terminal.err().println(terminal.isSaving() ? "whowins: saving the table" : "whowins: stopped");
                if (!terminal.isSaving()) {
                    return;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    static int run(Terminal terminal, String... arguments) {
        return terminal.finish(new FailureReporter(terminal, List.of(arguments)).statusOf(each -> {
            Command plain = JudgeCommand.plain(arguments);
            return (plain != null ? plain : CommandRegistry.parse(arguments)).run(each);
        }));
    }
}
