package whowins.tools.check;

import whowins.explore.Allowance;
import whowins.explore.CaseSolver;

/**
 * How hard a search tries.
 *
 * @param nanos about how long it goes on when it finds nothing
 * @param throughSize every case up to this size is tested, however long that takes; -1 for no such demand
 * @param maxPositions the most positions that may be stored at one time
 */
public record SearchPlan(long nanos, long throughSize, long seed, long maxPositions) {
    /** The positions that one case may take, for each second of the search. */
    private static final double LISTED_POSITIONS = 1_250_000;

    private static final double DRAWN_POSITIONS = 75_000;
    private static final double DRAWN_WORK = 500_000;
    private static final double NEARLY_FREE_CASES = 160_000;
    private static final long NEARLY_FREE_WORK = 30;

    /** A listed case gets much, since giving it up leaves a hole in what is covered. */
    public Allowance forListed(long size) {
        return size <= throughSize ? Allowance.UNLIMITED : Allowance.timed(perSecond(LISTED_POSITIONS), 2 * nanos);
    }

    public Allowance forDrawn() {
        return Allowance.timed(perSecond(DRAWN_POSITIONS), nanos / 8);
    }

    /** Whether cases that took this much work come so cheap, out of one shared table, that many more are worth it. */
    public boolean areNearlyFree(CaseSolver solver, long cases, long work) {
        return solver.sharesOneTable() && work <= NEARLY_FREE_WORK * cases;
    }

    /** How many such cases to go through. */
    public long nearlyFreeCases() {
        return perSecond(NEARLY_FREE_CASES);
    }

    /** The work that the search beyond the list should do, however busy the machine. */
    public long leastDrawnWork() {
        return perSecond(DRAWN_WORK);
    }

    long perSecond(double rate) {
        return (long) Math.ceil(rate * nanos / 1e9);
    }
}
