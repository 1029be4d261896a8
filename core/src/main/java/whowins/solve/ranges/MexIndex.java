package whowins.solve.ranges;

import java.util.Arrays;
import java.util.function.LongToIntFunction;
import whowins.solve.store.MoveStack;

/**
 * Finds the values that are missing from a range of a sequence, in O(log values), where the range has an end in common with the
 * stretch that is indexed. For each value it keeps the outermost occurrence on either side, in a tree of minima, and links each
 * occurrence to its neighbours, so that the stretch can grow and shrink at both ends.
 *
 * <p>Side 1 is the high end. On side 0 every index is negated, so that outermost means greatest on both.
 */
final class MexIndex {
    /** In place of a value: nothing is at this index. */
    static final int BLANK = -1;

    private static final long NONE = Long.MIN_VALUE;

    /** The outermost index of the stretch on each side. */
    private final long[] ends = {0, -1};

    private final long[][] trees = {{NONE, NONE}, {NONE, NONE}};
    /** Ring buffers by index: the value, and on each side the next occurrence inwards. */
    private int[] values = new int[16];

    private final long[][] links = new long[2][16];
    private int side;
    /** The inner end of the range, as seen from {@link #side}. */
    private long limit;

    /** Chooses the range. O(log values) for each index by which the stretch must move; returns their count. */
    long select(long low, long high, LongToIntFunction valueAt) {
        long[] wanted = {-low, high};
        long moved = 0;
        if (low > ends[1] + 1 || high < -ends[0] - 1) {
            moved += clear();
            ends[0] = -low;
            ends[1] = low - 1;
        }
        for (int end = 0; end < 2; end++) {
            for (; ends[end] < wanted[end]; moved++) {
                push(end, valueAt.applyAsInt(signed(end, ends[end] + 1)));
            }
        }
        side = ends[1] - wanted[1] <= ends[0] - wanted[0] ? 1 : 0;
        for (; ends[side] > wanted[side]; moved++) {
            pop(side);
        }
        limit = -wanted[1 - side];
        return moved;
    }

    /** Returns how many indices it had. */
    long clear() {
        long count = ends[0] + ends[1] + 1;
        for (long i = 0; i < count; i++) {
            pop(1);
        }
        return count;
    }

    /** The least value from this one on that the range lacks. */
    int nextMissing(int value) {
        long[] tree = trees[side];
        int leaves = tree.length / 2;
        if (value >= leaves) {
            return value;
        }
        int node = leaves + value;
        while (tree[node] >= limit) {
            node = (node + 1) >> Integer.numberOfTrailingZeros(node + 1);
            if (node == 1) {
                return leaves;
            }
        }
        while (node < leaves) {
            node = tree[2 * node] < limit ? 2 * node : 2 * node + 1;
        }
        return node - leaves;
    }

    private void push(int end, int value) {
        if (ends[0] + ends[1] + 1 == values.length) {
            growRing();
        }
        long index = ++ends[end];
        int slot = slot(end, index);
        values[slot] = value;
        if (value != BLANK) {
            long inner = outermost(end, value);
            links[end][slot] = inner;
            links[1 - end][slot] = NONE;
            set(end, value, index);
            link(1 - end, value, inner, -index);
        }
    }

    private void pop(int end) {
        int slot = slot(end, ends[end]--);
        if (values[slot] != BLANK) {
            set(end, values[slot], links[end][slot]);
            link(1 - end, values[slot], links[end][slot], NONE);
        }
    }

    /** Seen from this side, what comes after an occurrence, which is given as from the other side; after none, the outermost. */
    private void link(int end, int value, long occurrence, long next) {
        if (occurrence == NONE) {
            set(end, value, next);
        } else {
            links[end][slot(1 - end, occurrence)] = next;
        }
    }

    private long outermost(int end, int value) {
        return value < trees[end].length / 2 ? trees[end][trees[end].length / 2 + value] : NONE;
    }

    private void set(int end, int value, long index) {
        if (value >= trees[end].length / 2) {
            growTree(end, MoveStack.doubled(Integer.highestOneBit(value)));
        }
        long[] tree = trees[end];
        int node = tree.length / 2 + value;
        for (tree[node] = index; node > 1; node /= 2) {
            tree[node / 2] = Math.min(tree[node], tree[node ^ 1]);
        }
    }

    private void growTree(int end, int leaves) {
        long[] tree = new long[MoveStack.doubled(leaves)];
        Arrays.fill(tree, NONE);
        System.arraycopy(trees[end], trees[end].length / 2, tree, leaves, trees[end].length / 2);
        for (int node = leaves - 1; node > 0; node--) {
            tree[node] = Math.min(tree[2 * node], tree[2 * node + 1]);
        }
        trees[end] = tree;
    }

    /** A ring of twice the length has each slot in one of its two copies. */
    private void growRing() {
        int length = values.length;
        values = Arrays.copyOf(values, MoveStack.doubled(length));
        System.arraycopy(values, 0, values, length, length);
        for (int end = 0; end < 2; end++) {
            links[end] = Arrays.copyOf(links[end], 2 * length);
            System.arraycopy(links[end], 0, links[end], length, length);
        }
    }

    private int slot(int end, long index) {
        return (int) signed(end, index) & (values.length - 1);
    }

    private static long signed(int end, long index) {
        return end == 0 ? -index : index;
    }
}
