package whowins.prove.induction;

import java.util.List;
import whowins.prove.encode.MoveFamily;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;

/**
 * An induction hypothesis: the Grundy value of each position or part, or what each position is worth to its mover.
 *
 * @param state the variables that stand for the position
 * @param text a sentence that states it
 */
public record PositionFormula(boolean isGrundy, List<SmtTerm> state, SmtTerm term, String text) {
    public SmtTerm at(List<SmtTerm> cells) {
        return term.with(SmtTerm.paired(state, cells));
    }

    /** The Grundy value of what a move leaves, or what the move is worth to its mover. */
    public SmtTerm after(MoveFamily move) {
        SmtTerm zero = term.table().number(0);
        if (isGrundy) {
            return move.leaves().stream()
                    .map(leaf -> leaf.guard().choose(at(leaf.cells()), zero))
                    .reduce(zero, (a, b) -> a.apply(SmtOp.BIT_XOR, b));
        }
        SmtTerm next = at(move.leaves().get(0).cells());
        return move.gain().plus(move.again().choose(next, next.negated()));
    }
}
