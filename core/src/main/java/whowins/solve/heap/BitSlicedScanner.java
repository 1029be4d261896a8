package whowins.solve.heap;

import java.util.Arrays;

/**
 * Scans all the splits of a total for one value by bit slicing: 64 splits to a word, and several words to a vector
 * instruction. A stretch costs O(planes) word operations for each 64 splits.
 *
 * <p>Each bit of the values has a plane of its own. With w words across, these two words face each other in the splits
 * of total t, for each i below w:
 *
 * <pre>
 * bit              0        1            2            ...  63
 * rising[i]        1+i      1+i+w        1+i+2w            the smaller sides
 * falling[t-1-i]   t-1-i    t-1-i-w      t-1-i-2w          the larger sides
 * </pre>
 *
 * So the next total needs no shift, only the next falling word. The JIT turns a loop into vector code only when all its
 * arrays go by one index, so the words are cut into stretches, and the falling ones are stored backwards and copied.
 */
final class BitSlicedScanner {
    private static final int LONGEST_STRETCH = 256;
    private static final long[] ZEROS = new long[LONGEST_STRETCH];

    private final int planes;
    private final int length;
    private final int width;
    private final int lastTotal;

    /** By stretch, plane and word. */
    private final long[][][] rising;

    /** The xor of the two sides, likewise, and for which total each stretch has it. */
    private final long[][][] splits;

    private final int[] splitsOf;

    /** By stretch, the splits that agree with a value above its low six bits, and which word of values that is. */
    private final long[][] inWord;

    private final int[] wordOf;

    /** By plane, then by {@code lastTotal - heap}; it is filled for the heaps below {@link #nextHeap}. */
    private final long[][] falling;

    private final long[] matches;
    private int nextHeap;

    /** For the totals from {@code first} to {@code last} at least, which is at most half as large again. */
    BitSlicedScanner(char[] values, int planes, int first, int last) {
        this.planes = planes;
        long wanted = Math.max(last, first + first / 8L) / 128 + 1;
        int stretches = (int) ((wanted - 1) / LONGEST_STRETCH + 1);
        length = (int) ((wanted - 1) / stretches + 1);
        width = stretches * length;
        lastTotal = (int) Math.min(GrundySequence.MAX_SIZE, 128L * width);
        rising = new long[stretches][planes][length];
        splits = new long[stretches][planes][length];
        splitsOf = new int[stretches];
        inWord = new long[stretches][length];
        wordOf = new int[stretches];
        falling = new long[planes][lastTotal - (first - width) + 1];
        matches = new long[length];
        nextHeap = first;
        for (int bit = 0; bit < Long.SIZE; bit++) {
            for (int i = 0; i < width; i++) {
                int side = 1 + i + bit * width;
                spread(values[side], rising[i / length], i % length, bit);
                spread(values[first - side], falling, lastTotal - (first - 1 - i), bit);
            }
        }
    }

    private static void spread(int value, long[][] planes, int word, int bit) {
        for (int rest = value; rest != 0; rest &= rest - 1) {
            planes[Integer.numberOfTrailingZeros(rest)][word] |= 1L << bit;
        }
    }

    /** About how many stretches there are for such a total. */
    static int stretchesNear(int total) {
        return total / 128 / LONGEST_STRETCH + 1;
    }

    boolean serves(int planesNeeded, int last) {
        return planesNeeded == planes && last <= lastTotal;
    }

    int stretches() {
        return splitsOf.length;
    }

    /** One side of a split in this stretch that has the value, or 0. Equal sides count. */
    int find(char[] values, int total, int stretch, int value) {
        long[][] xors = splits[stretch];
        if (splitsOf[stretch] != total) {
            extend(values, total);
            for (int plane = 0; plane < planes; plane++) {
                System.arraycopy(falling[plane], lastTotal - (total - 1) + stretch * length, xors[plane], 0, length);
                xor(xors[plane], rising[stretch][plane]);
            }
            splitsOf[stretch] = total;
            wordOf[stretch] = -1;
        }
        if (wordOf[stretch] != value >> 6) {
            wordOf[stretch] = value >> 6;
            Arrays.fill(inWord[stretch], -1);
            for (int plane = 6; plane < planes; plane += 3) {
                keepMatching(inWord[stretch], inWord[stretch], xors, plane, value);
            }
        }
        keepMatching(inWord[stretch], matches, xors, 3, value);
        keepMatching(matches, matches, xors, 0, value);
        int word = Arrays.mismatch(matches, 0, length, ZEROS, 0, length);
        return word < 0 ? 0 : 1 + stretch * length + word + Long.numberOfTrailingZeros(matches[word]) * width;
    }

    private void extend(char[] values, int total) {
        for (; nextHeap < total; nextHeap++) {
            int word = lastTotal - nextHeap;
            for (int plane = 0; plane < planes; plane++) {
                falling[plane][word] = falling[plane][word + width] << 1 | (values[nextHeap] >> plane & 1);
            }
        }
    }

    private static void xor(long[] into, long[] other) {
        for (int i = 0; i < into.length; i++) {
            into[i] ^= other[i];
        }
    }

    /** Keeps the splits that agree with the value in three planes from {@code plane} up, or in as many as there are. */
    private static void keepMatching(long[] from, long[] into, long[][] xors, int plane, int value) {
        int second = Math.min(plane + 1, xors.length - 1);
        int third = Math.min(plane + 2, xors.length - 1);
        long[] low = xors[plane];
        long[] middle = xors[second];
        long[] high = xors[third];
        long flipLow = (value >> plane & 1) - 1L;
        long flipMiddle = (value >> second & 1) - 1L;
        long flipHigh = (value >> third & 1) - 1L;
        for (int i = 0; i < into.length; i++) {
            into[i] = from[i] & (low[i] ^ flipLow) & (middle[i] ^ flipMiddle) & (high[i] ^ flipHigh);
        }
    }
}
