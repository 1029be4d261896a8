package whowins.engine.method;

import org.jspecify.annotations.Nullable;
import whowins.base.FractionBounds;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.tables.SolverStats;
import whowins.passes.analysis.GameKind;

/**
 * One exact way to value the positions of one case. {@link MethodChain} asks the methods that apply, in order, until one
 * answers. Values are the mover's; in a simultaneous game, first's.
 */
interface SolvingMethod {
    /** Whether the kind of game allows this method. O(1), as every case asks. */
    boolean appliesTo(GameKind kind);

    /** Null if the method finds that it cannot value this position, as when play can repeat. */
    @Nullable
    GameValue value(Position position);

    /** What the values so far took. */
    SolverStats stats();

    /**
     * For a method whose values are expectations: bounds of the value, or null as for {@link #value}.
     *
     * @param bits as in {@link FractionBounds#refining}
     */
    default @Nullable FractionBounds bounds(Position position, int bits) {
        throw new IllegalStateException("this method's values are no expectations");
    }

    /** The value of making a move, if the method has a quicker way than to value the position after it; or null. */
    default @Nullable GameValue valueOf(Position position, Move move) {
        return null;
    }

    /** Finishes any work that {@link #value} put off, so that valuing the positions ahead is only look-ups. */
    default void finish(Position position) {}
}
