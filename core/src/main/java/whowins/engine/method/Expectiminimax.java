package whowins.engine.method;

import org.jspecify.annotations.Nullable;
import whowins.base.FractionBounds;
import whowins.base.Residue;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverStats;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;
import whowins.solve.chance.ChanceSearch;
import whowins.solve.chance.EndlessPayoff;
import whowins.solve.simultaneous.BoundedValue;
import whowins.solve.simultaneous.SimultaneousSearch;

/**
 * The expected value of a game of turns with chance. It stores every reachable position. It declines if play can be
 * endless, and the gains leave that without a value.
 */
record Expectiminimax(MethodContext context) implements SolvingMethod {
    /** No estimate's error is larger. */
    private static final double ACCEPTED_ERROR = SimultaneousSearch.MAX_ERROR / 10;

    private static SolverConstructor<ChanceSearch> solver() {
        return (graph, cache) -> {
            int sign = MethodContext.endlessSign(cache.game().rules());
            return new ChanceSearch(
                    graph,
                    new EndlessPayoff(sign, sign != 0 && cache.game().kind().isScored()),
                    cache.meter());
        };
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return kind.isSequential() && kind.chance();
    }

    @Override
    public @Nullable GameValue value(Position position) {
        FractionBounds bounds = bounds(position, FractionBounds.BRIEF_BITS);
        if (bounds != null && BoundedValue.of(bounds).error() > ACCEPTED_ERROR) {
            bounds = bounds(position, FractionBounds.FIRST_BITS);
        }
        return bounds == null ? null : GameValue.within(bounds);
    }

    @Override
    public @Nullable FractionBounds bounds(Position position, int bits) {
        try {
            FractionBounds forFirst = context.tables()
                    .positions()
                    .table()
                    .ask(solver(), position, (search, key) -> search.bounds(key, position.mover(), bits));
            return forFirst == null || position.mover() == Values.FIRST ? forFirst : forFirst.negate();
        } catch (ArithmeticException overflow) {
            throw Referee.pointsOverflow(context.rules);
        }
    }

    /** See {@link ChanceSearch#residue}. It is first's. */
    @Nullable
    Residue residue(Position position, long modulus) {
        return context.tables()
                .positions()
                .table()
                .ask(solver(), position, (search, key) -> search.residue(key, position.mover(), modulus));
    }

    @Override
    public SolverStats stats() {
        return context.stats(solver(), "expectiminimax");
    }
}
