package whowins.solve.sums;

import java.util.BitSet;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.PositionCounter;
import whowins.solve.ValueStore;
import whowins.solve.store.AdaptiveTable;
import whowins.solve.store.MoveStack;

/**
 * Values the parts of an impartial sum that any one part can end: the mex over the moves that neither lose at once nor let the
 * opponent win at once. Memoised depth-first search on one thread, O(moves). It gives up where a part repeats, or the parts or
 * their moves are too many.
 */
public final class SuddenDeathSearch implements ValueStore, MoveSink {
    /** In place of a Grundy value: an ending holds in this part. */
    public static final long ENDED = -1;

    /** Likewise: the mover can end the game in this part, and win by it. */
    public static final long WINS_AT_ONCE = -2;

    public static final long GIVEN_UP = -3;

    private static final int MOST_LEAVES = 50_000;
    private static final int MOST_PARTS = 2_000_000;
    /** How many parts the moves on the path of the search may leave in all. */
    private static final int MOST_HELD = 4_000_000;

    private final GameGraph graph;
    private final boolean endingWins;
    private final PositionCounter counter;
    private final AdaptiveTable store;
    /** The parts that each move leaves, flagged, and then an entry that is not. */
    private final MoveStack leaves = new MoveStack();
    /** For each part on the path: its key, where its leaves start, and the next of them to value. */
    private final MoveStack path = new MoveStack();

    private final BitSet reached = new BitSet();
    private int start;
    private long work;

    /** @param endingWins whether the player who ends the game wins */
    public SuddenDeathSearch(GameGraph graph, Meter meter, boolean endingWins) {
        this.graph = graph;
        this.endingWins = endingWins;
        counter = new PositionCounter(meter);
        store = new AdaptiveTable(graph.keyBits(), graph.isNumbered(), Byte.SIZE);
    }

    /** A Grundy value, or one of the constants. */
    public long value(long key) {
        path.size = 0;
        leaves.size = 0;
        boolean goesOn = known(key) != GIVEN_UP || enter(key);
        while (goesOn && path.size > 0) {
            int top = path.size - 1;
            int next = (int) path.codes[top];
            while (next < leaves.size
                    && (!leaves.flags[next] || (leaves.codes[next] = known(leaves.children[next])) != GIVEN_UP)) {
                next++;
            }
            path.codes[top] = next;
            if (next < leaves.size) {
                goesOn = enter(leaves.children[next]);
            } else {
                put(path.children[top], combined((int) path.gains[top]));
                leaves.size = (int) path.gains[--path.size];
            }
        }
        counter.report(store.size());
        return known(key);
    }

    /** False to give up. Brent's algorithm finds a part that repeats. */
    private boolean enter(long key) {
        if (graph.ending(key) != GameGraph.NO_ENDING) {
            put(key, ENDED);
            return true;
        } else if (path.size > 0 && path.children[Integer.highestOneBit(path.size) - 1] == key) {
            return false;
        }
        start = leaves.size;
        path.push(key, start, false);
        path.codes[path.size - 1] = start;
        graph.moves(key, this);
        work += leaves.size - start;
        counter.spend(1 + leaves.size - start, store.size());
        return leaves.size - start <= MOST_LEAVES && leaves.size <= MOST_HELD && store.size() <= MOST_PARTS;
    }

    private long combined(int from) {
        reached.clear();
        long xor = 0;
        boolean isSafe = true;
        for (int i = from; i < leaves.size; i++) {
            if (!leaves.flags[i]) {
                if (isSafe) {
                    reached.set((int) xor);
                }
                xor = 0;
                isSafe = true;
            } else if (leaves.codes[i] == ENDED && endingWins) {
                return WINS_AT_ONCE;
            } else {
                isSafe &= leaves.codes[i] >= 0;
                xor ^= leaves.codes[i];
            }
        }
        return reached.nextClearBit(0);
    }

    /** {@link #GIVEN_UP} while it is unknown. */
    private long known(long key) {
        return store.table().get(key) + GIVEN_UP;
    }

    private void put(long key, long value) {
        store.put(key, value - GIVEN_UP, work);
    }

    @Override
    public boolean move(long child, long gain, boolean again) {
        leaves.push(child, 0, true);
        return endMove();
    }

    @Override
    public boolean split(long[] parts, int count, long gain, boolean again) {
        for (int i = 0; i < count; i++) {
            leaves.push(parts[i], 0, true);
        }
        return endMove();
    }

    private boolean endMove() {
        leaves.push(0, 0, false);
        return leaves.size - start > MOST_LEAVES;
    }

    @Override
    public long positions() {
        return store.size();
    }

    @Override
    public long bytes() {
        return store.table().bytes();
    }

    @Override
    public String table() {
        return store.table().describe();
    }

    @Override
    public void release() {
        store.clear();
        counter.lower(0);
    }
}
