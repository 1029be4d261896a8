package whowins.ui.cli;

import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import whowins.Budget;
import whowins.base.Mistake;
import whowins.facade.CommandFacade;

/** The flags that limit a command's work. Work done through its facade shows progress, and stops on Ctrl-C. */
final class BudgetOptions {
    @Option(names = "--max-positions", paramLabel = "N", description = "The most positions that may be stored.")
    @Nullable
    Long maxPositions;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Stop after this long.")
    @Nullable
    Double timeout;

    @Option(names = "--threads", paramLabel = "N", description = "How many threads to use (default: every core).")
    @Nullable
    Integer threads;

    <T> T spend(Terminal terminal, Function<CommandFacade, T> work) {
        try (ProgressLine progress = new ProgressLine(terminal)) {
            return work.apply(facade(terminal, progress));
        }
    }

    CommandFacade facade(Terminal terminal, ProgressLine progress) {
        return new CommandFacade(
                budget().withCancellation(terminal::isInterrupted).withProgress(progress));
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
