package whowins.engine.method;

import org.jspecify.annotations.Nullable;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverStats;
import whowins.passes.analysis.GameKind;
import whowins.solve.Recurrence;
import whowins.solve.Solver;
import whowins.solve.dfs.ScoreSearch;
import whowins.solve.ranges.ScoreRanges;

/**
 * The score by depth-first negamax with a transposition table, over every reachable position: O(moves). It declines once
 * a position has repeated.
 */
record DepthFirstScore(MethodContext context) implements SolvingMethod {
    static SolverConstructor<Solver> solver() {
        return (graph, cache) -> cache.withDenseLoops(
                graph.rangeDirections() > 0
                        ? new ScoreRanges(graph, cache.meter())
                        : new ScoreSearch(graph, cache.meter()),
                graph,
                Recurrence.SCORE);
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return kind.isDeterministic() && kind.isScored() && !kind.hasOrdinalScores();
    }

    @Override
    public @Nullable GameValue value(Position position) {
        try {
            Long score = context.tables()
                    .positions()
                    .exhaustive(table -> table.valueIfAcyclic(solver(), position), solver());
            return score == null ? null : new GameValue.Score(score);
        } catch (ArithmeticException overflow) {
            throw Referee.pointsOverflow(context.rules);
        }
    }

    @Override
    public SolverStats stats() {
        return context.stats(solver(), "memoised search for points");
    }
}
