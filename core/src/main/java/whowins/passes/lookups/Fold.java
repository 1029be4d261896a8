package whowins.passes.lookups;

import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.arithmetic;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.indicator;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.not;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;

/**
 * A sum, an xor or an extreme of one term for each element of a list. Lengths, counts, {@code any}, {@code all} and {@code in} are
 * sums too. The term evaluates at least what the original did.
 *
 * @param operation SUM, XOR, MIN or MAX
 * @param finish gives the original's value from the fold's
 */
public record Fold(Builtin operation, Pattern element, Expr source, Expr term, UnaryOperator<Expr> finish) {
    /** Null for any other expression. */
    public static @Nullable Fold of(Expr expr) {
        Search search = Search.of(expr);
        if (search != null) {
            // The term does not evaluate the wanted value where the list is empty.
            return Safety.isTotal(search.wanted())
                    ? over(search.list(), Builtin.SUM, each -> indicator(equal(each, search.wanted())), search::finish)
                    : null;
        }
        if (!(expr instanceof Expr.Library call) || !expr.type().isScalar()) {
            return null;
        }
        Expr list = call.arguments().get(0);
        return switch (call.builtin()) {
            case SUM, XOR -> over(list, call.builtin(), each -> each, total -> total);
            case MIN, MAX -> call.type() == Type.INT ? over(list, call.builtin(), each -> each, best -> best) : null;
            case LEN -> over(list, Builtin.SUM, each -> checked(Safety.obligations(each), ONE), count -> count);
            case ANY -> over(list, Builtin.SUM, Terms::indicator, count -> less(ZERO, count));
            case ALL -> over(list, Builtin.SUM, each -> indicator(not(each)), count -> equal(count, ZERO));
            default -> null;
        };
    }

    private static @Nullable Fold over(
            Expr list, Builtin operation, UnaryOperator<Expr> term, UnaryOperator<Expr> finish) {
        if (!(list instanceof Expr.Comprehension each)) {
            Variable element = local("element", list.type().at(0));
            return new Fold(operation, new Pattern.Name(element), list, term.apply(element.read()), finish);
        }
        if (!(each.clauses().get(0) instanceof Clause.For loop)) {
            return null;
        }
        Expr filtered = term.apply(each.element());
        for (int i = each.clauses().size() - 1; i > 0; i--) {
            if (!(each.clauses().get(i) instanceof Clause.If test)
                    || operation == Builtin.MIN
                    || operation == Builtin.MAX) {
                return null;
            }
            filtered = choose(test.condition(), filtered, ZERO);
        }
        return new Fold(operation, loop.pattern(), loop.source(), filtered, finish);
    }

    /** Whether a part of the list can be taken out of the result again. */
    public boolean isInvertible() {
        return operation == Builtin.SUM || operation == Builtin.XOR;
    }

    /** The term of each element of another list. */
    public Expr terms(Expr list) {
        return Substitution.fresh(collect(term, new Clause.For(element, list)));
    }

    /** The fold of another list. */
    public Expr applied(Expr list) {
        return isLiteral(term, 1) && operation == Builtin.SUM
                ? length(list)
                : library(operation, Type.INT, terms(list));
    }

    public Expr termOf(Expr value) {
        return Substitution.fresh(new Expr.Let(element, value, term, Type.INT, NOWHERE));
    }

    /** Of an invertible fold. */
    public Expr adding(Expr whole, Expr part) {
        return arithmetic(whole, operation == Builtin.SUM ? Operator.ADD : Operator.XOR, part);
    }

    public Expr removing(Expr whole, Expr part) {
        return arithmetic(whole, operation == Builtin.SUM ? Operator.SUBTRACT : Operator.XOR, part);
    }
}
