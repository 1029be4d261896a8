package whowins.input.shape;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import whowins.input.shape.ValueShape.Int;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;

/**
 * Interval constraint propagation (HC4-revise): pushes the bounds that an expression must meet down to its variables.
 *
 * <p>Invariant: if the expression evaluates without an error to a value within the wanted bounds, the variables' values stay
 * within {@link #variables}. So a form that is not matched narrows nothing, and an operand that may be skipped is followed only
 * in an alternative. A method that returns false has found that there are no such values, and leaves the variables undefined.
 */
final class BoundsPropagator {
    private static final ValueBounds TRUE = ValueBounds.scalar(Intervals.point(1));
    private static final ValueBounds FALSE = ValueBounds.scalar(Intervals.point(0));

    private VariableBounds variables;

    BoundsPropagator(VariableBounds start) {
        variables = start;
    }

    VariableBounds variables() {
        return variables;
    }

    boolean assume(Expr condition, boolean truth) {
        return restrict(condition, truth ? TRUE : FALSE);
    }

    boolean equate(Expr left, Expr right) {
        return restrict(left, variables.of(right)) && restrict(right, variables.of(left));
    }

    boolean restrict(Expr expr, Int wanted) {
        return restrict(expr, ValueBounds.scalar(wanted));
    }

    boolean restrict(Expr expr, ValueBounds wanted) {
        ValueBounds before = variables.of(expr);
        ValueBounds after = before.meet(wanted);
        if (after.isEmpty()) {
            return false;
        } else if (after.equals(before)) {
            return true;
        } else if (expr instanceof Expr.Read read) {
            variables = variables.with(read.variable(), after);
            return true;
        } else if (expr instanceof Expr.Conditional node) {
            return anyOf(
                    2,
                    i -> assume(node.condition(), i == 0) && restrict(i == 0 ? node.then() : node.otherwise(), wanted));
        } else if (expr instanceof Expr.Let node) {
            variables = variables.with(node.pattern(), variables.of(node.value()));
            if (!restrict(node.body(), wanted)) {
                return false;
            }
            ValueBounds value = variables.assemble(node.pattern());
            variables = variables.without(node.pattern());
            return restrict(node.value(), value);
        } else if (expr instanceof Expr.Index node) {
            int field = VariableBounds.fieldIndex(node);
            return field < 0
                    || restrict(
                            node.target(),
                            ValueBounds.tuple(
                                    ((Type.TupleOf) node.target().type())
                                            .elements()
                                            .size(),
                                    i -> i == field ? wanted : ValueBounds.ANY));
        } else if (expr.type() == Type.BOOL) {
            return restrictCondition(expr, after.range().low() == 1);
        }
        return expr.type() == Type.INT ? restrictInt(expr, wanted.range()) : restrictParts(expr, wanted);
    }

    private boolean restrictCondition(Expr expr, boolean truth) {
        if (expr instanceof Expr.Not node) {
            return assume(node.operand(), !truth);
        } else if (expr instanceof Expr.Logic node) {
            IntPredicate side = i -> assume(i == 0 ? node.left() : node.right(), truth);
            return node.and() == truth ? allOf(2, side) : anyOf(2, side);
        } else if (expr instanceof Expr.Compare chain) {
            List<Expr> operands = chain.operands();
            IntPredicate link = i -> relate(operands.get(i), chain.relations().get(i), operands.get(i + 1), truth);
            return truth ? allOf(operands.size() - 1, link) : anyOf(operands.size() - 1, link);
        } else if (expr instanceof Expr.Library call && call.builtin() == (truth ? Builtin.ALL : Builtin.ANY)) {
            return restrict(call.arguments().get(0), ValueBounds.list(Intervals.ALL, truth ? TRUE : FALSE));
        }
        return true;
    }

    private boolean relate(Expr left, Expr.Relation relation, Expr right, boolean truth) {
        return switch (relation) {
            case EQUAL, NOT_EQUAL ->
                (relation == Expr.Relation.EQUAL) == truth
                        ? equate(left, right)
                        : left.type() != Type.INT || (avoid(left, right) && avoid(right, left));
            case LESS -> truth ? order(left, 1, right) : order(right, 0, left);
            case LESS_OR_EQUAL -> truth ? order(left, 0, right) : order(right, 1, left);
            case GREATER -> truth ? order(right, 1, left) : order(left, 0, right);
            case GREATER_OR_EQUAL -> truth ? order(right, 0, left) : order(left, 1, right);
            case IN, NOT_IN ->
                (relation == Expr.Relation.IN) != truth
                        || restrict(left, variables.of(right).element());
        };
    }

    /** {@code small + gap <= large}. */
    private boolean order(Expr small, long gap, Expr large) {
        if (small.type() != Type.INT) {
            return true;
        }
        Int step = Intervals.point(gap);
        return restrict(
                        small,
                        Intervals.atMost(
                                Intervals.minus(variables.range(large), step).high()))
                && restrict(
                        large,
                        Intervals.atLeast(
                                Intervals.plus(variables.range(small), step).low()));
    }

    /** An interval has no holes, so only a known value at one of its ends can be left out. */
    private boolean avoid(Expr expr, Expr other) {
        Int range = variables.range(expr);
        Int hole = variables.range(other);
        if (hole.low() != hole.high()) {
            return true;
        } else if (hole.low() == range.low()) {
            return order(other, 1, expr);
        }
        return hole.low() != range.high() || order(expr, 1, other);
    }

    private boolean restrictInt(Expr expr, Int wanted) {
        if (expr instanceof Expr.Arithmetic node) {
            Expr left = node.left();
            Expr right = node.right();
            return switch (node.operator()) {
                case ADD ->
                    restrict(left, Intervals.minus(wanted, variables.range(right)))
                            && restrict(right, Intervals.minus(wanted, variables.range(left)));
                case SUBTRACT ->
                    restrict(left, Intervals.plus(wanted, variables.range(right)))
                            && restrict(right, Intervals.minus(variables.range(left), wanted));
                case MULTIPLY ->
                    restrict(left, Intervals.factor(wanted, variables.range(right)))
                            && restrict(right, Intervals.factor(wanted, variables.range(left)));
                case DIVIDE -> restrict(left, Intervals.dividend(wanted, variables.range(right)));
                default -> true;
            };
        } else if (expr instanceof Expr.Library call) {
            Expr argument = call.arguments().get(0);
            return switch (call.builtin()) {
                case LEN -> restrict(argument, ValueBounds.list(wanted, ValueBounds.ANY));
                case ABS -> {
                    Int size = Intervals.meet(wanted, Intervals.atLeast(0));
                    yield anyOf(2, i -> restrict(argument, i == 0 ? size : Intervals.negated(size)));
                }
                case MIN -> restrictExtreme(argument, wanted, Intervals.atLeast(wanted.low()));
                case MAX -> restrictExtreme(argument, wanted, Intervals.atMost(wanted.high()));
                case SUM -> limitSum(argument, wanted.high());
                default -> true;
            };
        }
        return true;
    }

    /** Every element is on one side of the extreme, and one is the extreme. An empty list stays, so that its error is met. */
    private boolean restrictExtreme(Expr list, Int extreme, Int every) {
        return restrict(list, ValueBounds.list(Intervals.ALL, ValueBounds.scalar(every)))
                && (!(list instanceof Expr.Compose several)
                        || anyOf(
                                several.elements().size(),
                                i -> restrict(several.elements().get(i), extreme)));
    }

    /** Where no element is negative, each leaves room for the least of the others. */
    private boolean limitSum(Expr list, long most) {
        ValueBounds bounds = variables.of(list);
        long least = bounds.element().range().low();
        if (least < 0) {
            return true;
        }
        Int others = Intervals.times(Intervals.point(Math.max(0, bounds.length().low() - 1)), Intervals.point(least));
        Int element =
                Intervals.atMost(Intervals.minus(Intervals.point(most), others).high());
        return restrict(
                list,
                ValueBounds.list(
                        least == 0 ? Intervals.ALL : Intervals.atMost(most / least), ValueBounds.scalar(element)));
    }

    private boolean restrictParts(Expr expr, ValueBounds wanted) {
        if (expr instanceof Expr.Compose node) {
            return allOf(
                    node.elements().size(),
                    i -> restrict(
                            node.elements().get(i),
                            node.type() instanceof Type.TupleOf ? wanted.field(i) : wanted.element()));
        } else if (expr instanceof Expr.Comprehension node) {
            if (node.clauses().size() == 1
                    && node.clauses().get(0) instanceof Clause.For loop
                    && !restrict(loop.source(), ValueBounds.list(wanted.range(), ValueBounds.ANY))) {
                return false;
            }
            return restrictEach(node, 0, wanted.element());
        }
        return true;
    }

    /** Restricts every element that the clauses from this one on yield. */
    private boolean restrictEach(Expr.Comprehension node, int clause, ValueBounds wanted) {
        if (clause == node.clauses().size()) {
            return restrict(node.element(), wanted);
        }
        Expr operand = node.clauses().get(clause).operand();
        if (!(node.clauses().get(clause) instanceof Clause.For loop)) {
            return anyOf(2, i -> assume(operand, i == 0) && (i == 1 || restrictEach(node, clause + 1, wanted)));
        }
        VariableBounds outside = variables;
        ValueBounds source = outside.of(operand);
        variables = outside.with(loop.pattern(), source.element());
        boolean mayRun = !source.element().isEmpty() && restrictEach(node, clause + 1, wanted);
        ValueBounds element = mayRun ? variables.assemble(loop.pattern()) : ValueBounds.NONE;
        // What the body says of other variables holds only if it surely runs.
        variables = mayRun && source.length().low() > 0 ? variables.without(loop.pattern()) : outside;
        return restrict(operand, ValueBounds.list(Intervals.ALL, element));
    }

    private static boolean allOf(int count, IntPredicate step) {
        return IntStream.range(0, count).allMatch(step);
    }

    /** Tries each alternative from the same start, and keeps the hull of those that are possible. */
    private boolean anyOf(int count, IntPredicate alternative) {
        VariableBounds start = variables;
        VariableBounds hull = null;
        for (int i = 0; i < count; i++) {
            variables = start;
            if (alternative.test(i)) {
                hull = hull == null ? variables : hull.join(variables);
            }
        }
        variables = hull == null ? start : hull;
        return hull != null;
    }
}
