package whowins.engine.method;

import org.jspecify.annotations.Nullable;
import whowins.engine.game.Position;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverStats;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.passes.analysis.GameKind;
import whowins.solve.components.SuffixSearch;

/**
 * Minimax over scores that are words or lists, in a transformed game whose gains stand for the elements that moves append. It visits
 * every reachable position, and declines if one repeats.
 */
record SuffixMinimax(MethodContext context) implements SolvingMethod {
    private static SolverConstructor<SuffixSearch> solver() {
        return (graph, cache) -> new SuffixSearch(graph, cache.meter());
    }

    /** Whether the rules have such gains, which none as written can. */
    static boolean isNeeded(Rules rules) {
        return rules.hasOrdinalScores()
                && rules.moves().stream().anyMatch(move -> Traversal.contains(move.body(), Stmt.Gain.class));
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return kind.hasOrdinalScores();
    }

    @Override
    public @Nullable GameValue value(Position position) {
        long[] score = context.tables()
                .positions()
                .table()
                .ask(solver(), position, (search, key) -> search.value(key, position.mover()));
        return score == null ? null : new GameValue.Ordinal(Piece.of((Object) score), context.rules.valueType());
    }

    @Override
    public SolverStats stats() {
        return context.stats(solver(), "memoised search in dictionary order");
    }
}
