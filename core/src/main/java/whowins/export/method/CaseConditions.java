package whowins.export.method;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.formula.FormulaDomain;
import whowins.formula.ValueRange;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;

/** The conditions under which a formula may answer a case, as expressions of the rules. */
final class CaseConditions {
    private CaseConditions() {}

    /** Whether the givens are still what their types allow, with some replaced. Null where that has no expression. */
    static @Nullable Expr withinBounds(Rules rules, List<Variable> replaced) {
        Expr all = Terms.TRUE;
        for (Rules.Given given : rules.givens()) {
            if (replaced.contains(given.variable())
                    || !Collections.disjoint(
                            Uses.of(Traversal.expressions(given.input())).globals(), replaced)) {
                Expr own = within(given.variable().read(), given.input());
                if (own == null) {
                    return null;
                }
                all = Terms.and(all, own);
            }
        }
        return all;
    }

    private static @Nullable Expr within(Expr value, InputType input) {
        if (input instanceof InputType.Int bounds) {
            return between(bounds.low(), value, bounds.high());
        } else if (input instanceof InputType.Tuple tuple) {
            List<@Nullable Expr> each = new ArrayList<>();
            tuple.elements().forEach(element -> each.add(within(Terms.component(value, each.size()), element)));
            return each.contains(null)
                    ? null
                    : each.stream().filter(Objects::nonNull).reduce(Terms.TRUE, Terms::and);
        } else if (!(value.type() instanceof Type.Sequence)) {
            return null;
        }
        Variable element = Terms.local("x", value.type().at(0));
        InputType.Length length = input instanceof InputType.Sequence list
                ? list.length()
                : input instanceof InputType.Text text ? text.length() : null;
        Expr admits = input instanceof InputType.Sequence list
                ? within(element.read(), list.element())
                : input instanceof InputType.Text text
                        ? Terms.compare(element.read(), Expr.Relation.IN, text.alphabet())
                        : null;
        return length == null || admits == null
                ? null
                : Terms.and(
                        between(length.low(), Terms.length(value), length.high()),
                        Terms.forAll(admits, Terms.loop(element, value)));
    }

    private static Expr between(Expr low, Expr value, Expr high) {
        return Terms.and(Terms.atMost(low, value), Terms.atMost(value, high));
    }

    /** @param stated the bounds that are known to hold, so that what they imply is left out; or null */
    static Expr inDomain(FormulaDomain domain, @Nullable StatedBounds stated) {
        Expr all = Terms.TRUE;
        for (Variable variable : domain.extents().keySet().stream()
                .sorted(Comparator.comparingInt(Variable::slot))
                .toList()) {
            ValueRange solved = Objects.requireNonNull(domain.extents().get(variable));
            Object only = domain.fixed().get(variable);
            if (only != null) {
                boolean isImplied = stated != null && stated.hasOneValue(variable);
                all = isImplied
                        ? all
                        : Terms.and(
                                all,
                                Terms.equal(variable.read(), new Expr.Literal(only, variable.type(), Terms.NOWHERE)));
            } else {
                boolean testsValues = stated == null || stated.least(variable) < solved.least();
                boolean testsLengths = stated == null || stated.shortest(variable) < solved.shortest();
                all = Terms.and(
                        all,
                        isNotBelow(
                                variable.read(),
                                testsValues ? solved.least() : Long.MIN_VALUE,
                                testsLengths ? solved.shortest() : 0));
            }
        }
        return all;
    }

    private static Expr isNotBelow(Expr value, long least, int shortest) {
        Type type = value.type();
        if (type instanceof Type.TupleOf tuple) {
            return IntStream.range(0, tuple.elements().size())
                    .mapToObj(i -> isNotBelow(Terms.component(value, i), least, shortest))
                    .reduce(Terms.TRUE, Terms::and);
        } else if (type instanceof Type.Sequence list) {
            Variable element = Terms.local("x", list.element());
            Expr each = isNotBelow(element.read(), least, shortest);
            return Terms.and(
                    shortest == 0 ? Terms.TRUE : Terms.atMost(Terms.number(shortest), Terms.length(value)),
                    Terms.isLiteral(each, 1) ? each : Terms.forAll(each, Terms.loop(element, value)));
        }
        Expr number = type == Type.INT
                ? value
                : type == Type.BOOL
                        ? Terms.indicator(value)
                        : type == Type.LETTER ? Terms.library(Builtin.ORD, Type.INT, value) : Terms.asInt(value);
        return least == Long.MIN_VALUE ? Terms.TRUE : Terms.atMost(Terms.number(least), number);
    }
}
