package whowins.ui.cli;

import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.Budget;
import whowins.base.Meter;

/** A budget for work that waits for a person between its steps: the time limit holds for each step by itself. */
final class PerStepBudget {
    private final Terminal terminal;

    private final Meter meter;
    private volatile ProgressLine progress;

    PerStepBudget(Terminal terminal, Budget budget) {
        this.terminal = terminal;
        long nanos = budget.timeout().map(Duration::toNanos).orElse(Meter.UNLIMITED);
        progress = new ProgressLine(terminal);
        meter = new Meter(budget.maxPositions(), nanos, budget.threads(), terminal::isInterrupted, this::show);
    }

    Meter meter() {
        return meter;
    }

    <T extends @Nullable Object> T about(Supplier<T> step) {
        meter.restartClock();
        // An opponent who moves again for ever does no work that would notice Ctrl-C.
        if (terminal.isInterrupted()) {
            meter.poll();
        }
        try (ProgressLine line = new ProgressLine(terminal)) {
            progress = line;
            return step.get();
        }
    }

    private void show(long positions) {
        progress.accept(positions);
    }
}
