package whowins.engine.method;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import whowins.base.FractionBounds;
import whowins.engine.game.Position;
import whowins.engine.tables.PositionRepeats;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverStats;
import whowins.passes.analysis.GameKind;
import whowins.solve.simultaneous.SimultaneousSearch;

/**
 * Backward induction for a {@code both} game: each position is a matrix game whose entries are its successors' values. One
 * linear program for each reachable position. It declines if a position repeats.
 */
record SimultaneousInduction(MethodContext context) implements SolvingMethod {
    private static SolverConstructor<SimultaneousSearch> solver() {
        return (graph, cache) -> new SimultaneousSearch(graph, cache.meter());
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return !kind.isSequential();
    }

    @Override
    public @Nullable GameValue value(Position position) {
        try {
            return new GameValue.Expectation(ask(position, SimultaneousSearch::value));
        } catch (PositionRepeats cycle) {
            context.cycle = cycle;
            return null;
        }
    }

    @Override
    public @Nullable FractionBounds bounds(Position position, int bits) {
        try {
            return ask(position, (search, key) -> search.bounds(key, bits));
        } catch (PositionRepeats cycle) {
            context.cycle = cycle;
            return null;
        }
    }

    @Override
    public SolverStats stats() {
        return context.stats(solver(), "a matrix game in each position");
    }

    <T> T ask(Position position, BiFunction<SimultaneousSearch, Long, T> question) {
        return context.tables().positions().table().ask(solver(), position, question);
    }
}
