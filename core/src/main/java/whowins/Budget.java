package whowins;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;

/**
 * What one call may spend. Each call starts the clock anew. A call also stops when its thread is interrupted, and
 * leaves it interrupted. A value outside its stated range is an {@link IllegalArgumentException}. Immutable, and safe
 * between threads.
 */
public final class Budget {
    private final long maxPositions;
    private final @Nullable Duration timeout;
    private final int threads;
    private final BooleanSupplier cancelled;
    private final @Nullable LongConsumer progress;

    private Budget(
            long maxPositions,
            @Nullable Duration timeout,
            int threads,
            BooleanSupplier cancelled,
            @Nullable LongConsumer progress) {
        this.maxPositions = maxPositions;
        this.timeout = timeout;
        this.threads = threads;
        this.cancelled = cancelled;
        this.progress = progress;
    }

    /** {@return a budget that only memory limits, on every core} */
    public static Budget unlimited() {
        return new Budget(Meter.UNLIMITED, null, Runtime.getRuntime().availableProcessors(), () -> false, null);
    }

    /**
     * {@return this budget with a limit on the positions stored at one time}
     *
     * @param positions at least 1
     */
    public Budget withMaxPositions(long positions) {
        require(positions > 0, "the limit of positions must be at least 1");
        return new Budget(positions, timeout, threads, cancelled, progress);
    }

    /**
     * {@return this budget with a limit on the time of a call}
     *
     * @param time more than zero
     */
    public Budget withTimeout(Duration time) {
        require(!time.isNegative() && !time.isZero(), "the timeout must be more than 0");
        return new Budget(maxPositions, time, threads, cancelled, progress);
    }

    /**
     * {@return this budget with another count of threads, which changes no answer}
     *
     * @param count from 1 to 1024
     */
    public Budget withThreads(int count) {
        require(count >= 1 && count <= 1024, "the count of threads must be from 1 to 1024");
        return new Budget(maxPositions, timeout, count, cancelled, progress);
    }

    /**
     * {@return this budget with a way to cancel the work}
     *
     * @param isCancelled asked often, from any of the call's threads; the call stops soon after it says true
     */
    public Budget withCancellation(BooleanSupplier isCancelled) {
        return new Budget(maxPositions, timeout, threads, isCancelled, progress);
    }

    /**
     * {@return this budget with a listener}
     *
     * @param listener hears the count of stored positions, about ten times a second, from any of the call's threads
     */
    public Budget withProgress(LongConsumer listener) {
        return new Budget(maxPositions, timeout, threads, cancelled, listener);
    }

    /** {@return the limit on stored positions, or {@link Long#MAX_VALUE}} */
    public long maxPositions() {
        return maxPositions;
    }

    /** {@return the limit on time, if there is one} */
    public Optional<Duration> timeout() {
        return Optional.ofNullable(timeout);
    }

    /** {@return how many threads a call may use} */
    public int threads() {
        return threads;
    }

    Budget limitsAlone() {
        return new Budget(maxPositions, timeout, threads, () -> false, null);
    }

    Meter start(BooleanSupplier interrupted) {
        boolean timed = timeout != null && timeout.toDays() < 100_000;
        long nanos = timeout != null && timed ? timeout.toNanos() : Meter.UNLIMITED;
        return new Meter(
                maxPositions, nanos, threads, () -> cancelled.getAsBoolean() || interrupted.getAsBoolean(), progress);
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }
}
