package whowins.formula.coverage;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.formula.coverage.SymbolicValue.Items;
import whowins.formula.coverage.SymbolicValue.Next;
import whowins.formula.coverage.SymbolicValue.Scalar;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.ir.Walk;

/**
 * Symbolic execution of expressions over linear integer arithmetic, in continuation-passing style. It over-approximates:
 * what it cannot follow is a fresh unknown, so a branch that it never takes is taken in no run.
 */
final class SymbolicEvaluator {
    /** Paths multiply, so the work has a limit. */
    static final class TooManyPaths extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private static final int MOST_STEPS = 6000;
    private static final int STEPS_PER_POLL = 16;
    private static final int MOST_FORKS = 8;
    private static final LinearForm ZERO = LinearForm.of(0);

    private final Set<DecisionPoint.Branch> taken = new HashSet<>();
    private final Set<UserFunction> summarised = new HashSet<>();
    private final Meter meter;
    private int unknowns;
    private int steps;

    SymbolicEvaluator(Meter meter) {
        this.meter = meter;
    }

    Set<DecisionPoint.Branch> taken() {
        return taken;
    }

    LinearForm fresh() {
        return LinearForm.unknown(unknowns++);
    }

    /** Any value of a type. */
    void any(Type type, SymbolicPath path, Next next) {
        if (type instanceof Type.TupleOf tuple) {
            all(
                    tuple.elements().stream()
                            .<SymbolicValue.Choice>map(field -> (p, k) -> any(field, p, k))
                            .toList(),
                    path,
                    (p, fields) -> next.accept(p, new SymbolicValue.Tuple(fields)));
        } else if (type instanceof Type.Sequence list) {
            anyLength((p, k) -> any(list.element(), p, k), path, next);
        } else {
            LinearForm unknown = fresh();
            next.accept(type == Type.BOOL ? path.ordering(ZERO, unknown, LinearForm.of(1)) : path, new Scalar(unknown));
        }
    }

    void anyLength(SymbolicValue.Choice element, SymbolicPath path, Next next) {
        LinearForm length = fresh();
        next.accept(path.ordering(ZERO, length), new Items(length, element, null));
    }

    void between(LinearForm low, LinearForm high, SymbolicPath path, Next next) {
        LinearForm unknown = fresh();
        path.assume(p -> next.accept(p, new Scalar(unknown)), low, unknown, high);
    }

    SymbolicValue constant(Object value, Type type) {
        if (value instanceof Long number) {
            return new Scalar(LinearForm.of(number));
        }
        int length = Values.length(value);
        if (type instanceof Type.TupleOf) {
            return new SymbolicValue.Tuple(IntStream.range(0, length)
                    .mapToObj(i -> constant(Values.element(value, i), type.at(i)))
                    .toList());
        }
        SymbolicValue.Choice element = length > MOST_FORKS
                ? (p, k) -> any(type.at(0), p, k)
                : (p, k) -> Values.elements(value).forEach(each -> k.accept(p, constant(each, type.at(0))));
        return new Items(LinearForm.of(length), element, value);
    }

    /** Each of the choices in turn. */
    void all(
            List<SymbolicValue.Choice> choices, SymbolicPath path, BiConsumer<SymbolicPath, List<SymbolicValue>> next) {
        if (choices.isEmpty()) {
            next.accept(path, List.of());
            return;
        }
        all(
                choices.subList(0, choices.size() - 1),
                path,
                (p, before) -> choices.get(choices.size() - 1).accept(p, (q, last) -> {
                    List<SymbolicValue> values = new ArrayList<>(before);
                    values.add(last);
                    next.accept(q, values);
                }));
    }

    void values(List<Expr> expressions, SymbolicPath path, BiConsumer<SymbolicPath, List<SymbolicValue>> next) {
        all(
                expressions.stream()
                        .<SymbolicValue.Choice>map(expr -> (p, k) -> value(expr, p, k))
                        .toList(),
                path,
                next);
    }

    /** Goes on with any one binding of the clauses. */
    void bind(List<Clause> clauses, SymbolicPath path, Consumer<SymbolicPath> next) {
        if (clauses.isEmpty()) {
            next.accept(path);
            return;
        }
        Consumer<SymbolicPath> inner = p -> bind(clauses.subList(1, clauses.size()), p, next);
        if (clauses.get(0) instanceof Clause.For loop) {
            value(
                    loop.source(),
                    path,
                    (p, list) -> element(list, p, (q, x) -> inner.accept(q.with(loop.pattern(), x))));
        } else {
            branch(((Clause.If) clauses.get(0)).condition(), path, inner, p -> {});
        }
    }

    void element(SymbolicValue list, SymbolicPath path, Next next) {
        Items items = (Items) list;
        path.assume(p -> items.element().accept(p, next), LinearForm.of(1), items.length());
    }

    void branch(Expr condition, SymbolicPath path, Consumer<SymbolicPath> yes, Consumer<SymbolicPath> no) {
        if (condition instanceof Expr.Not not) {
            branch(not.operand(), path, no, yes);
        } else if (condition instanceof Expr.Logic logic) {
            Consumer<SymbolicPath> right = p -> branch(logic.right(), p, yes, no);
            branch(logic.left(), path, logic.and() ? right : yes, logic.and() ? no : right);
        } else if (condition instanceof Expr.Compare chain) {
            value(chain.operands().get(0), path, (p, first) -> link(chain, 0, first, p, yes, no));
        } else {
            DecisionPoint decision = new DecisionPoint(condition.span(), DecisionPoint.CONDITION);
            value(condition, path, (p, bool) -> {
                p.assume(taking(decision, true, yes), LinearForm.of(1), bool.form());
                p.assume(taking(decision, false, no), bool.form(), ZERO);
            });
        }
    }

    Consumer<SymbolicPath> taking(DecisionPoint decision, boolean outcome, Consumer<SymbolicPath> next) {
        return path -> {
            taken.add(decision.branch(outcome));
            next.accept(path);
        };
    }

    private void link(
            Expr.Compare chain,
            int link,
            SymbolicValue left,
            SymbolicPath path,
            Consumer<SymbolicPath> yes,
            Consumer<SymbolicPath> no) {
        Expr.Relation relation = chain.relations().get(link);
        DecisionPoint decision = new DecisionPoint(chain.span(), link);
        value(chain.operands().get(link + 1), path, (p, right) -> {
            boolean isLast = link + 1 == chain.relations().size();
            Consumer<SymbolicPath> holds =
                    taking(decision, true, isLast ? yes : q -> link(chain, link + 1, right, q, yes, no));
            Consumer<SymbolicPath> fails = taking(decision, false, no);
            if (relation.isMembership()) {
                boolean isIn = relation == Expr.Relation.IN;
                element(
                        right,
                        p,
                        (q, each) -> compare(Expr.Relation.EQUAL, left, each, q, isIn ? holds : fails, r -> {}));
                (isIn ? fails : holds).accept(p);
            } else {
                compare(relation, left, right, p, holds, fails);
            }
        });
    }

    private static void compare(
            Expr.Relation relation,
            SymbolicValue left,
            SymbolicValue right,
            SymbolicPath path,
            Consumer<SymbolicPath> yes,
            Consumer<SymbolicPath> no) {
        if (left instanceof Scalar && right instanceof Scalar) {
            LinearForm a = left.form();
            LinearForm b = right.form();
            boolean[] holds = {relation.holds(-1), relation.holds(0), relation.holds(1)};
            path.assume(holds[0] ? yes : no, a.plus(holds[0] == holds[1] ? 0 : 1), b);
            path.assume(holds[2] ? yes : no, b.plus(holds[2] == holds[1] ? 0 : 1), a);
            if (holds[0] == holds[2]) {
                path.assume(holds[1] ? yes : no, a, b, a);
            }
        } else if (left instanceof Items a
                && a.constant() != null
                && right instanceof Items b
                && b.constant() != null) {
            (relation.holds(Values.compare(a.constant(), b.constant())) ? yes : no).accept(path);
        } else {
            yes.accept(path);
            no.accept(path);
        }
    }

    void value(Expr expr, SymbolicPath path, Next next) {
        if (++steps % STEPS_PER_POLL == 0) {
            meter.spend(Ticks.THOUSAND * STEPS_PER_POLL);
        }
        if (steps > MOST_STEPS) {
            throw new TooManyPaths();
        } else if (expr instanceof Expr.Literal literal) {
            next.accept(path, constant(literal.value(), literal.type()));
        } else if (expr instanceof Expr.Read read) {
            next.accept(path, path.get(read.variable()));
        } else if (expr instanceof Expr.Mover) {
            between(LinearForm.of(Values.FIRST), LinearForm.of(Values.SECOND), path, next);
        } else if (expr instanceof Expr.Compare || expr instanceof Expr.Logic || expr instanceof Expr.Not) {
            branch(
                    expr,
                    path,
                    p -> next.accept(p, new Scalar(LinearForm.of(1))),
                    p -> next.accept(p, new Scalar(ZERO)));
        } else if (expr instanceof Expr.Conditional choice) {
            branch(
                    choice.condition(),
                    path,
                    p -> value(choice.then(), p, next),
                    p -> value(choice.otherwise(), p, next));
        } else if (expr instanceof Expr.Let let) {
            value(let.value(), path, (p, bound) -> value(let.body(), p.with(let.pattern(), bound), next));
        } else if (expr instanceof Expr.Comprehension each) {
            bind(each.clauses(), path, p -> value(each.element(), p, (q, element) -> {}));
            any(each.type(), path, next);
        } else {
            values(Walk.children(expr), path, (p, operands) -> apply(expr, operands, p, next));
        }
    }

    private void apply(Expr expr, List<SymbolicValue> operands, SymbolicPath path, Next next) {
        if (expr instanceof Expr.Compose) {
            SymbolicValue.Choice element = (p, k) -> operands.forEach(each -> k.accept(p, each));
            next.accept(
                    path,
                    expr.type() instanceof Type.TupleOf
                            ? new SymbolicValue.Tuple(operands)
                            : new Items(LinearForm.of(operands.size()), element, null));
        } else if (expr instanceof Expr.Range) {
            anyLength((p, k) -> between(operands.get(0).form(), operands.get(1).form(), p, k), path, next);
        } else if (expr instanceof Expr.Index) {
            index(operands.get(0), operands.get(1).form(), path, next);
        } else if (expr instanceof Expr.Slice) {
            sublist((Items) operands.get(0), path, next);
        } else if (expr instanceof Expr.Arithmetic step) {
            arithmetic(step.operator(), operands.get(0).form(), operands.get(1).form(), path, next);
        } else if (expr instanceof Expr.Call call) {
            call(call.function(), operands, path, next);
        } else if (expr instanceof Expr.Library call) {
            library(call, operands, path, next);
        } else {
            any(expr.type(), path, next);
        }
    }

    void index(SymbolicValue target, LinearForm index, SymbolicPath path, Next next) {
        SymbolicPath.Element element = new SymbolicPath.Element(target, index);
        SymbolicValue known = target instanceof SymbolicValue.Tuple tuple
                ? tuple.fields().get(index.constant().intValue())
                : path.elements().get(element);
        if (known != null) {
            next.accept(path, known);
        } else {
            element(target, path, (p, value) -> next.accept(p.remembering(element, value), value));
        }
    }

    private void sublist(Items list, SymbolicPath path, Next next) {
        between(
                ZERO,
                list.length(),
                path,
                (p, length) -> next.accept(p, new Items(length.form(), list.element(), null)));
    }

    private void arithmetic(Expr.Operator operator, LinearForm a, LinearForm b, SymbolicPath path, Next next) {
        boolean divides = operator == Expr.Operator.DIVIDE || operator == Expr.Operator.REMAINDER;
        if (operator == Expr.Operator.ADD || operator == Expr.Operator.SUBTRACT) {
            next.accept(path, new Scalar(operator == Expr.Operator.ADD ? a.plus(b) : a.minus(b)));
        } else if (operator == Expr.Operator.MULTIPLY && (a.isConstant() || b.isConstant())) {
            next.accept(path, new Scalar(a.isConstant() ? b.times(a.constant()) : a.times(b.constant())));
        } else if (divides && b.isConstant() && b.constant().signum() > 0) {
            LinearForm quotient = fresh();
            LinearForm rest = a.minus(quotient.times(b.constant()));
            next.accept(
                    path.ordering(ZERO, rest, b.plus(-1)),
                    new Scalar(operator == Expr.Operator.DIVIDE ? quotient : rest));
        } else if (operator == Expr.Operator.REMAINDER && path.proves(ZERO, b)) {
            between(ZERO, b.plus(-1), path, next);
        } else if (path.proves(ZERO, a) && path.proves(ZERO, b)) {
            LinearForm result = fresh();
            next.accept(divides ? path.ordering(ZERO, result, a) : path.ordering(ZERO, result), new Scalar(result));
        } else {
            any(Type.INT, path, next);
        }
    }

    private void library(Expr.Library call, List<SymbolicValue> operands, SymbolicPath path, Next next) {
        SymbolicValue first = operands.get(0);
        switch (call.builtin()) {
            case LEN -> next.accept(path, new Scalar(((Items) first).length()));
            case COUNT -> between(ZERO, ((Items) first).length(), path, next);
            case LAST -> element(first, path, next);
            case MIN, MAX -> element(first, path, (p, best) -> extreme(call, (Items) first, best, p, next));
            case REVERSE, SORTED, BAG ->
                next.accept(path, new Items(((Items) first).length(), ((Items) first).element(), null));
            case DISTINCT, REMOVE -> sublist((Items) first, path, next);
            case INDICES -> {
                LinearForm length = ((Items) first).length();
                next.accept(path, new Items(length, (p, k) -> between(ZERO, length.plus(-1), p, k), null));
            }
            case DIVISORS, FACTORS -> anyLength((p, k) -> between(LinearForm.of(1), first.form(), p, k), path, next);
            case DIGITS ->
                anyLength(
                        (p, k) -> between(
                                ZERO,
                                first.form(),
                                p,
                                (q, digit) -> k.accept(q.ordering(digit.form(), LinearForm.of(9)), digit)),
                        path,
                        next);
            case ISQRT, POPCOUNT -> between(ZERO, first.form(), path, next);
            case ABS -> {
                path.assume(p -> next.accept(p, first), ZERO, first.form());
                path.assume(p -> next.accept(p, new Scalar(ZERO.minus(first.form()))), first.form(), ZERO);
            }
            default -> any(call.type(), path, next);
        }
    }

    /** The least of some written ints is one of them, and is above none. */
    private void extreme(Expr.Library call, Items list, SymbolicValue best, SymbolicPath path, Next next) {
        List<SymbolicValue> rivals = new ArrayList<>();
        if (best instanceof Scalar && call.arguments().get(0) instanceof Expr.Compose) {
            list.element().accept(path, (p, rival) -> rivals.add(rival));
        }
        SymbolicPath known = path;
        for (SymbolicValue rival : rivals) {
            known = call.builtin() == Builtin.MIN
                    ? known.ordering(best.form(), rival.form())
                    : known.ordering(rival.form(), best.form());
        }
        known.assume(p -> next.accept(p, best));
    }

    private void call(UserFunction function, List<SymbolicValue> arguments, SymbolicPath path, Next next) {
        Uses uses = Uses.of(function.body());
        if (!uses.functions().contains(function)) {
            value(
                    function.body(),
                    entered(function.parameters(), arguments, path),
                    (p, result) -> next.accept(p.withValues(path.values()), result));
            return;
        }
        // A function that recurses is run once, knowing nothing, for all its calls.
        if (summarised.add(function)) {
            List<Variable> read = new ArrayList<>(function.parameters());
            read.addAll(uses.globals());
            forget(read, SymbolicPath.START, p -> value(function.body(), p, (q, result) -> {}));
        }
        any(function.result(), path, next);
    }

    /** Goes on with any values of these variables. */
    void forget(List<Variable> variables, SymbolicPath path, Consumer<SymbolicPath> next) {
        all(
                variables.stream()
                        .<SymbolicValue.Choice>map(variable -> (p, k) -> any(variable.type(), p, k))
                        .toList(),
                path,
                (p, values) -> next.accept(entered(variables, values, p)));
    }

    static SymbolicPath entered(List<Variable> variables, List<SymbolicValue> values, SymbolicPath path) {
        SymbolicPath bound = path;
        for (int i = 0; i < values.size(); i++) {
            bound = bound.with(variables.get(i), values.get(i));
        }
        return bound;
    }
}
