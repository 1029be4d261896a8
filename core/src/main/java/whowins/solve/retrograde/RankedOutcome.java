package whowins.solve.retrograde;

/**
 * A position's value and its rank, the number of moves to the end, in one int. The other classes call it a verdict.
 *
 * <pre>
 * | rank, signed (30 bits) | value + 1 (2 bits) |
 * </pre>
 */
final class RankedOutcome {
    /** The rank of a position from which best play does not end, and of one that is still open. */
    static final int ENDLESS = -1;

    private RankedOutcome() {}

    static int of(int value, int rank) {
        if (rank > Integer.MAX_VALUE >> 2) {
            throw new OutOfMemoryError("a line of play is too long");
        }
        return rank << 2 | value + 1;
    }

    static int value(int verdict) {
        return (verdict & 3) - 1;
    }

    static int rank(int verdict) {
        return verdict >> 2;
    }
}
