package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.operandOf;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Substitution;
import whowins.passes.transitions.RangeFold;
import whowins.passes.transitions.Transition;

/**
 * Guesses which end the ranges on one line have in common. No value depends on the guess.
 *
 * @param direction the coefficient of the counter in each update that reads it
 */
record RangeAnchors(Transition transition, Variable counter, Map<Variable, Long> direction) {
    RangeFold.Anchor of(Expr.Range range) {
        return isAnchor(range.high())
                ? RangeFold.Anchor.LAST
                : isAnchor(range.low()) ? RangeFold.Anchor.FIRST : RangeFold.Anchor.NEITHER;
    }

    /** Whether this end of the range stays where it is, as the position moves along the line. */
    private boolean isAnchor(Expr end) {
        return direction.keySet().stream()
                .allMatch(each -> Objects.equals(slope(Substitution.apply(transition.after(each), counter, end)), 0L));
    }

    /** By how much the value changes with each step along the line; null if that varies. */
    private @Nullable Long slope(Expr expr) {
        long total = 0;
        for (LinearSum.Term term : LinearSum.of(expr).terms().values()) {
            Long own = slopeOfAtom(term.atom());
            if (own == null) {
                return null;
            }
            total += term.coefficient() * own;
        }
        return total;
    }

    private @Nullable Long slopeOfAtom(Expr atom) {
        if (FreeVariables.readsAny(atom, FreeVariables.boundBy(transition.head()))) {
            return null;
        } else if (atom instanceof Expr.Read read) {
            return direction.getOrDefault(read.variable(), 0L);
        } else if (!FreeVariables.readsAny(atom, direction.keySet())) {
            return 0L;
        }
        List<Expr> values = Idioms.extremes(atom, operandOf(atom, Builtin.MIN) != null ? Builtin.MIN : Builtin.MAX);
        Long common = values.size() < 2 ? null : slope(values.get(0));
        return common != null && values.stream().allMatch(each -> common.equals(slope(each))) ? common : null;
    }
}
