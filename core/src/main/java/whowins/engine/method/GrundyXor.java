package whowins.engine.method;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.saved.SavedScope;
import whowins.engine.tables.PositionRepeats;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverStats;
import whowins.lang.ir.Piece;
import whowins.passes.analysis.GameKind;
import whowins.solve.Recurrence;
import whowins.solve.Solver;
import whowins.solve.TableEntries;
import whowins.solve.dfs.GrundySearch;
import whowins.solve.ranges.GrundyRanges;

/**
 * The Sprague-Grundy theorem: an impartial sum in normal play is won when the xor of its parts' Grundy values is not 0. It
 * searches single parts, never the sum. It declines the rest of the case once a part has repeated.
 */
class GrundyXor implements SolvingMethod {
    final MethodContext context;

    /** The last position whose xor was found, so that each of its moves costs only the parts that it changes. */
    private @Nullable Position summed;

    private long sum;

    GrundyXor(MethodContext context) {
        this.context = context;
    }

    private static SolverConstructor<Solver> solver() {
        // A mex can slide along one line only.
        return (graph, cache) -> cache.withDenseLoops(
                graph.rangeDirections() == 1
                        ? new GrundyRanges(graph, cache.meter())
                        : new GrundySearch(graph, cache.meter()),
                graph,
                Recurrence.GRUNDY);
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return kind.sum() && kind.hasGrundyValues();
    }

    @Override
    public @Nullable GameValue value(Position position) {
        try {
            return takes(position) && context.cycle == null
                    ? GameValue.Outcome.ofSign(xor(position) == 0 ? -1 : 1)
                    : null;
        } catch (PositionRepeats cycle) {
            context.cycle = cycle;
            release();
            return null;
        }
    }

    @Override
    public @Nullable GameValue valueOf(Position position, Move move) {
        if (value(position) == null) {
            return null;
        }
        long others = xor(position) ^ grundy(position.pieces().get(move.part()));
        return others == xorOf(move.leaves()) ? GameValue.Outcome.WIN : GameValue.Outcome.LOSS;
    }

    @Override
    public SolverStats stats() {
        return context.tables().pieces().table().stats(solver(), "a Grundy value for each part, combined by xor");
    }

    /** Whether this method is the one for the position. */
    boolean takes(Position position) {
        return true;
    }

    /** Throws {@link PositionRepeats} if the piece has no Grundy value. */
    long grundy(Piece piece) {
        Position alone = new Position(List.of(piece), 0);
        SavedScope saved = context.tables().saved();
        Long known = saved == null ? null : saved.find(TableEntries.Content.GRUNDY_VALUES, alone);
        return known != null
                ? known
                : context.tables().pieces().exhaustive(table -> table.value(solver(), alone), solver());
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the parts would cost as much as summing them.
    final long xor(Position position) {
        if (position != summed) {
            context.tables().pieces().table().expect(position.pieces());
            sum = xorOf(position.pieces());
            summed = position;
        }
        return sum;
    }

    final void release() {
        context.tables().pieces().table().release(solver());
    }

    private long xorOf(List<Piece> pieces) {
        long xor = 0;
        for (Piece piece : pieces) {
            context.cache.steps().spend(1);
            xor ^= grundy(piece);
        }
        return xor;
    }
}
