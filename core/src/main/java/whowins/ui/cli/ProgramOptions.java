package whowins.ui.cli;

import java.time.Duration;
import picocli.CommandLine.Option;

/** The flags that say how someone's program is run. */
final class ProgramOptions {
    /** How long a program is searched for a failure, unless a flag says otherwise. */
    static final Duration SEARCH = Duration.ofSeconds(10);

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "How long one run of the program may take (default: 2).")
    double timeLimit = 2;

    @Option(
            names = "--batch",
            paramLabel = "N",
            description = "The most cases in one run of the program (default: 1000).")
    int batch = 1000;

    long limitNanos() {
        return SearchOptions.nanos("--time-limit", timeLimit);
    }

    int longestBatch() {
        return (int) SearchOptions.atLeast("--batch", 1, batch);
    }
}
