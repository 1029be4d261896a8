package whowins.solve.dfs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import whowins.solve.store.DenseTable;
import whowins.solve.store.TranspositionTable;

/**
 * Marks the codes of a position's children, for their mex. The step is so short that every register counts: it records
 * only two misses, has a subclass for each cell width, and needs a cell for every key. Masking an index by the array's
 * length then changes nothing, and removes the JIT's range check.
 */
abstract class MexSweep extends DenseSweep {
    private static final int MISSES_NOTED = 2;

    private final int codes;

    /**
     * By code. The cell of {@link TranspositionTable#UNKNOWN} counts the misses, since the JIT would reload a field.
     */
    private int[] marks = {};

    private int mark;
    private long firstMissed;
    private long lastMissed;

    private MexSweep(int cellBits) {
        // The xor of some parts can be one more than a cell holds.
        codes = 2 << cellBits;
    }

    static @Nullable MexSweep forCells(int cellBits) {
        return cellBits == Byte.SIZE ? new OfBytes() : cellBits == Character.SIZE ? new OfChars() : null;
    }

    /** Takes the array to mark, whose length is a power of two, and returns it or a longer copy. */
    final int[] marksFor(int[] seen, int stamp) {
        marks = seen.length < codes ? Arrays.copyOf(seen, codes) : seen;
        mark = stamp;
        return marks;
    }

    abstract void read(DenseTable table);

    abstract int codeAt(int index);

    @Override
    final void open(DenseTable table) {
        read(table);
        marks[0] = 0;
        tolerance = Math.min(tolerance, MISSES_NOTED);
    }

    @Override
    public final boolean move(long child, long gain, boolean again) {
        int code = codeAt((int) child);
        if (code == TranspositionTable.UNKNOWN) {
            lastMissed = child;
            int earlier = marks[0]++;
            if (earlier == 0) {
                firstMissed = child;
            }
            return earlier >= tolerance;
        }
        marks[code & (marks.length - 1)] = mark;
        return false;
    }

    @Override
    public final boolean split(long[] parts, int count, long gain, boolean again) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            int code = codeAt((int) parts[i]);
            if (code == TranspositionTable.UNKNOWN) {
                // A split cannot be recorded as a miss, so it stops the sweep.
                firstMissed = parts[i];
                marks[0] = MISSES_NOTED + 1;
                return true;
            }
            sum ^= code - 1;
        }
        marks[sum + 1] = mark;
        return false;
    }

    /** Always true: with no move, the mex of the empty set is right too. */
    @Override
    final boolean close() {
        misses = marks[0];
        children[0] = firstMissed;
        children[1] = lastMissed;
        return true;
    }

    private static final class OfBytes extends MexSweep {
        private byte[] cells = DenseTable.EMPTY.bytes;

        OfBytes() {
            super(Byte.SIZE);
        }

        @Override
        void read(DenseTable table) {
            cells = table.bytes;
        }

        @Override
        int codeAt(int index) {
            return cells[index & (cells.length - 1)] & 0xff;
        }
    }

    private static final class OfChars extends MexSweep {
        private char[] cells = DenseTable.EMPTY.chars;

        OfChars() {
            super(Character.SIZE);
        }

        @Override
        void read(DenseTable table) {
            cells = table.chars;
        }

        @Override
        int codeAt(int index) {
            return cells[index & (cells.length - 1)];
        }
    }
}
