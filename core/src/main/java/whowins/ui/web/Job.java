package whowins.ui.web;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import whowins.Budget;
import whowins.base.Meter;

/** What a running task may spend, how it learns that it must stop, and where it reports its stored positions. */
record Job(Budget limits, BooleanSupplier mustStop, LongConsumer progress) {
    /** For work that goes through the public API. */
    Budget budget() {
        return limits.withCancellation(mustStop).withProgress(progress);
    }

    /** For work that the public API does not offer. */
    Meter meter() {
        long nanos = limits.timeout().map(Duration::toNanos).orElse(Meter.UNLIMITED);
        return new Meter(limits.maxPositions(), nanos, limits.threads(), mustStop, progress);
    }
}
