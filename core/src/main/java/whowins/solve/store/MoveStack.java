package whowins.solve.store;

import java.util.Arrays;

/** The pending moves of every position on a depth-first search's path, in parallel arrays. */
public final class MoveStack {
    private static final int MAX_LENGTH = 1 << 30;

    public long[] children = new long[8];
    public long[] gains = new long[8];

    /** The child's code, once it is known. */
    public long[] codes = new long[8];

    /** The same player moves again. In a Grundy search: the next entry is one more part of the same move. */
    public boolean[] flags = new boolean[8];

    public int size;

    /** The next length of a stack's arrays. */
    public static int doubled(int length) {
        if (length >= MAX_LENGTH) {
            throw new OutOfMemoryError("a line of play is too long");
        }
        return 2 * length;
    }

    public void push(long child, long gain, boolean flag) {
        int at = size;
        if (at == flags.length) {
            grow();
        }
        children[at] = child;
        gains[at] = gain;
        flags[at] = flag;
        size = at + 1;
    }

    /** Pushes a pseudo-move that stands for the moves already valued. */
    public void pushKnown(long code, boolean flag) {
        push(0, 0, flag);
        codes[size - 1] = code;
    }

    public void copy(int from, int to) {
        children[to] = children[from];
        gains[to] = gains[from];
        codes[to] = codes[from];
        flags[to] = flags[from];
    }

    /** How many moves of a range have no code yet. */
    public int unknown(int from, int to) {
        int count = 0;
        for (int i = from; i < to; i++) {
            count += codes[i] == TranspositionTable.UNKNOWN ? 1 : 0;
        }
        return count;
    }

    /** Moves an entry that has no code to the top. O(entries above it). */
    public void putLast(int entry) {
        push(children[entry], gains[entry], flags[entry]);
        codes[size - 1] = TranspositionTable.UNKNOWN;
        for (int i = entry + 1; i < size; i++) {
            copy(i, i - 1);
        }
        size--;
    }

    private void grow() {
        int length = doubled(size);
        children = Arrays.copyOf(children, length);
        gains = Arrays.copyOf(gains, length);
        codes = Arrays.copyOf(codes, length);
        flags = Arrays.copyOf(flags, length);
    }
}
