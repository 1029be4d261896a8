package whowins.solve.retrograde;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import whowins.solve.RandomGraph;
import whowins.solve.RandomGraph.Move;

/** The naive twin of retrograde analysis: it iterates the equations of the values and ranks until nothing changes. */
final class NaiveAnalysis {
    static final int NOBODY = 2;

    private NaiveAnalysis() {}

    /** The game cut off after so many moves that it makes no difference, with the cut scored as endless. */
    static long[] values(RandomGraph graph, int forever) {
        long[] values = new long[graph.size()];
        Arrays.setAll(values, node -> forever == NOBODY ? 0 : node % 2 == forever ? 1 : -1);
        for (long[] before = null; !Arrays.equals(before, values); ) {
            long[] shorter = values.clone();
            Arrays.setAll(
                    values,
                    node -> graph.playable(node).stream()
                            .mapToLong(move -> worth(move, shorter))
                            .max()
                            .orElse(graph.results[node]));
            before = shorter;
        }
        return values;
    }

    private static long worth(Move move, long[] values) {
        return move.again() ? values[move.child()] : -values[move.child()];
    }

    /** The least solution of the ranks' equations, found by coming down from infinity; -1 where it stays there. */
    static long[] ranks(RandomGraph graph, int forever, long[] values) {
        long endless = 1_000_000;
        long[] ranks = new long[graph.size()];
        Arrays.fill(ranks, endless);
        for (long[] before = null; !Arrays.equals(before, ranks); ) {
            before = ranks.clone();
            Arrays.setAll(ranks, node -> {
                LongSummaryStatistics next = graph.playable(node).stream()
                        .filter(move -> worth(move, values) == values[node])
                        .mapToLong(move -> Math.min(endless, ranks[move.child()] + 1))
                        .summaryStatistics();
                boolean stalls = values[node] < 0 || (values[node] == 0 && node % 2 == forever);
                return next.getCount() == 0 ? 0 : stalls ? next.getMax() : next.getMin();
            });
        }
        return Arrays.stream(ranks).map(rank -> rank == endless ? -1 : rank).toArray();
    }
}
