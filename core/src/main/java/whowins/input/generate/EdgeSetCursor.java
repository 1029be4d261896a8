package whowins.input.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import whowins.base.SaturatingMath;
import whowins.input.shape.Edges;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.StructureKind;

/**
 * Enumerates the sets of m edges that have one size, each as one list. An edge leads upwards, except in a digraph.
 *
 * <p>Edges are ranked by the sum of their ends, and a set is a rising list of ranks. From one rank to the next that sum
 * rises by 0 or 1, so k later edges can make every total between their least and their most. The search therefore meets
 * no dead end.
 */
final class EdgeSetCursor extends ValueCursor {
    private final long vertices;
    private final long count;
    private final int directions;
    private final long ranks;
    private final Runnable tick;

    /** The edges by rank, as far as they have been needed. */
    private final List<long[]> ranked = new ArrayList<>();

    /** At each rank, the total of the ends of the edges below it. */
    private long[] totals = new long[16];

    private long nextSum = 3;
    private int[] chosen = {};

    /** At each place, the total that it and the later places must have. */
    private long[] left = {};

    EdgeSetCursor(ValueShape.Structure graph, Runnable tick) {
        this.tick = tick;
        vertices = graph.vertices();
        count = graph.length();
        directions = graph.form() == StructureKind.DIGRAPH ? 2 : 1;
        ranks = Edges.most(graph.form(), vertices);
        most = -1;
        if (graph.isPossible()) {
            long total = 0;
            for (long sum = 3, wanted = count; wanted > 0 && total < Long.MAX_VALUE; sum++) {
                long taken = Math.min(wanted, directions * ((sum - 1) / 2 - lowestEnd(sum) + 1));
                total = SaturatingMath.plus(total, SaturatingMath.times(taken, sum));
                wanted -= taken;
                tick.run();
            }
            least = SaturatingMath.plus(count, total);
            most = SaturatingMath.plus(count, mirrored(count, total));
        }
    }

    @Override
    boolean start(long size) {
        chosen = new int[(int) Math.min(count, Integer.MAX_VALUE)];
        left = new long[chosen.length + 1];
        left[0] = size - count;
        return fill(0, 0);
    }

    @Override
    boolean advance() {
        for (int place = chosen.length - 1; place >= 0; place--) {
            if (fill(place, chosen[place] + 1)) {
                return true;
            }
        }
        return false;
    }

    @Override
    Object value() {
        return Arrays.stream(chosen).mapToObj(ranked::get).toArray();
    }

    /** Chooses the least ranks from a place on, starting at this one. It can fail only at the first place. */
    private boolean fill(int from, int lowest) {
        int rank = lowest;
        for (int place = from; place < chosen.length; place++, rank++) {
            int later = chosen.length - 1 - place;
            long mostLater = mirrored(later, totalBelow(later));
            for (; ; rank++) {
                tick.run();
                if (rank + later >= ranks || totalBelow(rank + later + 1) - totalBelow(rank) > left[place]) {
                    return false;
                }
                left[place + 1] = left[place] - (totals[rank + 1] - totals[rank]);
                if (left[place + 1] <= mostLater) {
                    break;
                }
            }
            chosen[place] = rank;
        }
        return true;
    }

    /** The total of the highest edges, from that of as many lowest: v and n + 1 - v change places. */
    private long mirrored(long edges, long lowestTotal) {
        long both =
                edges == 0 ? 0 : SaturatingMath.times(SaturatingMath.times(2, edges), SaturatingMath.plus(vertices, 1));
        return both == Long.MAX_VALUE ? both : both - lowestTotal;
    }

    private long totalBelow(int rank) {
        for (; ranked.size() < rank; nextSum++) {
            for (long low = lowestEnd(nextSum); 2 * low < nextSum; low++) {
                add(low, nextSum - low);
                if (directions == 2) {
                    add(nextSum - low, low);
                }
            }
        }
        return totals[rank];
    }

    private long lowestEnd(long sum) {
        return Math.max(1, sum - vertices);
    }

    private void add(long from, long to) {
        tick.run();
        ranked.add(new long[] {from, to});
        if (ranked.size() == totals.length) {
            totals = Arrays.copyOf(totals, 2 * totals.length);
        }
        totals[ranked.size()] = totals[ranked.size() - 1] + from + to;
    }
}
