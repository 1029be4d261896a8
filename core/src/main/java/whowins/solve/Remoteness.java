package whowins.solve;

/**
 * An outcome and the number of moves to the end, in one long that is larger the better it is for the mover: a quick
 * win, a slow win, a quick draw, a slow draw, a slow loss, a quick loss.
 *
 * <pre>
 * win     2^42 - moves
 * draw       0 - moves
 * loss   -2^42 + moves
 * </pre>
 */
public final class Remoteness {
    private static final int BAND_BITS = 42;

    private Remoteness() {}

    /** The value of an outcome for the mover (1, 0 or -1) that is so many moves away. */
    public static long encode(int outcome, long moves) {
        return ((long) outcome << BAND_BITS) + (outcome < 0 ? moves : -moves);
    }

    public static int outcome(long value) {
        return (int) ((value + (1L << (BAND_BITS - 1))) >> BAND_BITS);
    }

    public static long moves(long value) {
        return Math.abs(value - ((long) outcome(value) << BAND_BITS));
    }

    /** What a move is worth to its maker, when it leads to a position of this value. */
    public static long before(long value, boolean again) {
        return encode(again ? outcome(value) : -outcome(value), moves(value) + 1);
    }
}
