package whowins.engine.method;

import org.jspecify.annotations.Nullable;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.tables.PositionRepeats;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverStats;
import whowins.passes.analysis.GameKind;
import whowins.solve.Solver;
import whowins.solve.dfs.ScoreSearch;

/**
 * The score by depth-first negamax with a transposition table, over every reachable position: O(moves). It declines if a
 * position repeats.
 */
record DepthFirstScore(MethodContext context) implements SolvingMethod {
    private static SolverConstructor<Solver> solver() {
        return (graph, cache) -> new ScoreSearch(graph, cache.meter());
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return kind.isSequential() && kind.isScored();
    }

    @Override
    public @Nullable GameValue value(Position position) {
        try {
            return new GameValue.Score(
                    context.tables().positions().exhaustive(table -> table.value(solver(), position), solver()));
        } catch (PositionRepeats cycle) {
            context.cycle = cycle;
            return null;
        } catch (ArithmeticException overflow) {
            throw Referee.pointsOverflow(context.rules);
        }
    }

    @Override
    public SolverStats stats() {
        return context.stats(solver(), "memoised search for points");
    }
}
