package whowins.engine.method;

import org.jspecify.annotations.Nullable;
import whowins.engine.game.Position;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.SolverStats;
import whowins.passes.analysis.GameKind;
import whowins.solve.Recurrence;
import whowins.solve.Solver;
import whowins.solve.TableSearch;
import whowins.solve.dfs.OutcomeSearch;
import whowins.solve.ranges.OutcomeRanges;

/**
 * Win, draw or loss by depth-first negamax with a transposition table, cut off at the first winning move. O(moves) of the
 * positions that it visits. It declines once a position has repeated.
 */
record DepthFirstOutcome(MethodContext context) implements SolvingMethod {
    static SolverConstructor<Solver> solver() {
        return (graph, cache) -> {
            boolean complete = cache.has(SolverOption.EVERY_POSITION);
            TableSearch solver = graph.rangeDirections() > 0
                    ? new OutcomeRanges(graph, cache.meter())
                    : new OutcomeSearch(graph, cache.meter(), complete);
            // With cutoffs, which positions are stored depends on the race between threads.
            if (!complete && cache.has(SolverOption.REPEATABLE)) {
                solver.keepToOneThread();
            }
            return cache.withDenseLoops(solver, graph, Recurrence.OUTCOME);
        };
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return kind.isDeterministic() && !kind.isScored();
    }

    @Override
    public @Nullable GameValue value(Position position) {
        Long outcome = context.tables()
                .positions()
                .outcome(position.mover(), table -> table.valueIfAcyclic(solver(), position), solver());
        return outcome == null ? null : GameValue.Outcome.ofSign(outcome);
    }

    @Override
    public SolverStats stats() {
        return context.stats(solver(), "memoised search");
    }
}
