package whowins.base;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.OutOfBudget.Limit;

/**
 * A budget as it is being spent. Long work calls {@link #poll} every millisecond or so, and reports what it stores.
 * Safe between threads.
 */
public final class Meter {
    /** Stands for no limit, of positions or of time. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    private static final long REPORT_NANOS = 100_000_000;

    private final long maxPositions;
    private final long maxNanos;
    private final int threads;
    private final BooleanSupplier cancelled;
    private final @Nullable LongConsumer progress;
    private final LongSupplier clock;
    private final long startedAt;
    private final AtomicLong positions = new AtomicLong();
    private volatile long reportedAt;
    private volatile @Nullable Allowance allowance;

    private record Allowance(long maxPositions, long maxNanos) {}

    /** Starts the clock. {@code progress} hears the count of positions, at most ten times a second. */
    public Meter(
            long maxPositions, long maxNanos, int threads, BooleanSupplier cancelled, @Nullable LongConsumer progress) {
        this(maxPositions, maxNanos, threads, cancelled, progress, System::nanoTime);
    }

    private Meter(
            long maxPositions,
            long maxNanos,
            int threads,
            BooleanSupplier cancelled,
            @Nullable LongConsumer progress,
            LongSupplier clock) {
        this.clock = clock;
        startedAt = clock.getAsLong();
        reportedAt = startedAt;
        this.maxPositions = maxPositions;
        this.maxNanos = maxNanos;
        this.threads = threads;
        this.cancelled = cancelled;
        this.progress = progress;
    }

    public static Meter unlimited(int threads) {
        return new Meter(UNLIMITED, UNLIMITED, threads, () -> false, null);
    }

    /** With no limit and one thread, and with another clock than the wall's, which gives nanoseconds. */
    public static Meter timedBy(LongSupplier clock) {
        return new Meter(UNLIMITED, UNLIMITED, 1, () -> false, null, clock);
    }

    public int threads() {
        return threads;
    }

    /** How many positions the live tables hold. */
    public long positions() {
        return positions.get();
    }

    public long elapsedNanos() {
        return clock.getAsLong() - startedAt;
    }

    /** The time until the user's own limit, or {@link #UNLIMITED}. */
    public long remainingNanos() {
        return maxNanos == UNLIMITED ? UNLIMITED : Math.max(0, maxNanos - elapsedNanos());
    }

    /** Counts newly stored positions, then polls. */
    public void stored(long count) {
        long total = positions.addAndGet(count);
        Allowance step = allowance;
        if (total > maxPositions || (step != null && total > step.maxPositions)) {
            throw stop(Limit.POSITIONS, "the limit of positions", "Raise --max-positions, or try a smaller case.");
        }
        poll();
    }

    /** Takes back the positions of a table that was dropped. */
    public void released(long count) {
        positions.addAndGet(-count);
    }

    /** Throws {@link OutOfBudget} when time is up or the work was cancelled. */
    public void poll() {
        if (cancelled.getAsBoolean()) {
            throw stop(Limit.CANCELLED, "your request", "");
        }
        long now = clock.getAsLong();
        Allowance step = allowance;
        if (now - startedAt > maxNanos || (step != null && now - startedAt > step.maxNanos)) {
            throw stop(Limit.TIME, "the time limit", "Raise --timeout, or try a smaller case.");
        }
        if (progress != null && now - reportedAt > REPORT_NANOS) {
            reportedAt = now;
            progress.accept(positions.get());
        }
    }

    /**
     * Until the next call or {@link #endAllowance}, stops the work after this many more positions or nanoseconds too.
     * That is how one case among many is given up as too large.
     */
    public void allow(long morePositions, long moreNanos) {
        allowance =
                new Allowance(saturatedSum(positions.get(), morePositions), saturatedSum(elapsedNanos(), moreNanos));
    }

    public void endAllowance() {
        allowance = null;
    }

    /**
     * Runs work that the answer can do without, within this many more positions and nanoseconds and whatever limits
     * already hold. Null when it did not finish.
     */
    public <T> @Nullable T attempt(long morePositions, long moreNanos, Supplier<@Nullable T> work) {
        Allowance outer = allowance;
        allow(morePositions, moreNanos);
        Allowance inner = allowance;
        if (outer != null && inner != null) {
            allowance = new Allowance(
                    Math.min(outer.maxPositions, inner.maxPositions), Math.min(outer.maxNanos, inner.maxNanos));
        }
        try {
            return work.get();
        } catch (OutOfBudget stop) {
            if (stop.limit() == Limit.CANCELLED) {
                throw stop;
            }
            return null;
        } finally {
            allowance = outer;
        }
    }

    public boolean limitsPositions() {
        return maxPositions != UNLIMITED;
    }

    public boolean isCancelled() {
        return cancelled.getAsBoolean();
    }

    /** Whether the whole run is over, by its time limit or by cancellation, and not just an allowance. */
    public boolean isOver() {
        return cancelled.getAsBoolean() || elapsedNanos() > maxNanos;
    }

    /** The failure to throw in place of an {@link OutOfMemoryError}, once the tables are let go. */
    public OutOfBudget outOfMemory() {
        return outOfMemory(positions.get());
    }

    /** The same, where {@code stored} was the count of positions before they were let go. */
    public OutOfBudget outOfMemory(long stored) {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return stop(
                stored,
                Limit.MEMORY,
                "the limit of memory (" + Phrases.number(megabytes) + " MB)",
                "Give Java more, as in JAVA_OPTS=-Xmx16g, or try a smaller case.");
    }

    private OutOfBudget stop(Limit limit, String what, String advice) {
        return stop(positions.get(), limit, what, advice);
    }

    private OutOfBudget stop(long stored, Limit limit, String what, String advice) {
        String seconds = String.format(Locale.ROOT, "%.1f s", elapsedNanos() / 1e9);
        String reached = stored == 0 ? seconds : Phrases.count(stored, "position") + " and " + seconds;
        return new OutOfBudget(limit, ("no answer: stopped at " + what + ", after " + reached + ". " + advice).strip());
    }

    private static long saturatedSum(long a, long b) {
        return b > UNLIMITED - a ? UNLIMITED : a + b;
    }
}
