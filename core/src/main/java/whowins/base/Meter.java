package whowins.base;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.OutOfBudget.Limit;

/**
 * A budget as it is being spent: it counts stored positions and work, and watches for the user's time limit and
 * cancellation. Whatever the program itself gives up on, it decides by the counts, which on one thread are the same on
 * every machine. Safe between threads.
 */
public final class Meter {
    /** Stands for no limit, of positions, of work or of time. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    private static final long REPORT_NANOS = 100_000_000;

    /** The clock is read once in 2^14 ticks. */
    private static final int POLL_SHIFT = 14;

    private final long maxPositions;
    private final long maxNanos;
    private final int threads;
    private final BooleanSupplier cancelled;
    private final @Nullable LongConsumer progress;
    private final AtomicLong positions = new AtomicLong();
    private final AtomicLong work = new AtomicLong();
    private volatile long startedAt = System.nanoTime();
    private volatile long reportedAt = startedAt;

    /** The totals at which the work in hand is given up. */
    private volatile Allowance ceiling = Allowance.UNLIMITED;

    /** Whether neither time nor work is being counted, and no limit holds. */
    private volatile boolean isPaused;

    private volatile @Nullable Thread checkpointThread;
    private @Nullable Runnable checkpoint;

    /** Starts the clock. {@code progress} hears the count of positions, at most ten times a second. */
    public Meter(
            long maxPositions, long maxNanos, int threads, BooleanSupplier cancelled, @Nullable LongConsumer progress) {
        this.maxPositions = maxPositions;
        this.maxNanos = maxNanos;
        this.threads = threads;
        this.cancelled = cancelled;
        this.progress = progress;
    }

    public static Meter unlimited(int threads) {
        return new Meter(UNLIMITED, UNLIMITED, threads, () -> false, null);
    }

    /** A meter for one thread, with counts of its own. It keeps the deadline, the cancellation and the work that is left. */
    public Meter fork() {
        Meter fork = new Meter(UNLIMITED, maxNanos, 1, cancelled, null);
        fork.startedAt = startedAt;
        fork.ceiling = ceiling.work() == UNLIMITED
                ? Allowance.UNLIMITED
                : Allowance.ofWork(Math.max(0, ceiling.work() - work()));
        return fork;
    }

    public int threads() {
        return threads;
    }

    /** How many positions the live tables hold. */
    public long positions() {
        return positions.get();
    }

    /** The {@link Ticks} spent so far. Threads that share a search repeat each other's work, and so make it vary. */
    public long work() {
        return work.get();
    }

    /** For reports, and for the limits that a user states in seconds. */
    public long elapsedNanos() {
        return System.nanoTime() - startedAt;
    }

    /** Gives the next step the whole time limit again. */
    public void restartClock() {
        startedAt = System.nanoTime();
    }

    /** The user's time limit as work to plan for, at a tick a nanosecond; or {@link #UNLIMITED}. */
    public long timeLimitInTicks() {
        return maxNanos;
    }

    /** Counts work, and now and then polls. O(1), and cheap enough for every few hundred ticks. */
    public void spend(long ticks) {
        if (isPaused) {
            return;
        }
        long total = work.addAndGet(ticks);
        if (total > ceiling.work()) {
            // A large charge is made in advance, for work that is now not done.
            work.addAndGet(-Math.max(0, Math.min(ticks, total - ceiling.work()) - Ticks.MILLION));
            throw allowanceSpent();
        } else if (total >> POLL_SHIFT != (total - ticks) >> POLL_SHIFT) {
            poll();
        }
    }

    /** Throws {@link OutOfBudget} if the work in hand has spent its allowance, as may be why an inner {@link #attempt} failed. */
    public void requireWorkLeft() {
        spend(0);
    }

    /** Runs work, such as saving a table, that no limit stops and that uses up none. */
    public void offTheClock(Runnable task) {
        boolean wasPaused = isPaused;
        long elapsed = elapsedNanos();
        isPaused = true;
        try {
            task.run();
        } finally {
            startedAt = System.nanoTime() - elapsed;
            isPaused = wasPaused;
        }
    }

    /** Sets what this thread does whenever it {@linkplain #stored counts positions}, or with null nothing. */
    public void setCheckpoint(@Nullable Runnable task) {
        checkpoint = task;
        checkpointThread = Thread.currentThread();
    }

    /** Counts newly stored positions, then polls. A solver calls it only where its table is whole, as that may be saved here. */
    public void stored(long count) {
        long total = positions.addAndGet(count);
        if (isPaused) {
            return;
        } else if (total > maxPositions) {
            throw stop(Limit.POSITIONS, "the limit of positions", "Raise --max-positions, or try a smaller case.");
        } else if (total > ceiling.positions()) {
            throw allowanceSpent();
        }
        poll();
        Runnable task = Thread.currentThread().equals(checkpointThread) ? checkpoint : null;
        if (task != null) {
            task.run();
        }
    }

    /** Takes back the positions of a table that was dropped. */
    public void released(long count) {
        positions.addAndGet(-count);
    }

    /** Throws {@link OutOfBudget} when time is up or the work was cancelled. It counts no work. */
    public void poll() {
        if (isPaused) {
            return;
        } else if (cancelled.getAsBoolean()) {
            throw stop(Limit.CANCELLED, "your request", "");
        }
        long now = System.nanoTime();
        if (now - startedAt > maxNanos) {
            throw stop(Limit.TIME, "the time limit", "Raise --timeout, or try a smaller case.");
        }
        if (progress != null && now - reportedAt > REPORT_NANOS) {
            reportedAt = now;
            progress.accept(positions.get());
        }
    }

    /** Says true until so many more ticks have been spent. */
    public BooleanSupplier quota(long ticks) {
        long end = SaturatingMath.plus(work(), ticks);
        return () -> work() < end;
    }

    /** Runs a task, which throws {@link OutOfBudget} once it has spent this allowance or that of a task around it. */
    public <T extends @Nullable Object> T within(Allowance allowance, Supplier<T> task) {
        Allowance outer = ceiling;
        ceiling = new Allowance(
                Math.min(outer.positions(), SaturatingMath.plus(positions(), allowance.positions())),
                Math.min(outer.work(), SaturatingMath.plus(work(), allowance.work())));
        try {
            return task.get();
        } finally {
            ceiling = outer;
        }
    }

    /**
     * The same for a task that the answer can do without: null where any limit stopped it.
     *
     * @param fatal limits that are thrown all the same, as a cancellation always is
     */
    public <T> @Nullable T attempt(Allowance allowance, Supplier<@Nullable T> task, Limit... fatal) {
        try {
            return within(allowance, task);
        } catch (OutOfBudget stop) {
            if (stop.limit() == Limit.CANCELLED || List.of(fatal).contains(stop.limit())) {
                throw stop;
            }
            return null;
        }
    }

    public boolean limitsPositions() {
        return maxPositions != UNLIMITED;
    }

    /** Whether the user limits the positions, or the allowance of the work in hand does. */
    public boolean hasPositionCeiling() {
        return limitsPositions() || ceiling.positions() != UNLIMITED;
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

    private static OutOfBudget allowanceSpent() {
        return new OutOfBudget(Limit.POSITIONS, "no answer: the case takes more than its share of the work");
    }

    private OutOfBudget stop(Limit limit, String what, String advice) {
        return stop(positions.get(), limit, what, advice);
    }

    private OutOfBudget stop(long stored, Limit limit, String what, String advice) {
        String seconds = String.format(Locale.ROOT, "%.1f s", elapsedNanos() / 1e9);
        String reached = stored == 0 ? seconds : Phrases.count(stored, "position") + " and " + seconds;
        return new OutOfBudget(limit, ("no answer: stopped at " + what + ", after " + reached + ". " + advice).strip());
    }
}
