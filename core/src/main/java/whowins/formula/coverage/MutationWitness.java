package whowins.formula.coverage;

import java.util.List;
import java.util.OptionalLong;
import whowins.engine.game.Move;
import whowins.engine.game.Position;

/**
 * A solved case that meets a goal only by mutation: making the rules go the other way there must change something. For a
 * finer event that is the moves or the result (weak mutation), and for a branch it is the position's value.
 */
public interface MutationWitness {
    /** Whether a goal still needs such evidence. */
    boolean wants(CoverageGoal goal);

    /** What a position would be worth to its mover with this result, or else with these moves. */
    long worth(Position position, List<Move> moves, OptionalLong result);

    /** What it is worth in truth. */
    long value(Position position);
}
