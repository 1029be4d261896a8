package whowins.engine.method;

import org.jspecify.annotations.Nullable;
import whowins.compile.runtime.ValueOrder;
import whowins.engine.game.Position;
import whowins.engine.tables.PositionRepeats;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverStats;
import whowins.lang.ir.Piece;
import whowins.passes.analysis.GameKind;
import whowins.solve.components.OrdinalSearch;

/**
 * Minimax over scores that are words or lists, in dictionary order. It visits every reachable position, and declines if
 * one repeats.
 */
record OrdinalMinimax(MethodContext context) implements SolvingMethod {
    private static SolverConstructor<OrdinalSearch> solver() {
        return (graph, cache) ->
                new OrdinalSearch(graph, cache.meter(), (a, b) -> ValueOrder.compare(a, b, cache.steps()));
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return kind.hasOrdinalScores();
    }

    @Override
    public @Nullable GameValue value(Position position) {
        try {
            Object score = context.tables()
                    .positions()
                    .table()
                    .ask(solver(), position, (search, key) -> search.value(key, position.mover()));
            return new GameValue.Ordinal(Piece.of(score), context.rules.valueType());
        } catch (PositionRepeats cycle) {
            context.cycle = cycle;
            return null;
        }
    }

    @Override
    public SolverStats stats() {
        return context.stats(solver(), "memoised search in dictionary order");
    }
}
