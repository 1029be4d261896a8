package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.operandOf;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;

/** Matches the forms of expression that several passes look for. */
final class Idioms {
    private Idioms() {}

    /** The lists that are appended, if the value is the list and then those; or null. */
    static @Nullable List<Expr> appended(Expr value, Variable list) {
        List<Expr> halves = argumentsOf(value, Builtin.CONCAT);
        if (halves.isEmpty()) {
            return value.is(list) ? List.of() : null;
        }
        List<Expr> front = appended(halves.get(0), list);
        return front == null ? null : joined(front, List.of(halves.get(1)));
    }

    /** The values of which it is the written minimum or maximum; otherwise just itself. */
    static List<Expr> extremes(Expr expr, Builtin which) {
        return operandOf(expr, which) instanceof Expr.Compose values
                ? values.elements().stream()
                        .flatMap(each -> extremes(each, which).stream())
                        .toList()
                : List.of(expr);
    }

    /** The comprehension of {@code all}, also where it is written as {@code not any}; or null. */
    static Expr.@Nullable Comprehension asUniversal(Expr condition) {
        if (condition instanceof Expr.Not not
                && operandOf(not.operand(), Builtin.ANY) instanceof Expr.Comprehension some) {
            return collect(not(some.element()), some.clauses());
        }
        return operandOf(condition, Builtin.ALL) instanceof Expr.Comprehension all ? all : null;
    }

    /** The argument of a call of one of these functions, or else the expression itself. */
    static Expr unwrapped(Expr expr, Builtin... functions) {
        return expr instanceof Expr.Library call && List.of(functions).contains(call.builtin())
                ? call.arguments().get(0)
                : expr;
    }

    /** The int that the condition says is 0; or null. */
    static @Nullable Expr zeroIn(Expr condition) {
        Comparison test = Comparison.of(condition, Relation.EQUAL);
        return test != null && test.left().type() == Type.INT && isLiteral(test.right(), 0) ? test.left() : null;
    }
}
