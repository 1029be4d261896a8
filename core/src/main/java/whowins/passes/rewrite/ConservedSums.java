package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.plus;

import java.util.List;
import java.util.Map;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.Transition;

/**
 * Finds that the first element of a {@link Windows window} is a function of the rest of the position, as when it is the sum of all
 * that has been merged into it, and replaces it by that function. The function is guessed from one update, and its difference
 * from the variable is then shown to be the same after every transition.
 */
final class ConservedSums {
    private ConservedSums() {}

    static boolean replace(GameDraft draft, Variable front) {
        // The function may fail on an empty window. The proof substitutes the updates, which reaches into no call or
        // statement.
        if (!front.name().equals(Windows.FRONT)
                || front.type() != Type.INT
                || draft.shape.isCautious()
                || !draft.isTransparent()) {
            return false;
        }
        LinearSum value = LinearSum.of(front.read());
        for (Transition transition : draft.system.transitions()) {
            List<Variable> others = joined(FreeVariables.boundBy(transition.head()), List.of(front, Variable.MOVER));
            LinearSum guess = value.minus(LinearSum.of(transition.after(front)))
                    .part(atom -> !FreeVariables.readsAny(atom, others));
            Expr conserved = value.minus(guess).toExpr();
            if (!guess.isConstant() && draft.system.transitions().stream().allMatch(each -> keeps(each, conserved))) {
                Expr constant = draft.table(conserved);
                draft.require(equal(conserved, constant));
                draft.system = draft.system.mapped(each -> each.checking(Safety.obligations(each.after(front))));
                draft.removeState(front);
                draft.system = draft.system.rewritten(new Substitution(Map.of(front, plus(guess.toExpr(), constant))));
                return true;
            }
        }
        return false;
    }

    private static boolean keeps(Transition transition, Expr sum) {
        return TermKey.same(sum, new Substitution(transition.updates()).rewrite(sum));
    }
}
