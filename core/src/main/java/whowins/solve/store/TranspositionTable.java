package whowins.solve.store;

/**
 * A map from keys to codes. A code is a value encoded as an unsigned long other than 0. Entries are never changed or
 * evicted. Threads may get and put concurrently, and a reader at worst misses a new entry. Resizing needs exclusive
 * access.
 */
public abstract class TranspositionTable {
    public static final long UNKNOWN = 0;

    /** What {@link #put} returns when the key or the code needs a larger table. */
    public static final int NO_ROOM = -1;

    public interface Visitor {
        void visit(long key, long code);
    }

    public abstract long get(long key);

    /** Looks up a range of keys, with their cache misses overlapped. */
    public abstract void getAll(long[] keys, long[] codes, int from, int to);

    /** Returns how many entries this added, 1 or 0, or else {@link #NO_ROOM}. */
    public abstract int put(long key, long code, boolean shared);

    /** How many entries it holds before it should grow. */
    public abstract long capacity();

    public abstract void forEach(Visitor visitor);

    public abstract long bytes();

    public abstract String describe();

    static int bitLength(long word) {
        return Long.SIZE - Long.numberOfLeadingZeros(word);
    }
}
