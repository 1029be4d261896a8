package whowins.z3;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.z3.Context;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.aqua.turnkey.support.TurnKey;

/** A conversation with Z3. It runs in a child JVM, since native code can crash, and cannot always be interrupted. For one thread. */
public final class Z3Process implements AutoCloseable {
    private static final Duration LONGEST_START = Duration.ofMinutes(1);
    private static final long POLL_MILLIS = 50;

    private final Path folder;
    private final Process process;
    private final Writer commands;
    private final BufferedReader replies;
    private boolean isReady;

    /** Starts the process, and does not wait for it. */
    public Z3Process() throws IOException {
        String classPath = classPath();
        folder = Files.createTempDirectory("whowins-z3-");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xlog:disable",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-XX:+SuppressFatalErrorMessage",
                        "-XX:-CreateCoredumpOnCrash",
                        "-XX:CompressedClassSpaceSize=32m",
                        "-Xmx256m",
                        "-Xss64m",
                        "--enable-native-access=ALL-UNNAMED",
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        classPath,
                        Z3Worker.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        // The caller's options, such as a collector or an agent, are not meant for this JVM.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        try {
            process = builder.start();
        } catch (IOException failed) {
            delete(folder);
            throw failed;
        }
        commands = process.outputWriter(UTF_8);
        replies = process.inputReader(UTF_8);
    }

    /**
     * What Z3 prints for some SMT-LIB commands, on one line; or null if it crashed or took too long, after which it is closed.
     *
     * @param script without comments
     * @param poll runs now and then during the wait, and may throw, after which the process must be closed
     * @throws IOException if Z3 does not run on this platform
     */
    public @Nullable String send(String script, Duration longest, Runnable poll) throws IOException {
        String greeting = isReady ? Z3Worker.READY : await(replies::readLine, LONGEST_START, poll);
        isReady = Z3Worker.READY.equals(greeting);
        if (!isReady) {
            close();
            throw new IOException(greeting != null ? greeting : "its process did not start");
        }
        String reply = await(
                () -> {
                    commands.append(script.replace('\n', ' ')).append('\n').flush();
                    return replies.readLine();
                },
                longest,
                poll);
        if (reply == null) {
            close();
        }
        return reply;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        delete(folder);
    }

    /** As far as it can: Windows keeps a library that is loaded. */
    static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException gone) {
            // The other process has deleted it.
        }
    }

    private static @Nullable String await(Callable<@Nullable String> exchange, Duration longest, Runnable poll) {
        FutureTask<@Nullable String> task = new FutureTask<>(exchange);
        Thread thread = new Thread(task, "whowins-z3");
        thread.setDaemon(true);
        thread.start();
        for (long waited = 0; waited < longest.toMillis(); waited += POLL_MILLIS) {
            try {
                return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException waiting) {
                poll.run();
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                poll.run();
                return null;
            } catch (ExecutionException brokenPipe) {
                return null;
            }
        }
        return null;
    }

    private static String classPath() throws IOException {
        List<String> entries = new ArrayList<>();
        for (Class<?> type : List.of(Z3Worker.class, Context.class, TurnKey.class)) {
            try {
                entries.add(Path.of(type.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI())
                        .toString());
            } catch (URISyntaxException | RuntimeException nested) {
                throw new IOException("the jar of " + type.getName() + " is not a file of its own", nested);
            }
        }
        return String.join(File.pathSeparator, entries);
    }
}
