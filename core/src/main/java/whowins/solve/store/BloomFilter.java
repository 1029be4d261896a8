package whowins.solve.store;

/**
 * A blocked Bloom filter of the keys that have a given code in a table. A key sets two bits of one word, so a query is
 * one load. It takes at most 1/32 of the table's size, to stay in the cache.
 */
public final class BloomFilter implements TranspositionTable.Visitor {
    private static final int MOST_KEYS_PER_WORD = 5;

    private final long[] words;
    private final int shift;
    private final long code;
    private long count;

    public BloomFilter(TranspositionTable table, long code) {
        int wordBits = TranspositionTable.bitLength(table.bytes() / Long.BYTES) - 6;
        words = new long[1 << wordBits];
        shift = Long.SIZE - wordBits;
        this.code = code;
        table.forEach(this);
    }

    @Override
    public void visit(long key, long itsCode) {
        if (itsCode == code) {
            count++;
            long hash = hash(key);
            words[(int) (hash >>> shift)] |= bits(hash);
        }
    }

    /** Whether it rules out enough keys to be worth asking. */
    public boolean isSelective() {
        return count <= (long) MOST_KEYS_PER_WORD * words.length;
    }

    public boolean mayHave(long key) {
        long hash = hash(key);
        return (bits(hash) & ~words[(int) (hash >>> shift)]) == 0;
    }

    private static long hash(long key) {
        return (key ^ key >>> 29) * 0x9E3779B97F4A7C15L;
    }

    private static long bits(long hash) {
        return 1L << (hash >>> 36) | 1L << (hash >>> 30);
    }
}
