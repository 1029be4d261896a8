package whowins.engine.method;

import org.jspecify.annotations.Nullable;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.tables.PositionRepeats;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverStats;
import whowins.engine.tables.SolverTables;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;
import whowins.solve.components.CyclicScoreSearch;

/**
 * The score where positions can repeat, by Dijkstra's algorithm in each strongly connected component. It stores every
 * reachable position. It declines if the gains leave endless play without a value.
 */
record CyclicScores(MethodContext context) implements SolvingMethod {
    private static SolverConstructor<CyclicScoreSearch> solver() {
        return (graph, cache) -> new CyclicScoreSearch(
                graph, cache.meter(), MethodContext.endlessSign(cache.game().rules()));
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return kind.isDeterministic() && kind.isScored() && !kind.hasOrdinalScores();
    }

    @Override
    public @Nullable GameValue value(Position position) {
        SolverTables table = context.tables().positions().table();
        try {
            Long forFirst = table.ask(solver(), position, (search, key) -> search.score(key, position.mover()));
            if (forFirst == null) {
                // This search finds no value, and the plain one finds the cycle to show.
                context.tables()
                        .positions()
                        .exhaustive(each -> each.value(DepthFirstScore.solver(), position), DepthFirstScore.solver());
                throw new IllegalStateException("a game without a cycle was refused");
            }
            GameValue value = Math.abs(forFirst) == CyclicScoreSearch.INFINITE
                    ? new GameValue.Infinite(Long.signum(forFirst))
                    : new GameValue.Score(forFirst);
            return value.backedUp(0, 0, position.mover() == Values.FIRST);
        } catch (PositionRepeats cycle) {
            context.cycle = cycle;
            table.release(DepthFirstScore.solver());
            return null;
        } catch (ArithmeticException overflow) {
            throw Referee.pointsOverflow(context.rules);
        }
    }

    /** See {@link CyclicScoreSearch#length}. */
    long length(Position position) {
        return context.tables()
                .positions()
                .table()
                .ask(solver(), position, (search, key) -> search.length(key, position.mover()));
    }

    @Override
    public SolverStats stats() {
        return context.stats(solver(), "Dijkstra's algorithm over positions that repeat");
    }
}
