package whowins.ui.cli;

import java.time.Duration;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import whowins.Budget;
import whowins.base.Meter;
import whowins.base.Mistake;

/** The flags that limit a command's work. Work done through it shows progress, and stops on Ctrl-C. */
final class BudgetOptions {
    @Option(names = "--max-positions", paramLabel = "N", description = "Give up past this many stored positions.")
    @Nullable
    Long maxPositions;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up after this long.")
    @Nullable
    Double timeout;

    @Option(names = "--threads", paramLabel = "N", description = "How many threads to use (default: every core).")
    @Nullable
    Integer threads;

    /** Runs work that goes through the public API. */
    <T> T spend(Terminal terminal, Function<Budget, T> work) {
        try (ProgressLine progress = new ProgressLine(terminal)) {
            return work.apply(budget().withCancellation(terminal::isInterrupted).withProgress(progress));
        }
    }

    /** Runs work that the public API does not offer. */
    <T> T meter(Terminal terminal, Function<Meter, T> work) {
        try (ProgressLine progress = new ProgressLine(terminal)) {
            Meter meter = meter(terminal, progress);
            try {
                return work.apply(meter);
            } catch (OutOfMemoryError full) {
                throw meter.outOfMemory();
            }
        }
    }

    private Meter meter(Terminal terminal, LongConsumer progress) {
        Budget budget = budget();
        long nanos = budget.timeout().map(Duration::toNanos).orElse(Meter.UNLIMITED);
        return new Meter(budget.maxPositions(), nanos, budget.threads(), terminal::isInterrupted, progress);
    }

    Budget budget() {
        try {
            Budget budget = Budget.unlimited();
            budget = maxPositions == null ? budget : budget.withMaxPositions(maxPositions);
            budget = timeout == null ? budget : budget.withTimeout(Duration.ofNanos((long) (timeout * 1e9)));
            return threads == null ? budget : budget.withThreads(threads);
        } catch (IllegalArgumentException wrong) {
            throw Mistake.inInput(String.valueOf(wrong.getMessage()));
        }
    }
}
