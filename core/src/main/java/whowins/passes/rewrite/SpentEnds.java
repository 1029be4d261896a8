package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.operandOf;

import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.lookups.Fold;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Simplifier;
import whowins.passes.terms.Substitution;

/**
 * Ends that say that no element of a list is of some kind, as {@code all(h == 0 for h in heaps)} does. If every move needs an element
 * of that kind, such an end holds only where there is no move, and normal play is the same without it.
 */
final class SpentEnds {
    private SpentEnds() {}

    /** A condition on one element of the list under which the end does not hold; null for any other end, or one that can fail. */
    static @Nullable Expr ruledOutBy(Expr end, Variable list, Expr element, GameDraft draft) {
        Fold count = countOfLive(end);
        if (count == null
                || !count.source().is(list)
                || !draft.isStable(count.term(), count.element().variables())
                || !Safety.isTotal(count.term())) {
            return null;
        }
        Expr isLive = count.term() instanceof Expr.Conditional choice && isLiteral(choice.then(), 1)
                ? choice.condition()
                : equal(count.term(), ONE);
        return new Simplifier()
                .rewrite(Substitution.fresh(new Expr.Let(count.element(), element, isLive, Type.BOOL, NOWHERE)));
    }

    /** Whether no end holds while the list has this element. */
    static boolean areRuledOutBy(Variable list, Expr element, GameDraft draft) {
        return draft.system.ends().stream()
                .map(end -> ruledOutBy(end.condition(), list, element, draft))
                .allMatch(isLive -> isLive != null && isLiteral(isLive, 1));
    }

    /** The count that the condition says is 0, with a term of 0 or 1 for each element; or null. */
    private static @Nullable Fold countOfLive(Expr condition) {
        Expr zero = Idioms.zeroIn(condition);
        if (zero != null) {
            return operandOf(zero, Builtin.LEN) != null || operandOf(zero, Builtin.COUNT) != null
                    ? Fold.of(zero)
                    : null;
        } else if (condition instanceof Expr.Not not) {
            return operandOf(not.operand(), Builtin.ANY) != null ? Fold.of(not.operand()) : null;
        }
        return operandOf(condition, Builtin.ALL) != null || Comparison.of(condition, Relation.NOT_IN) != null
                ? Fold.of(condition)
                : null;
    }
}
