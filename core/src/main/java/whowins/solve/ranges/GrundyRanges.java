package whowins.solve.ranges;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.Recurrence;

/**
 * Sprague-Grundy values by a sliding mex. Each range of a position has a {@link MexIndex}, which moves on from the position that was
 * finished before. That is O(log values) a position where one end of each range moves slowly along one line.
 */
public final class GrundyRanges extends RangeSearch {
    /** The keys {@code offset + index * step} of one family of ranges. */
    private static final class Line {
        final MexIndex index = new MexIndex();
        int family;
        long offset;
        long step;
    }

    private final List<Line> lines = new ArrayList<>();
    /** The values of the moves that are in no range. */
    private final BitSet singles = new BitSet();
    /** False while a change is under way, so that one which throws leaves nothing to be trusted. */
    private boolean isConsistent = true;

    public GrundyRanges(GameGraph graph, Meter meter) {
        super(graph, meter, Recurrence.GRUNDY);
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
            lines.clear();
        }
        isConsistent = false;
        singles.clear();
        int ranges = 0;
        for (int move = start, xor = 0; move < moves.size; move++) {
            switch (moves.families[move]) {
                case PendingMoves.SINGLE -> singles.set(valueOf(moves.anchors[move]));
                case PendingMoves.PART -> xor ^= valueOf(moves.anchors[move]);
                case PendingMoves.SETTLED -> {
                    singles.set(xor);
                    xor = 0;
                }
                default -> {
                    long from = isHalfOfNext(move) ? farEnd(move++) : moves.anchors[move];
                    select(ranges++, moves.families[move], from, move);
                }
            }
        }
        isConsistent = true;
        int mex = 0;
        for (int before = -1; mex != before; spend(1)) {
            before = mex;
            mex = singles.nextClearBit(mex);
            for (int i = 0; i < ranges; i++) {
                mex = lines.get(i).index.nextMissing(mex);
            }
        }
        return mex;
    }

    /** Whether this ray and the next leave one point in opposite directions. */
    private boolean isHalfOfNext(int move) {
        return move + 1 < moves.size
                && moves.families[move + 1] == moves.families[move]
                && moves.strides[move + 1] == -moves.strides[move]
                && moves.anchors[move + 1] == moves.anchors[move] - moves.strides[move];
    }

    private long farEnd(int move) {
        return moves.anchors[move] + (moves.counts[move] - 1) * moves.strides[move];
    }

    /** Moves an index to the keys from this one to the far end of a ray. */
    private void select(int place, int family, long from, int move) {
        if (place == lines.size()) {
            lines.add(new Line());
        }
        Line line = lines.get(place);
        long step = Math.abs(moves.strides[move]);
        if (line.family != family || line.step != step || line.offset != from % step) {
            line.index.clear();
            line.family = family;
            line.step = step;
            line.offset = from % step;
        }
        long to = farEnd(move);
        spend(line.index.select(Math.min(from, to) / step, Math.max(from, to) / step, index -> {
            long key = line.offset + index * step;
            return graph.arrival(key, family) == GameGraph.NO_MOVE ? MexIndex.BLANK : valueOf(key);
        }));
    }

    private int valueOf(long key) {
        return (int) decode(store.table().get(key));
    }

    @Override
    public void release() {
        super.release();
        lines.clear();
    }
}
