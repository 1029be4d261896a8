package whowins.solve.retrograde;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import whowins.solve.GameGraph;

/**
 * The moves of a {@link DenseForwardPass} as blocks of {@link Diagonal}s, by the word of their parents. A block takes 12
 * bytes, and holds up to 64 moves when neighbouring keys change alike. Threads may record different words together.
 */
final class ChildDiagonals {
    /** The blocks of one word. */
    static final class Row {
        private static final Row EMPTY = new Row(0, new int[0], new long[0]);

        /** The keys whose moves it holds. */
        final long recorded;

        final int[] diagonals;

        /** By block: the keys that have its move. */
        final long[] parents;

        private Row(long recorded, int[] diagonals, long[] parents) {
            this.recorded = recorded;
            this.diagonals = diagonals;
            this.parents = parents;
        }

        /** Writes how many distinct moves each of the 64 keys has. The counters are bit-sliced: O(blocks), not O(moves). */
        void countMoves(int[] counts) {
            long[] planes = new long[Integer.SIZE - Integer.numberOfLeadingZeros(parents.length)];
            for (long mask : parents) {
                long carry = mask;
                for (int plane = 0; carry != 0; plane++) {
                    planes[plane] ^= carry;
                    carry &= ~planes[plane];
                }
            }
            Arrays.fill(counts, 0);
            for (int plane = 0; plane < planes.length; plane++) {
                for (long keys = planes[plane]; keys != 0; keys &= keys - 1) {
                    counts[Long.numberOfTrailingZeros(keys)] |= 1 << plane;
                }
            }
        }
    }

    private final @Nullable Row[] rows;
    private final AtomicLong blocks = new AtomicLong();

    /** @param words a power of 2 */
    ChildDiagonals(int words) {
        rows = new Row[words];
    }

    long blocks() {
        return blocks.get();
    }

    Row row(int word) {
        Row row = rows[word];
        return row == null ? Row.EMPTY : row;
    }

    /**
     * Adds the moves of these keys of a word, and returns how many the graph gave. O(those moves + the row's blocks).
     * Overwrites {@code moves} and {@code table}.
     */
    long record(int word, long keys, GameGraph graph, SuccessorList moves, BlockTable table) {
        Row old = row(word);
        table.clear();
        for (int block = 0; block < old.diagonals.length; block++) {
            table.add(old.diagonals[block], old.parents[block]);
        }
        long count = 0;
        for (long left = keys; left != 0; left &= left - 1) {
            long key = WordScan.lowest(word, left);
            if (graph.ending(key) == GameGraph.NO_ENDING) {
                moves.clear();
                count += moves.addMoves(graph, key, 0);
                table.addMoves(key, moves);
            }
        }
        rows[word] = new Row(
                old.recorded | keys,
                Arrays.copyOf(table.diagonals, table.size),
                Arrays.copyOf(table.masks, table.size));
        blocks.addAndGet(table.size - old.diagonals.length);
        return count;
    }

    /**
     * Fills the table with masks of children: for each diagonal, those in the word {@link Diagonal#wordStep} on from this
     * one. Their parents lie in this word and the one before. Over all words, that gives each move once.
     */
    void alignToChildren(int word, BlockTable table) {
        table.clear();
        Row near = row(word);
        for (int block = 0; block < near.diagonals.length; block++) {
            table.add(near.diagonals[block], Diagonal.nearChildren(near.diagonals[block], near.parents[block]));
        }
        Row far = row((word - 1) & (rows.length - 1));
        for (int block = 0; block < far.diagonals.length; block++) {
            table.add(far.diagonals[block], Diagonal.farChildren(far.diagonals[block], far.parents[block]));
        }
    }
}
