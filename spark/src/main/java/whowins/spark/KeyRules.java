package whowins.spark;

/**
 * The rules of play on keys, which are rows of words. Values are the mover's. Either method may throw a {@code Mistake}. For one
 * thread.
 */
interface KeyRules {
    /** Hears of moves. */
    interface Listener {
        /**
         * Returns true to hear no more.
         *
         * @param child valid during the call alone
         */
        boolean move(long[] child, long gain, boolean again);
    }

    /** Gives each move, and returns whether there was one. */
    boolean moves(long[] key, Listener listener);

    /** The value of a position without moves: a score, or else 1, 0 or -1. */
    long result(long[] key);
}
