package whowins.spark;

/**
 * How large a job's pieces may be.
 *
 * @param moves the longest play that is taken
 * @param partitionWords the planned size of a partition, in words of keys
 */
record LayerLimits(int moves, long partitionWords) {
    /** Less than this is not worth a task of its own. */
    private static final long LEAST_SHARED_WORDS = 20_000;

    /** For so many words of keys; a multiple of the cores, where there is work for them all. */
    int partitions(double words, int cores) {
        double needed = Math.ceil(words / partitionWords);
        double shared = Math.min(Math.ceil(needed / cores) * cores, Math.floor(words / LEAST_SHARED_WORDS));
        return (int) Math.max(1, Math.max(needed, shared));
    }
}
