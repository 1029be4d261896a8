package whowins.formula.coverage;

import java.util.List;
import java.util.OptionalLong;
import whowins.engine.game.Move;
import whowins.engine.game.Position;

/**
 * Mutation testing for a solved case: it meets a goal only if flipping the outcome there changes something. For a
 * boundary event that is the moves or the result (weak mutation); for a branch, the position's value (strong mutation).
 */
public interface MutationWitness {
    /** Whether a goal still needs such evidence. */
    boolean wants(CoverageGoal goal);

    /** The value of a position for its mover if it had this result, or else these moves. */
    long worth(Position position, List<Move> moves, OptionalLong result);

    /** Its true value. */
    long value(Position position);
}
