package whowins.solve.components;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.StepCounter;
import whowins.solve.CycleFound;
import whowins.solve.GameGraph;
import whowins.solve.ValueStore;
import whowins.solve.store.KeyIndex;

/**
 * Minimax over lists of longs in dictionary order, where a move may put one element in front of the value that follows it: an odd
 * gain {@code 2e + 1} stands for the element {@code e}. Values are hash-consed linked lists, so a position stores O(1), and a
 * comparison stops where two lists meet.
 */
public final class SuffixSearch extends ComponentSearch implements ValueStore {
    private static final int EMPTY = -1;

    private final StepCounter work;
    private final KeyIndex elements = new KeyIndex(Long.SIZE, false);
    /** Each list that is not empty: {@code | the id of its first element | the id of the rest (32 bits) |}. */
    private final KeyIndex lists = new KeyIndex(Long.SIZE, false);

    private int[] values = {};

    public SuffixSearch(GameGraph graph, Meter meter) {
        super(new NodeIndex(graph, meter), 0, false);
        work = new StepCounter(meter);
    }

    /** The result of best play; null if a position can repeat. */
    public long @Nullable [] value(long key, int mover) {
        int node = index.node(key, mover);
        try {
            if (!solveFrom(node)) {
                return null;
            }
        } catch (CycleFound cycle) {
            return null;
        }
        return IntStream.iterate(values[node], list -> list != EMPTY, this::rest)
                .mapToLong(this::first)
                .toArray();
    }

    @Override
    protected void grow(int length) {
        values = Arrays.copyOf(values, length);
    }

    @Override
    protected void end(int node, long key, int ending) {
        long[] result = (long[]) index.graph().ordinalResult(key, ending);
        values[node] = EMPTY;
        for (int i = result.length - 1; i >= 0; i--) {
            values[node] = prepended(result[i], values[node]);
        }
    }

    @Override
    protected void solve(Component members, boolean allowsEndlessPlay) {
        if (allowsEndlessPlay) {
            throw new CycleFound(new long[0]);
        }
        boolean maximises = members.maximises(0);
        int best = EMPTY;
        for (int move = 0; move < members.outcomes(); move++) {
            long gain = maximises ? members.gain(move) : -members.gain(move);
            int value = gain == 0 ? values[members.child(move)] : prepended(gain >> 1, values[members.child(move)]);
            best = move == 0 || isLater(value, best) == maximises ? value : best;
        }
        values[members.node(0)] = best;
    }

    private boolean isLater(int list, int other) {
        for (int a = list, b = other; a != b; a = rest(a), b = rest(b)) {
            work.spend(1);
            if (a == EMPTY || b == EMPTY) {
                return b == EMPTY;
            } else if (first(a) != first(b)) {
                return first(a) > first(b);
            }
        }
        return false;
    }

    private int prepended(long element, int list) {
        return lists.intern((long) elements.intern(element, 0) << Integer.SIZE | Integer.toUnsignedLong(list), 0);
    }

    private long first(int list) {
        return elements.key((int) (lists.key(list) >> Integer.SIZE));
    }

    private int rest(int list) {
        return (int) lists.key(list);
    }

    @Override
    public long positions() {
        return index.positions();
    }

    @Override
    public long bytes() {
        return index.bytes() + lists.bytes() + (long) (2 * Integer.BYTES + 1) * values.length;
    }

    @Override
    public String table() {
        return index.table();
    }

    @Override
    public void release() {
        index.release();
    }
}
