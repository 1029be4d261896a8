package whowins.solve.sums;

import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.StepCounter;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.store.SequenceInterner;

/**
 * A disjunctive sum as one game, for when the Sprague-Grundy theorem does not apply. A position is a multiset (bag) of
 * parts, and a move acts on one of them. An ending holds when it holds for any part. Each move costs O(parts).
 *
 * <pre>
 * key   | the interned bag's id | mover (1 bit, if parts have one) |
 * </pre>
 */
public final class SumGraph implements GameGraph {
    /** A part of a new bag is merged, hashed and compared. */
    private static final long STEPS_PER_PART = 4;

    private final GameGraph part;
    private final boolean dropDeadParts;
    private final int moverBits;
    private final PartCache parts;
    private final StepCounter work;

    /** Each bag as its parts' ids, ascending. */
    private final SequenceInterner bags = new SequenceInterner();

    private long[] bag = new long[8];

    /** The bag whose moves are being given, apart from {@link #bag} since a sink may ask about other positions. */
    private long[] parent = new long[8];

    private long[] child = new long[8];

    /**
     * @param dropDeadParts whether bags leave out the parts in which neither player has a move or an ending
     * @param watcher receives, at each poll, the key of the part that was met last; it may throw
     */
    public SumGraph(GameGraph part, Meter meter, boolean dropDeadParts, LongConsumer watcher) {
        this.part = part;
        this.dropDeadParts = dropDeadParts;
        moverBits = part.hasMoverBit() ? 1 : 0;
        parts = new PartCache(part, meter);
        work = new StepCounter(meter) {
            @Override
            protected void poll() {

                if (parts.size() > 0) {
                    watcher.accept(parts.key(parts.size() - 1, 0));
                }
            }
        };
    }

    /** The position with these parts, whose own mover bits are ignored. The mover is 0 for first. */
    public long key(long[] partKeys, int mover) {
        long[] ids = new long[partKeys.length];
        int count = 0;
        for (long partKey : partKeys) {
            work.spend(1);
            int id = parts.idOf(partKey);
            if (isKept(id)) {
                ids[count++] = id;
            }
        }
        Arrays.sort(ids, 0, count);
        return keyOf(ids, count, mover);
    }

    /** The keys of a position's parts, with its mover, in the order of the part graph's {@link #compare}. */
    public long[] parts(long key) {
        return Arrays.stream(sortedParts(key)).mapToLong(Long::longValue).toArray();
    }

    private Long[] sortedParts(long key) {
        int count = load(key);
        Long[] keys = new Long[count];
        for (int i = 0; i < count; i++) {
            keys[i] = parts.key((int) bag[i], moverOf(key));
        }
        Arrays.sort(keys, part::compare);
        return keys;
    }

    @Override
    public int keyBits() {
        return Integer.SIZE;
    }

    @Override
    public boolean isNumbered() {
        return true;
    }

    @Override
    public boolean hasMoverBit() {
        return moverBits == 1;
    }

    @Override
    public boolean hasEndings() {
        return part.hasEndings();
    }

    @Override
    public int ending(long key) {
        int first = NO_ENDING;
        for (int i = hasEndings() ? load(key) - 1 : -1; i >= 0; i--) {
            int ending = parts.ending((int) bag[i], moverOf(key));
            if (ending != NO_ENDING && (first == NO_ENDING || ending < first)) {
                first = ending;
            }
        }
        return first;
    }

    @Override
    public long result(long key, int ending) {
        return part.result(decidingPart(key, ending), ending);
    }

    @Override
    public Object ordinalResult(long key, int ending) {
        return part.ordinalResult(decidingPart(key, ending), ending);
    }

    /** Of the parts that have this ending, the least decides. With no ending, it is a key that holds just the mover. */
    private long decidingPart(long key, int ending) {
        int mover = moverOf(key);
        if (ending == NO_ENDING) {
            return mover;
        }
        long least = 0;
        boolean found = false;
        for (int i = load(key) - 1; i >= 0; i--) {
            if (parts.ending((int) bag[i], mover) == ending) {
                long partKey = parts.key((int) bag[i], mover);
                least = !found || (partKey != least && part.compare(partKey, least) < 0) ? partKey : least;
                found = true;
            }
        }
        return least;
    }

    @Override
    public void moves(long key, MoveSink sink) {
        int mover = moverOf(key);
        int count = load(key);
        long[] loaded = bag;
        bag = parent;
        parent = loaded;
        for (int moved = 0; moved < count; moved++) {
            if (moved > 0 && parent[moved] == parent[moved - 1]) {
                continue;
            }
            long[] moves = parts.moves((int) parent[moved], mover);
            for (int at = 0; at < moves.length; ) {
                if (moves[at] < 0) {
                    sink.outcome(moves[at + 1], moves[at] == PartCache.FIRST_OUTCOME);
                    at += 2;
                }
                boolean again = (moves[at] & 1) == 1;
                int end = at + 2 + (int) (moves[at] >> 1);
                int length = replace(count, moved, moves, at + 2, end);
                if (sink.move(keyOf(child, length, again ? mover : 1 - mover), moves[at + 1], again)) {
                    return;
                }
                at = end;
            }
        }
    }

    @Override
    public int compare(long a, long b) {
        int order = Arrays.compare(sortedParts(a & ~moverBits), sortedParts(b & ~moverBits), part::compare);
        return order != 0 ? order : moverOf(a) - moverOf(b);
    }

    @Override
    public @Nullable GameGraph fork() {
        return null;
    }

    private boolean isKept(int id) {
        return !dropDeadParts || !parts.isDead(id);
    }

    private int moverOf(long key) {
        return (int) key & moverBits;
    }

    private long keyOf(long[] ids, int count, int mover) {
        work.spend(STEPS_PER_PART * count + bags.stepsPerCall());
        return (long) bags.intern(ids, count) << moverBits | (mover & moverBits);
    }

    /** Reads a position into {@link #bag}, and returns its count of parts. */
    private int load(long key) {
        int id = (int) (key >>> moverBits);
        int count = bags.length(id);
        work.spend(count);
        if (count > bag.length) {
            bag = new long[2 * count];
        }
        return bags.read(id, bag);
    }

    /** Merges the parent, less one part, with a range of new parts into {@link #child}, and returns the count. */
    private int replace(int count, int moved, long[] added, int from, int to) {
        if (count + to - from > child.length) {
            child = new long[2 * (count + to - from)];
        }
        int length = 0;
        for (int old = 0, next = from; old < count || next < to; ) {
            if (old == moved) {
                old++;
            } else if (next == to || (old < count && parent[old] <= added[next])) {
                child[length++] = parent[old++];
            } else {
                long id = added[next++];
                if (isKept((int) id)) {
                    child[length++] = id;
                }
            }
        }
        return length;
    }
}
