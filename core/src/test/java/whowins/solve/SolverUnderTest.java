package whowins.solve;

import java.util.BitSet;
import java.util.Comparator;
import java.util.Random;
import whowins.base.Meter;
import whowins.solve.RandomGraph.Move;
import whowins.solve.dfs.DepthFirstSolver;
import whowins.solve.dfs.GrundySearch;
import whowins.solve.dfs.OutcomeSearch;
import whowins.solve.dfs.RemotenessSearch;
import whowins.solve.dfs.ScoreSearch;

/** Each depth-first solver with its naive twin, which fills in an acyclic graph from node 0 up. */
public enum SolverUnderTest {
    OUTCOME,
    ALL_OUTCOMES,
    SCORE,
    GRUNDY,
    REMOTENESS;

    public DepthFirstSolver solver(GameGraph graph, Meter meter) {
        return switch (this) {
            case OUTCOME -> new OutcomeSearch(graph, meter, false);
            case ALL_OUTCOMES -> new OutcomeSearch(graph, meter, true);
            case SCORE -> new ScoreSearch(graph, meter);
            case GRUNDY -> new GrundySearch(graph, meter);
            case REMOTENESS -> new RemotenessSearch(graph, meter);
        };
    }

    public RandomGraph graph(Random random, int size, int maxMoves, int reach) {
        long maxGain = 1L << random.nextInt(40);
        RandomGraph graph = RandomGraph.of(random, size, false).withMoves(random, maxMoves, reach, maxGain, false);
        return this == GRUNDY && random.nextBoolean() ? graph.withSplits(random, 3) : graph;
    }

    public long[] values(RandomGraph graph) {
        long[] values = new long[graph.size()];
        for (int node = 0; node < values.length; node++) {
            values[node] = switch (this) {
                case GRUNDY -> mex(graph, node, values);
                case REMOTENESS -> remoteness(graph, node, values);
                default ->
                    graph.playable(node).stream()
                            .mapToLong(move ->
                                    (this == SCORE ? move.gain() : 0) + (move.again() ? 1 : -1) * values[move.child()])
                            .max()
                            .orElse(graph.results[node]);
            };
        }
        return values;
    }

    private static long mex(RandomGraph graph, int node, long[] values) {
        BitSet seen = new BitSet();
        for (Move move : graph.playable(node)) {
            long sum = 0;
            for (int part : move.parts()) {
                sum ^= values[part];
            }
            seen.set((int) sum);
        }
        return seen.nextClearBit(0);
    }

    private static long remoteness(RandomGraph graph, int node, long[] values) {
        record Line(int outcome, long moves) {}
        Line best = graph.playable(node).stream()
                .map(move -> new Line(
                        (move.again() ? 1 : -1) * Remoteness.outcome(values[move.child()]),
                        Remoteness.moves(values[move.child()]) + 1))
                .max(Comparator.comparingInt(Line::outcome)
                        .thenComparingLong(line -> line.outcome < 0 ? line.moves : -line.moves))
                .orElse(new Line((int) graph.results[node], 0));
        return Remoteness.encode(best.outcome, best.moves);
    }
}
