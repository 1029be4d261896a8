package whowins.solve.dfs;

/** Measures duplicated work: how often threads value the same position, which on a chain they cannot avoid. */
final class OverlapMonitor {
    private static final int SAMPLE = 1 << 14;

    private long fresh;
    private long wasted;
    private volatile boolean futile;

    /** Counts the positions that one thread was the first to store, and those that it was not. */
    synchronized void add(long moreFresh, long moreWasted) {
        fresh += moreFresh;
        wasted += moreWasted;
        if (fresh + wasted >= SAMPLE) {
            futile |= 2 * wasted > fresh;
            fresh = 0;
            wasted = 0;
        }
    }

    /** Whether over a third of the stores in some sample were duplicates. */
    boolean isFutile() {
        return futile;
    }
}
