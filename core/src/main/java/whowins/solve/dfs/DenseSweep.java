package whowins.solve.dfs;

import whowins.solve.MoveSink;
import whowins.solve.store.DenseTable;

/**
 * A sink that folds a position's moves straight from a dense table, and only notes the few that it cannot value. It
 * makes no call, so the JIT keeps the whole loop over the moves in registers. It is given only keys that fit an int.
 */
abstract class DenseSweep implements MoveSink {
    static final int MOST_MISSES = 16;

    final long[] children = new long[MOST_MISSES];
    final long[] gains = new long[MOST_MISSES];
    final boolean[] agains = new boolean[MOST_MISSES];

    /** Past {@link #MOST_MISSES}, the later ones are written over the first. */
    long misses;

    /** It asks to stop at the miss after this many, and {@link #open} may lower that. */
    long tolerance;

    /** Takes over the walker's empty fold. */
    abstract void open(DenseTable table);

    /** Hands the fold back. False when it cannot tell whether there was a move. */
    abstract boolean close();

    final boolean miss(long child, long gain, boolean again) {
        int at = (int) misses++ & (MOST_MISSES - 1);
        children[at] = child;
        gains[at] = gain;
        agains[at] = again;
        return misses > tolerance;
    }
}
