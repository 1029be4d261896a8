package whowins.formula.learn;

import java.util.BitSet;
import java.util.function.IntPredicate;

/** Sets of examples, as bits in a fixed number of words. */
final class ExampleSets {
    static final int WORDS = 8;
    static final int MOST = 64 * WORDS;

    private ExampleSets() {}

    static long[] where(int count, IntPredicate holds) {
        long[] rows = new long[WORDS];
        for (int i = 0; i < count; i++) {
            rows[i >> 6] |= holds.test(i) ? 1L << i : 0;
        }
        return rows;
    }

    /** The rows of the first set that are in the second, or those that are not. */
    static long[] within(long[] rows, long[] other, boolean inside) {
        long[] both = new long[WORDS];
        for (int w = 0; w < WORDS; w++) {
            both[w] = rows[w] & (inside ? other[w] : ~other[w]);
        }
        return both;
    }

    static int count(long[] rows) {
        int count = 0;
        for (long word : rows) {
            count += Long.bitCount(word);
        }
        return count;
    }

    static int[] list(long[] rows) {
        return BitSet.valueOf(rows).stream().toArray();
    }

    static long fingerprint(long[] rows) {
        long hash = 0;
        for (long word : rows) {
            hash = (hash + word + 1) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return hash;
    }
}
