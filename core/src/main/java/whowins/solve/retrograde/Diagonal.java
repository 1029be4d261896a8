package whowins.solve.retrograde;

/**
 * Names a diagonal of the adjacency matrix: all the moves with one difference {@code child - parent} and one {@code
 * again} flag. A block of a diagonal is its moves from, or into, one 64-key word, as a mask.
 *
 * <pre>
 * | difference in whole words (25 bits) | the rest of it (6 bits) | again (1 bit) |
 * </pre>
 *
 * <p>The difference is modulo 2^31. The count of keys divides that, so sums of words wrap around by a mask.
 */
final class Diagonal {
    private Diagonal() {}

    /** @param again 1 or 0 */
    static int of(long parent, long child, int again) {
        return (int) (child - parent) << 1 | again;
    }

    static boolean isAgain(int diagonal) {
        return (diagonal & 1) == 1;
    }

    /** A parent in word {@code w} has its child in word {@code w + wordStep}, or in the next. */
    static int wordStep(int diagonal) {
        return diagonal >>> 7;
    }

    /** The children of a word's parents that lie {@link #wordStep} words on. */
    static long nearChildren(int diagonal, long parents) {
        return parents << shift(diagonal);
    }

    /** Those that lie one word further. */
    static long farChildren(int diagonal, long parents) {
        return parents >>> 1 >>> (63 - shift(diagonal));
    }

    /** The parents of a word's children that lie {@link #wordStep} words back. */
    static long nearParents(int diagonal, long children) {
        return children >>> shift(diagonal);
    }

    /** Those that lie one word further back. */
    static long farParents(int diagonal, long children) {
        return children << 1 << (63 - shift(diagonal));
    }

    private static int shift(int diagonal) {
        return (diagonal >>> 1) & 63;
    }
}
