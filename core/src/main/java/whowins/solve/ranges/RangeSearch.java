package whowins.solve.ranges;

import java.util.Arrays;
import whowins.base.Meter;
import whowins.solve.CycleFound;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.Recurrence;
import whowins.solve.SearchEntries;
import whowins.solve.TableEntries;
import whowins.solve.TableSearch;
import whowins.solve.store.AdaptiveTable;
import whowins.solve.store.MoveStack;
import whowins.solve.store.TranspositionTable;

/**
 * Memoised depth-first search in which a range of moves costs O(1), amortised. Each ray of {@link PendingMoves} keeps a fold of the
 * values along it so far, which is extended only as far as some position needs. On one thread. Throws {@link CycleFound} when a
 * position repeats.
 */
public abstract class RangeSearch implements TableSearch {
    /** The fold of no move. */
    static final long NONE = Long.MIN_VALUE;

    private static final long WORK_PER_POSITION = 2;

    /** From this depth on, doubling the path takes gigabytes of new memory, which costs more than the moves do. */
    private static final int DEEP = 1 << 22;

    private static final long WORK_PER_DEEP_FRAME = 20;

    final GameGraph graph;
    final AdaptiveTable store;
    final PendingMoves moves;

    private final Recurrence recurrence;
    private final PositionCounter counter;
    /** By family times 2, plus 1 for a positive stride. */
    private RayTable[] rays = {};

    private long work;
    // The path: each position's key, where its moves start, the next of them, and the fold of those before that.
    private long[] keys = new long[8];
    private int[] starts = new int[8];
    private int[] cursors = new int[8];
    private long[] folds = new long[8];
    private int depth;

    RangeSearch(GameGraph graph, Meter meter, Recurrence recurrence) {
        this.graph = graph;
        this.recurrence = recurrence;
        store = new AdaptiveTable(graph.keyBits(), false, recurrence.leastCodeBits);
        moves = new PendingMoves(graph, recurrence == Recurrence.OUTCOME);
        counter = new PositionCounter(meter);
    }

    final long decode(long code) {
        return recurrence.decode(code);
    }

    /** The value of a position with this ending, or with no move. */
    abstract long valueAtEnd(long key, int ending);

    /** Adds the worth of the move at this index of a ray to its words. */
    abstract void extend(long[] words, int ray, int index, long worth);

    /** The greatest worth among the first moves of a ray that are covered, or {@link #NONE}. */
    abstract long best(long[] words, int ray, long count);

    /** Whether no other move can be better than one of this worth. */
    boolean isDecisive(long worth) {
        return false;
    }

    /** The value of a position whose moves, from this index of {@link #moves} on, all lead to stored positions. */
    long finish(int start, long best) {
        return best;
    }

    @Override
    public final long value(long key) {
        if (store.table().get(key) == TranspositionTable.UNKNOWN) {
            depth = 0;
            moves.size = 0;
            for (enter(key); depth > 0; ) {
                advance(depth - 1);
            }
            counter.report(store.size());
        }
        return decode(store.table().get(key));
    }

    /** Finds a cycle by Brent's algorithm: a search that enters one keeps going round it. */
    private void enter(long key) {
        if (depth > 0 && keys[Integer.highestOneBit(depth) - 1] == key) {
            int from = depth - 1;
            while (keys[from] != key) {
                from--;
            }
            throw new CycleFound(Arrays.copyOfRange(keys, from, depth));
        }
        int ending = graph.hasEndings() ? graph.ending(key) : GameGraph.NO_ENDING;
        if (ending != GameGraph.NO_ENDING) {
            store.put(key, recurrence.encode(valueAtEnd(key, ending)), work);
            return;
        }
        if (depth == folds.length) {
            counter.spend(depth < DEEP ? 0 : WORK_PER_DEEP_FRAME * depth);
            int length = MoveStack.doubled(depth);
            keys = Arrays.copyOf(keys, length);
            starts = Arrays.copyOf(starts, length);
            cursors = Arrays.copyOf(cursors, length);
            folds = Arrays.copyOf(folds, length);
        }
        int start = moves.size;
        moves.addMovesOf(key);
        spend(WORK_PER_POSITION + moves.size - start);
        keys[depth] = key;
        starts[depth] = start;
        cursors[depth] = start;
        folds[depth++] = knownCutoff(start);
    }

    /** A decisive move among those that are valued already saves every descent. */
    private long knownCutoff(int start) {
        for (int move = start; isDecisive(1) && move < moves.size; move++) {
            long worth = NONE;
            if (moves.families[move] >= 0) {
                RayTable table = rays(move);
                int ray = table.find(moves.anchors[move]);
                worth = best(table.words, ray, moves.counts[move]);
                // A ray that is folded to the end need not be looked up again.
                if ((int) table.words[ray] >= moves.counts[move] && !isDecisive(worth)) {
                    moves.families[move] = PendingMoves.SETTLED;
                    moves.gains[move] = worth;
                }
            } else {
                long code = store.table().get(moves.anchors[move]);
                worth = code == TranspositionTable.UNKNOWN ? NONE : worth(code, moves.gains[move], move);
            }
            if (isDecisive(worth)) {
                return worth;
            }
        }
        return NONE;
    }

    /** Descends into the frame's next unknown child, or finishes the frame. */
    private void advance(int frame) {
        for (; cursors[frame] < moves.size && !isDecisive(folds[frame]); cursors[frame]++) {
            int move = cursors[frame];
            long worth = moves.gains[move];
            if (moves.families[move] >= 0) {
                RayTable table = rays(move);
                int ray = table.find(moves.anchors[move]);
                long[] words = table.words;
                if (!cover(words, ray, move)) {
                    return;
                }
                long best = best(words, ray, moves.counts[move]);
                worth = best == NONE ? NONE : -Math.negateExact(Math.addExact(worth, best));
            } else if (moves.families[move] != PendingMoves.SETTLED) {
                long code = store.table().get(moves.anchors[move]);
                if (code == TranspositionTable.UNKNOWN) {
                    enter(moves.anchors[move]);
                    return;
                }
                worth = worth(code, worth, move);
            }
            folds[frame] = Math.max(folds[frame], worth);
        }
        long value = finish(starts[frame], folds[frame]);
        store.put(
                keys[frame],
                recurrence.encode(value == NONE ? valueAtEnd(keys[frame], GameGraph.NO_ENDING) : value),
                work);
        moves.size = starts[frame];
        depth--;
    }

    /** Extends the ray as far as the move needs; false if it had to descend first. */
    private boolean cover(long[] words, int ray, int move) {
        long count = moves.counts[move];
        for (int index = (int) words[ray];
                index < count && !(isDecisive(1) && isDecisive(best(words, ray, count)));
                index++) {
            if (index == Integer.MAX_VALUE - 1) {
                throw new OutOfMemoryError("a range is too long");
            }
            long child = moves.anchors[move] + index * moves.strides[move];
            long arrival = graph.arrival(child, moves.families[move]);
            if (arrival != GameGraph.NO_MOVE) {
                long code = store.table().get(child);
                if (code == TranspositionTable.UNKNOWN) {
                    enter(child);
                    return false;
                }
                extend(words, ray, index, worth(code, arrival, move));
            }
            words[ray]++;
            spend(1);
        }
        return true;
    }

    private long worth(long code, long gain, int move) {
        long worth = moves.agains[move] ? Math.addExact(gain, decode(code)) : Math.subtractExact(gain, decode(code));
        // The least long stands for no move, and its negation would overflow in any case.
        return -Math.negateExact(worth);
    }

    private RayTable rays(int move) {
        int index = 2 * moves.families[move] + (moves.strides[move] > 0 ? 1 : 0);
        while (index >= rays.length) {
            rays = Arrays.copyOf(rays, rays.length + 1);
            rays[rays.length - 1] = new RayTable();
        }
        return rays[index];
    }

    /** A line of play that never ends stores nothing, and must still meet the limit. */
    final void spend(long steps) {
        work += steps;
        counter.spend(steps, Math.max(store.size(), depth / 3));
    }

    @Override
    public final boolean foldsRanges() {
        return true;
    }

    @Override
    public final void keepToOneThread() {}

    @Override
    public final boolean hasReachedSharing() {
        return false;
    }

    @Override
    public final AdaptiveTable store() {
        return store;
    }

    @Override
    public final PositionCounter counter() {
        return counter;
    }

    @Override
    public final long positions() {
        return store.size();
    }

    @Override
    public long bytes() {
        return store.table().bytes()
                + Arrays.stream(rays)
                        .mapToLong(table -> (long) Long.BYTES * table.words.length)
                        .sum();
    }

    @Override
    public final String table() {
        return store.table().describe();
    }

    @Override
    public final TableEntries entries() {
        return new SearchEntries(this, recurrence, () -> {});
    }

    @Override
    public void release() {
        store.clear();
        rays = new RayTable[0];
        counter.lower(0);
    }
}
