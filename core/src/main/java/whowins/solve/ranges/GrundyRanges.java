package whowins.solve.ranges;

import java.util.ArrayList;
import java.util.Arrays;
import whowins.solve.GameGraph;
import java.util.List;
import whowins.base.Meter;
import whowins.solve.store.MoveStack;

/**
 * Sprague-Grundy values by a sliding mex. A multiset holds the values along the rays of the position that was finished last, and
 * for the next one only the keys that enter and leave them are counted. That is O(1) a position where the ends of the ranges move
 * slowly along one line, and never more than twice the moves.
 */
public final class GrundyRanges extends RangeSearch {
    /** The keys that one ray has put into the multiset. */
    private static final class Counted {
        int family;
        long anchor;
        long stride;
        long count;
    }

    private final List<Counted> counted = new ArrayList<>();
    private int[] occurrences = new int[Long.SIZE];
    /** A bit for each value that occurs, and one for each full word of those. */
    private long[] present = new long[1];

    private long[] full = new long[1];
    /** False while a change is under way, so that one which throws leaves nothing to be trusted. */
    private boolean isConsistent = true;

    public GrundyRanges(GameGraph graph, Meter meter) {
        super(graph, meter, Byte.SIZE);
    }

    @Override
    long encode(long value) {
        return value + 1;
    }

    @Override
    long decode(long code) {
        return code - 1;
    }

    @Override
    long valueAtEnd(long key, int ending) {
        return 0;
    }

    /** A ray only records how far its positions are known. */
    @Override
    void extend(long[] words, int ray, int index, long worth) {}

    @Override
    long best(long[] words, int ray, long count) {
        return NONE;
    }

    @Override
    long finish(int start, long best) {
        if (!isConsistent) {
            forget();
        }
        isConsistent = false;
        int rays = 0;
        for (int move = start; move < moves.size; move++) {
            if (moves.families[move] >= 0) {
                slide(rays++, move);
            }
        }
        while (rays < counted.size()) {
            resize(counted.get(rays++), 0);
        }
        countSingles(start, 1);
        long mex = mex();
        countSingles(start, -1);
        isConsistent = true;
        return mex;
    }

    private void slide(int index, int move) {
        if (index == counted.size()) {
            counted.add(new Counted());
        }
        Counted ray = counted.get(index);
        if (ray.family != moves.families[move] || ray.anchor != moves.anchors[move] || ray.stride != moves.strides[move]) {
            resize(ray, 0);
            ray.family = moves.families[move];
            ray.anchor = moves.anchors[move];
            ray.stride = moves.strides[move];
        }
        resize(ray, moves.counts[move]);
    }

    private void resize(Counted ray, long count) {
        while (ray.count != count) {
            int change = ray.count < count ? 1 : -1;
            long key = ray.anchor + (change > 0 ? ray.count++ : --ray.count) * ray.stride;
            if (graph.arrival(key, ray.family) != GameGraph.NO_MOVE) {
                add(valueOf(key), change);
            }
            spend(1);
        }
    }

    private void countSingles(int start, int change) {
        int xor = 0;
        for (int move = start; move < moves.size; move++) {
            switch (moves.families[move]) {
                case PendingMoves.SINGLE -> add(valueOf(moves.anchors[move]), change);
                case PendingMoves.PART -> xor ^= valueOf(moves.anchors[move]);
                case PendingMoves.SETTLED -> {
                    add(xor, change);
                    xor = 0;
                }
                default -> {}
            }
        }
    }

    private int valueOf(long key) {
        return (int) decode(store.table().get(key));
    }

    private void add(int value, int change) {
        if (value >= occurrences.length) {
            int length = MoveStack.doubled(Integer.highestOneBit(value));
            present = Arrays.copyOf(present, length / Long.SIZE);
            full = Arrays.copyOf(full, present.length / Long.SIZE + 1);
            occurrences = Arrays.copyOf(occurrences, length);
        }
        int word = value / Long.SIZE;
        occurrences[value] += change;
        present[word] = occurrences[value] > 0 ? present[word] | 1L << value : present[word] & ~(1L << value);
        full[word / Long.SIZE] = present[word] == -1 ? full[word / Long.SIZE] | 1L << word : full[word / Long.SIZE] & ~(1L << word);
    }

    private long mex() {
        int block = 0;
        while (full[block] == -1) {
            block++;
        }
        int word = block * Long.SIZE + Long.numberOfTrailingZeros(~full[block]);
        return (long) word * Long.SIZE + (word < present.length ? Long.numberOfTrailingZeros(~present[word]) : 0);
    }

    private void forget() {
        counted.clear();
        Arrays.fill(occurrences, 0);
        Arrays.fill(present, 0);
        Arrays.fill(full, 0);
    }

    @Override
    public void release() {
        super.release();
        forget();
    }
}
