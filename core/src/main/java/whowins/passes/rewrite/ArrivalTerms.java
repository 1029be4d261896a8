package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.compare;
import static whowins.passes.terms.Terms.replacing;
import static whowins.passes.terms.Terms.withChildren;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Substitution;
import whowins.passes.transitions.Transition;

/** Restates what a move of a range evaluates in terms of the position that it leads to, where its binder is not known. */
final class ArrivalTerms {
    private final Transition transition;
    private final Variable counter;
    private final Map<Variable, Long> direction;
    /** Stand for the moved variables after the move, until nothing reads them before it. */
    private final Map<Variable, Variable> next = new HashMap<>();

    /** @param direction the coefficient of the counter in each update that reads it */
    ArrivalTerms(Transition transition, Variable counter, Map<Variable, Long> direction) {
        this.transition = transition;
        this.counter = counter;
        this.direction = direction;
        direction.keySet().forEach(variable -> next.put(variable, variable.copy()));
    }

    /** The same value in terms of the position after the move; null if it needs more than that. */
    @Nullable
    Expr restated(Expr expr) {
        Expr inNext = replacing(expr, this::inTermsOfNext);
        if (!isKnownOnArrival(inNext)) {
            return null;
        }
        Map<Variable, Expr> names = new HashMap<>();
        next.forEach((variable, stand) -> names.put(stand, variable.read()));
        names.put(Variable.MOVER, new Expr.Mover(!transition.again(), Type.PLAYER, NOWHERE));
        return new Substitution(names).rewrite(inNext);
    }

    private boolean isKnownOnArrival(Expr expr) {
        return !Traversal.any(
                        expr,
                        each -> each instanceof Expr.Call call
                                && Uses.of(call.function().body()).mover())
                && FreeVariables.of(expr).stream()
                        .allMatch(each -> next.containsValue(each)
                                || each == Variable.MOVER
                                || (each.kind() != Variable.Kind.LOCAL
                                        && !transition.updates().containsKey(each)));
    }

    /** Of a sum or a comparison that reads the counter: adds the multiple of {@code next - update}, which is 0, that cancels it. */
    private @Nullable Expr inTermsOfNext(Expr expr) {
        Comparison test = Comparison.ofScalars(expr);
        if (test != null && test.left().type() == Type.INT && Safety.isTotal(expr)) {
            Expr difference = inTermsOfNext(test.difference().toExpr());
            return difference == null ? null : compare(difference, test.relation(), ZERO);
        } else if (expr.type() != Type.INT) {
            return null;
        }
        LinearSum sum = LinearSum.of(expr);
        long slope = sum.coefficient(counter);
        for (Map.Entry<Variable, Long> step : direction.entrySet()) {
            if (slope != 0 && slope % step.getValue() == 0) {
                LinearSum moved = LinearSum.of(
                                Objects.requireNonNull(next.get(step.getKey())).read())
                        .minus(LinearSum.of(transition.after(step.getKey())));
                Expr restated = replacing(
                        sum.plus(moved.times(slope / step.getValue())).toExpr(),
                        each -> LinearSum.isCompound(each) ? null : each.is(counter) ? each : inner(each));
                if (isKnownOnArrival(restated)) {
                    return restated;
                }
            }
        }
        return null;
    }

    private Expr inner(Expr atom) {
        return withChildren(
                atom,
                Traversal.children(atom).stream()
                        .map(each -> replacing(each, this::inTermsOfNext))
                        .toList());
    }
}
