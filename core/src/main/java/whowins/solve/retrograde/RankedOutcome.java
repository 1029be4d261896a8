package whowins.solve.retrograde;

/** A position's value and rank in one int: the rank times 4, plus the value plus 1. */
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
