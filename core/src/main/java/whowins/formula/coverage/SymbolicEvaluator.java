package whowins.formula.coverage;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.formula.coverage.SymbolicValue.Choice;
import whowins.formula.coverage.SymbolicValue.Items;
import whowins.formula.coverage.SymbolicValue.Next;
import whowins.formula.coverage.SymbolicValue.Scalar;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Symbolic execution of expressions over linear integer arithmetic, in continuation-passing style. It over-approximates:
 * what it cannot follow is a fresh unknown, so a branch that it never takes is taken in no run.
 */
final class SymbolicEvaluator implements Expr.Visitor<Choice> {
    /** Paths multiply exponentially, so the steps are limited. */
    static final class TooManyPaths extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private static final int MOST_STEPS = 6000;
    private static final int STEPS_PER_POLL = 16;
    private static final LinearForm ZERO = LinearForm.of(0);

    private final SymbolicDomain domain;
    private final SymbolicLibrary library;
    private final Set<DecisionPoint.Branch> taken = new HashSet<>();
    private final Set<UserFunction> summarised = new HashSet<>();
    private final Meter meter;
    private int steps;

    SymbolicEvaluator(SymbolicDomain domain, Meter meter) {
        this.domain = domain;
        library = new SymbolicLibrary(domain);
        this.meter = meter;
    }

    Set<DecisionPoint.Branch> taken() {
        return taken;
    }

    void values(List<Expr> expressions, SymbolicPath path, BiConsumer<SymbolicPath, List<SymbolicValue>> next) {
        domain.all(
                expressions.stream()
                        .<Choice>map(expr -> (p, k) -> value(expr, p, k))
                        .toList(),
                path,
                next);
    }

    /** Continues with an arbitrary binding of the clauses. */
    void bind(List<Clause> clauses, SymbolicPath path, Consumer<SymbolicPath> next) {
        if (clauses.isEmpty()) {
            next.accept(path);
            return;
        }
        Consumer<SymbolicPath> inner = p -> bind(clauses.subList(1, clauses.size()), p, next);
        clauses.get(0)
                .match(
                        loop -> value(
                                loop.source(),
                                path,
                                (p, list) ->
                                        domain.element(list, p, (q, x) -> inner.accept(q.with(loop.pattern(), x)))),
                        test -> branch(test.condition(), path, inner, p -> {}));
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
                domain.element(
                        right,
                        p,
                        (q, each) -> SymbolicLibrary.compare(
                                Expr.Relation.EQUAL, left, each, q, isIn ? holds : fails, r -> {}));
                (isIn ? fails : holds).accept(p);
            } else {
                SymbolicLibrary.compare(relation, left, right, p, holds, fails);
            }
        });
    }

    void value(Expr expr, SymbolicPath path, Next next) {
        if (++steps % STEPS_PER_POLL == 0) {
            meter.spend(Ticks.THOUSAND * STEPS_PER_POLL);
        }
        if (steps > MOST_STEPS) {
            throw new TooManyPaths();
        }
        expr.accept(this).accept(path, next);
    }

    @Override
    public Choice visit(Expr.Literal literal) {
        return (path, next) -> next.accept(path, domain.constant(literal.value(), literal.type()));
    }

    @Override
    public Choice visit(Expr.Read read) {
        return (path, next) -> next.accept(path, path.get(read.variable()));
    }

    @Override
    public Choice visit(Expr.Mover mover) {
        return (path, next) -> domain.between(LinearForm.of(Values.FIRST), LinearForm.of(Values.SECOND), path, next);
    }

    @Override
    public Choice visit(Expr.Compose compose) {
        return strict(
                compose, (operands, path, next) -> next.accept(path, SymbolicDomain.compose(compose.type(), operands)));
    }

    @Override
    public Choice visit(Expr.Format format) {
        return opaque(format);
    }

    @Override
    public Choice visit(Expr.Range range) {
        return strict(
                range,
                (ends, path, next) ->
                        library.range(ends.get(0).form(), ends.get(1).form(), path, next));
    }

    @Override
    public Choice visit(Expr.Index index) {
        return strict(
                index,
                (operands, path, next) ->
                        library.index(operands.get(0), operands.get(1).form(), path, next));
    }

    @Override
    public Choice visit(Expr.Slice slice) {
        return strict(slice, (operands, path, next) -> library.sublist((Items) operands.get(0), path, next));
    }

    @Override
    public Choice visit(Expr.Arithmetic step) {
        return strict(
                step,
                (sides, path, next) -> library.arithmetic(
                        step.operator(), sides.get(0).form(), sides.get(1).form(), path, next));
    }

    @Override
    public Choice visit(Expr.Compare compare) {
        return truth(compare);
    }

    @Override
    public Choice visit(Expr.Not not) {
        return truth(not);
    }

    @Override
    public Choice visit(Expr.Logic logic) {
        return truth(logic);
    }

    @Override
    public Choice visit(Expr.Conditional choice) {
        return (path, next) -> branch(
                choice.condition(), path, p -> value(choice.then(), p, next), p -> value(choice.otherwise(), p, next));
    }

    @Override
    public Choice visit(Expr.Let let) {
        return (path, next) ->
                value(let.value(), path, (p, bound) -> value(let.body(), p.with(let.pattern(), bound), next));
    }

    @Override
    public Choice visit(Expr.Comprehension each) {
        return (path, next) -> {
            bind(each.clauses(), path, p -> value(each.element(), p, (q, element) -> {}));
            domain.any(each.type(), path, next);
        };
    }

    @Override
    public Choice visit(Expr.Call call) {
        return strict(call, (arguments, path, next) -> call(call.function(), arguments, path, next));
    }

    @Override
    public Choice visit(Expr.Library call) {
        return strict(call, (arguments, path, next) -> library.call(call, arguments, path, next));
    }

    @Override
    public Choice visit(Expr.Chance draw) {
        return opaque(draw);
    }

    @Override
    public Choice visit(Expr.Ask ask) {
        return opaque(ask);
    }

    @Override
    public Choice visit(Expr.Probe probe) {
        return opaque(probe);
    }

    private interface Operation {
        void apply(List<SymbolicValue> operands, SymbolicPath path, Next next);
    }

    /** Evaluates every operand, and then applies the operation. */
    private Choice strict(Expr expr, Operation operation) {
        return (path, next) ->
                values(Traversal.children(expr), path, (p, operands) -> operation.apply(operands, p, next));
    }

    /** Evaluates the operands for the branches in them; the result is unconstrained. */
    private Choice opaque(Expr expr) {
        return strict(expr, (operands, path, next) -> domain.any(expr.type(), path, next));
    }

    private Choice truth(Expr condition) {
        return (path, next) -> branch(
                condition,
                path,
                p -> next.accept(p, new Scalar(LinearForm.of(1))),
                p -> next.accept(p, new Scalar(ZERO)));
    }

    private void call(UserFunction function, List<SymbolicValue> arguments, SymbolicPath path, Next next) {
        Uses uses = Uses.of(function.body());
        if (!uses.functions().contains(function)) {
            value(
                    function.body(),
                    path.with(function.parameters(), arguments),
                    (p, result) -> next.accept(p.withValues(path.values()), result));
            return;
        }
        // A recursive function is executed once, on unconstrained inputs, for all its calls.
        if (summarised.add(function)) {
            List<Variable> read = new ArrayList<>(function.parameters());
            read.addAll(uses.globals());
            domain.forget(read, SymbolicPath.START, p -> value(function.body(), p, (q, result) -> {}));
        }
        domain.any(function.result(), path, next);
    }

    @Override
    public Choice visit(Expr.Intrinsic call) {
        return opaque(call);
    }
}
