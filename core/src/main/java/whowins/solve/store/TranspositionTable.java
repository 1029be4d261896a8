package whowins.solve.store;

/**
 * A map from keys to codes. A code is any unsigned long but 0, and a key's code never changes. Threads may read and put
 * at once, and a reader at worst misses a fresh entry. A table changes its shape only while one thread has it.
 */
public abstract class TranspositionTable {
    public static final long UNKNOWN = 0;

    /** What {@link #put} says when the key or the code needs a table of another shape. */
    public static final int NO_ROOM = -1;

    interface Visitor {
        void visit(long key, long code);
    }

    public abstract long get(long key);

    /** Looks up a range of keys, with their cache misses overlapped. */
    public abstract void getAll(long[] keys, long[] codes, int from, int to);

    /** Returns how many entries this added, 1 or 0, or else {@link #NO_ROOM}. */
    public abstract int put(long key, long code, boolean shared);

    /** How many entries it holds before it should grow. */
    public abstract long capacity();

    abstract void forEach(Visitor visitor);

    public abstract long bytes();

    public abstract String describe();

    static int bitLength(long word) {
        return Long.SIZE - Long.numberOfLeadingZeros(word);
    }
}
