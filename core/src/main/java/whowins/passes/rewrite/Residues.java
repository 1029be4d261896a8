package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.arithmetic;
import static whowins.passes.terms.Terms.less;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.TransitionSystem;

/** An int that play reads only modulo one unchanging number, through sums and products, is kept as that residue. */
final class Residues {
    private final Variable number;
    /** Each that the variable is read under, by its key. */
    private final Map<Object, Expr> moduli = new HashMap<>();

    private Residues(Variable number) {
        this.number = number;
    }

    static boolean reduce(GameDraft draft, Variable number) {
        Residues uses = new Residues(number);
        TransitionSystem system = draft.system;
        if (number.type() != Type.INT
                || !system.mapped(each -> each.withoutUpdate(number)).expressions().stream()
                        .allMatch(expr -> uses.isBlind(expr, false))
                || !system.transitions().stream().allMatch(each -> uses.isBlind(each.after(number), true))
                || uses.moduli.size() != 1
                // Unless some update keeps the size of the old value, the rules reduce it themselves.
                || system.transitions().stream()
                        .noneMatch(each -> each.updates().containsKey(number)
                                && !new Residues(number).isBlind(each.after(number), false))) {
            return false;
        }
        Expr modulus = uses.moduli.values().iterator().next();
        if (!draft.isStable(modulus) || !draft.isTransparent(number)) {
            return false;
        }
        draft.require(less(ZERO, modulus));
        Variable residue = draft.addState(number.name(), arithmetic(number.read(), Operator.REMAINDER, modulus));
        draft.system = draft.system
                .rewritten(new Substitution(Map.of(number, residue.read())))
                .mapped(each -> each.updates().containsKey(number)
                        ? each.updating(residue, arithmetic(each.after(number), Operator.REMAINDER, modulus))
                        : each);
        draft.removeState(number);
        draft.note(Transformation.RESIDUES);
        return true;
    }

    /** Whether the value is the same for congruent values of the variable; or with {@code isReduced}, congruent. */
    private boolean isBlind(Expr expr, boolean isReduced) {
        if (expr.is(number)) {
            return isReduced;
        } else if (expr instanceof Expr.Arithmetic step
                && step.operator() == Operator.REMAINDER
                && FreeVariables.reads(step.left(), number)) {
            moduli.put(TermKey.of(step.right()), step.right());
            return isBlind(step.left(), true) && isBlind(step.right(), false);
        } else if (expr instanceof Expr.Conditional choice) {
            return isBlind(choice.condition(), false)
                    && isBlind(choice.then(), isReduced)
                    && isBlind(choice.otherwise(), isReduced);
        }
        boolean isRing = expr instanceof Expr.Arithmetic step
                && EnumSet.of(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY)
                        .contains(step.operator());
        return Traversal.children(expr).stream().allMatch(child -> isBlind(child, isReduced && isRing));
    }
}
