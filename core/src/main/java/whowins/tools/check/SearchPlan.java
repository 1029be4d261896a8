package whowins.tools.check;

import java.util.function.BooleanSupplier;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.explore.CaseSolver;

/**
 * How hard a search for a failing case tries.
 *
 * @param work about how many ticks it spends when it finds nothing
 * @param isTimed whether the clock may cut it short too, at a nanosecond a tick, as a slow program's time cannot be counted
 * @param throughSize every case up to this size is tested, however long that takes; -1 for no such demand
 * @param maxPositions the most positions that may be stored at one time
 */
public record SearchPlan(long work, boolean isTimed, long throughSize, long seed, long maxPositions) {
    private static final long WORK_PER_LISTED_POSITION = 800;
    private static final long WORK_PER_DRAWN_POSITION = 13_000;
    private static final long NEARLY_FREE_CASE = 30 * Ticks.THOUSAND;
    private static final long WORK_PER_NEARLY_FREE_CASE = 6_250;

    /** How many times its share a timed stage may take. */
    private static final int OVERRUN = 2;

    /** Starts a stage of the search, and says whether it may go on. Under a time limit all stages shrink to fit it. */
    public BooleanSupplier stage(Meter meter, double share) {
        long ticks = (long) (share * (double) Math.min(work, meter.timeLimitInTicks() / 2));
        BooleanSupplier hasWork = meter.quota(ticks);
        long start = meter.elapsedNanos();
        return () -> hasWork.getAsBoolean() && !(isTimed && meter.elapsedNanos() - start > OVERRUN * ticks);
    }

    /** A listed case gets much, since giving it up leaves a hole in what is covered. */
    public Allowance forListed(long size) {
        return size <= throughSize ? Allowance.UNLIMITED : new Allowance(work / WORK_PER_LISTED_POSITION, 2 * work);
    }

    public Allowance forDrawn() {
        return new Allowance(work / WORK_PER_DRAWN_POSITION, work / 8);
    }

    /** Whether cases that took this much work come so cheap, out of one shared table, that many more are worth it. */
    public boolean areNearlyFree(CaseSolver solver, long cases, long spent) {
        return solver.sharesOneTable() && spent <= NEARLY_FREE_CASE * cases;
    }

    /** How many such cases to go through. */
    public long nearlyFreeCases() {
        return work / WORK_PER_NEARLY_FREE_CASE;
    }
}
