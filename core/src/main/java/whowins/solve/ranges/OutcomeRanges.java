package whowins.solve.ranges;

import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.Recurrence;

/**
 * Win (1), draw (0) or loss (-1), with a cutoff at the first winning move. A ray keeps, for each of the three, one more than the
 * first index with that worth; for a loss, with any, or 0.
 *
 * <pre>
 * | loss | covered |    | win | draw |
 * </pre>
 */
public final class OutcomeRanges extends RangeSearch {
    private static final long LOW_HALF = 0xffff_ffffL;

    public OutcomeRanges(GameGraph graph, Meter meter) {
        super(graph, meter, Recurrence.OUTCOME);
    }

    @Override
    long valueAtEnd(long key, int ending) {
        return Long.signum(graph.result(key, ending));
    }

    @Override
    boolean isDecisive(long worth) {
        return worth == 1;
    }

    @Override
    void extend(long[] words, int ray, int index, long worth) {
        long place = index + 1L;
        words[ray] |= words[ray] >>> Integer.SIZE == 0 ? place << Integer.SIZE : 0;
        words[ray + 1] |= worth == 0 && (words[ray + 1] & LOW_HALF) == 0 ? place : 0;
        words[ray + 1] |= worth == 1 && words[ray + 1] >>> Integer.SIZE == 0 ? place << Integer.SIZE : 0;
    }

    @Override
    long best(long[] words, int ray, long count) {
        if (isWithin(words[ray + 1] >>> Integer.SIZE, count)) {
            return 1;
        }
        return isWithin(words[ray + 1] & LOW_HALF, count)
                ? 0
                : isWithin(words[ray] >>> Integer.SIZE, count) ? -1 : NONE;
    }

    private static boolean isWithin(long place, long count) {
        return place != 0 && place <= count;
    }
}
