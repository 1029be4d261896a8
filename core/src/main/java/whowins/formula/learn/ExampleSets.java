package whowins.formula.learn;

import java.util.function.IntPredicate;

/** Sets of examples, as bits. */
final class ExampleSets {
    private ExampleSets() {}

    static int words(int count) {
        return (count + Long.SIZE - 1) / Long.SIZE;
    }

    static long[] where(int count, IntPredicate holds) {
        long[] rows = new long[words(count)];
        for (int i = 0; i < count; i++) {
            rows[i >> 6] |= holds.test(i) ? 1L << i : 0;
        }
        return rows;
    }

    /** The rows of the first set that are in the second, or those that are not. */
    static long[] within(long[] rows, long[] other, boolean inside) {
        long[] both = new long[rows.length];
        for (int w = 0; w < both.length; w++) {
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
        int[] listed = new int[count(rows)];
        int at = 0;
        for (int w = 0; w < rows.length; w++) {
            for (long bits = rows[w]; bits != 0; bits &= bits - 1) {
                listed[at++] = Long.SIZE * w + Long.numberOfTrailingZeros(bits);
            }
        }
        return listed;
    }

    static long fingerprint(long[] rows) {
        long hash = 0;
        for (long word : rows) {
            hash = mix(hash, word);
        }
        return hash;
    }

    static long mix(long hash, long value) {
        long product = (hash + value + 1) * 0x9E3779B97F4A7C15L;
        return product ^ (product >>> 29);
    }
}
