package whowins.passes.transitions;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Variable;

/**
 * Says that the moves of a transition's last binder lead to evenly spaced positions on a line, so that a solver may fold over
 * them without making each. A move's gain is that of {@code ends} plus that of {@code arrival}.
 *
 * @param ends a transition that makes, for each range, just the move to its first position and the move to its last
 * @param count how many positions the range has; it reads the head of {@code ends}
 * @param isMove whether a position of the range can be moved to; it reads that position
 * @param arrival the points for moving there; it reads that position too
 * @param direction by how much each variable differs from one position to the next
 * @param longest a bound on the count that reads only what play never changes, if one is known
 */
public record RangeFold(
        Transition ends,
        Expr count,
        Expr isMove,
        Expr arrival,
        Map<Variable, Long> direction,
        Anchor anchor,
        @Nullable Expr longest) {

    /** A range shorter than this is as quickly made move by move. */
    public static final int SHORTEST = 32;

    /** The end that the ranges on one line have in common. It is a hint, on which no value depends. */
    public enum Anchor {
        FIRST,
        NEITHER,
        LAST
    }
}
