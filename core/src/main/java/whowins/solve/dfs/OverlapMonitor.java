package whowins.solve.dfs;

/** Watches how often the threads of a search value the same position, as on a chain they cannot help doing. */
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

    /** Whether the threads have mostly slowed each other down. */
    boolean isFutile() {
        return futile;
    }
}
