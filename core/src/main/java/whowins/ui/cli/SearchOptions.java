package whowins.ui.cli;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import whowins.CheckOptions;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.tools.check.SearchPlan;

/** The flags that say how hard a search for a failing case tries. */
final class SearchOptions {
    private static final double MOST_SECONDS = 1e8;
    private static final double SECONDS_FOR_A_PROGRAM = 10;

    @Option(
            names = "--seconds",
            paramLabel = "SECONDS",
            description = "Search for about this much work on a typical core, counted and not timed.")
    @Nullable
    Double seconds;

    @Option(
            names = "--size",
            paramLabel = "N",
            description =
                    "Test every case up to this size (the sum of its numbers and lengths), however long that takes.")
    @Nullable
    Long size;

    @Mixin
    SeedOption seed;

    CheckOptions forClaims() {
        CheckOptions options = CheckOptions.defaults().withSeed(seed.value);
        options = seconds == null ? options : options.withTime(Duration.ofNanos(nanos("--seconds", seconds)));
        return size == null ? options : options.withSize(atLeast("--size", 0, size));
    }

    SearchPlan planForClaims(BudgetOptions budget) {
        return plan(forClaims().time().toNanos(), false, budget);
    }

    SearchPlan planForProgram(BudgetOptions budget) {
        return plan(nanos("--seconds", seconds == null ? SECONDS_FOR_A_PROGRAM : seconds), seconds != null, budget);
    }

    private SearchPlan plan(long work, boolean isTimed, BudgetOptions budget) {
        return new SearchPlan(
                work,
                isTimed,
                forClaims().size().orElse(-1),
                seed.value,
                budget.maxPositions == null ? Meter.UNLIMITED : budget.maxPositions);
    }

    static long nanos(String flag, double seconds) {
        if (!(seconds >= 0.001 && seconds <= MOST_SECONDS)) {
            throw Mistake.inInput(flag + " must be from 0.001 to 1e8 seconds");
        }
        return (long) (seconds * 1e9);
    }

    static long atLeast(String flag, long least, long value) {
        if (value < least) {
            throw Mistake.inInput(flag + " must be at least " + least);
        }
        return value;
    }
}
