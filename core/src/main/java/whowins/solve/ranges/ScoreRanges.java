package whowins.solve.ranges;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.Recurrence;
import whowins.solve.store.MoveStack;

/**
 * The mover's points less the opponent's. A ray keeps its records: each index at which the running maximum rises, and that maximum.
 * The latest is the one most asked for, and any other is found by binary search. Throws {@link ArithmeticException} when a margin
 * or its negation overflows.
 */
public final class ScoreRanges extends RangeSearch {
    /** For each ray, pairs of an index and a worth. The ray's second word is its place here, and the first counts the pairs. */
    private final List<long[]> records = new ArrayList<>();

    public ScoreRanges(GameGraph graph, Meter meter) {
        super(graph, meter, Recurrence.SCORE);
    }

    @Override
    long valueAtEnd(long key, int ending) {
        return graph.result(key, ending);
    }

    @Override
    void extend(long[] words, int ray, int index, long worth) {
        int end = 2 * (int) (words[ray] >>> Integer.SIZE);
        if (end == 0) {
            records.add(new long[4]);
            words[ray + 1] = records.size() - 1L;
        }
        long[] own = records.get((int) words[ray + 1]);
        if (end == 0 || worth > own[end - 1]) {
            if (end == own.length) {
                own = Arrays.copyOf(own, MoveStack.doubled(end));
                records.set((int) words[ray + 1], own);
            }
            own[end] = index;
            own[end + 1] = worth;
            words[ray] += 1L << Integer.SIZE;
        }
    }

    @Override
    long best(long[] words, int ray, long count) {
        int high = (int) (words[ray] >>> Integer.SIZE);
        if (high == 0) {
            return NONE;
        }
        long[] own = records.get((int) words[ray + 1]);
        int low = own[2 * high - 2] < count ? high : 0;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (own[2 * middle] < count) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low == 0 ? NONE : own[2 * low - 1];
    }

    @Override
    public long bytes() {
        return super.bytes()
                + records.stream()
                        .mapToLong(own -> (long) Long.BYTES * own.length)
                        .sum();
    }

    @Override
    public void release() {
        super.release();
        records.clear();
    }
}
