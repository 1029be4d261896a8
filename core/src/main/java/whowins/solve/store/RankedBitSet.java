package whowins.solve.store;

/**
 * A bit vector of keys with O(1) rank queries. Once it is sealed, a key's rank is its number: a minimal perfect hash,
 * at 1.5 bits for each possible key.
 */
public final class RankedBitSet {
    public static final int MAX_KEY_BITS = 31;

    /** Key {@code k} is bit {@code k % 64} of word {@code k / 64}. */
    public final long[] words;

    private int[] keysBefore = {};
    private int size;

    public RankedBitSet(int keyBits) {
        words = new long[1 << Math.max(0, keyBits - 6)];
    }

    /** Builds the rank directory. Call it once, after the last key is added. */
    public void seal() {
        keysBefore = new int[words.length];
        for (int word = 0; word < words.length; word++) {
            keysBefore[word] = size;
            size += Long.bitCount(words[word]);
        }
    }

    public int size() {
        return size;
    }

    public boolean contains(long key) {
        return (words[(int) (key >>> 6)] >>> key & 1) == 1;
    }

    /** The rank: how many keys of the set are less than this one. */
    public int numberOf(long key) {
        int word = (int) (key >>> 6);
        return keysBefore[word] + Long.bitCount(words[word] & (1L << key) - 1);
    }

    /** Select: the key that has this number. O(log keys). */
    public long keyOf(int number) {
        int word = 0;
        for (int step = words.length / 2; step > 0; step /= 2) {
            word += keysBefore[word + step] <= number ? step : 0;
        }
        long keys = words[word];
        for (int skipped = keysBefore[word]; skipped < number; skipped++) {
            keys &= keys - 1;
        }
        return (long) word << 6 | Long.numberOfTrailingZeros(keys);
    }

    /** Replaces the first so many keys by their numbers. */
    public void toNumbers(long[] keys, int count) {
        for (int i = 0; i < count; i++) {
            keys[i] = numberOf(keys[i]);
        }
    }

    public long bytes() {
        return (long) (Long.BYTES + Integer.BYTES) * words.length;
    }
}
