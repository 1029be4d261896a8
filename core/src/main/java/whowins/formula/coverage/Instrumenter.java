package whowins.formula.coverage;

import static whowins.formula.coverage.OperatorProbes.length;
import static whowins.formula.coverage.OperatorProbes.number;
import static whowins.formula.coverage.OperatorProbes.probe;
import static whowins.formula.coverage.OperatorProbes.with;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import whowins.base.OutOfBudget;
import whowins.base.Span;
import whowins.formula.coverage.Probes.Periodic;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.TreeRewriter;
import whowins.lang.ir.Type;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Variable;

/**
 * Rewrites the rules so that they play as before and report to {@link Probes}. It handles control and data flow, and
 * leaves the choice of probes for each operator to {@link OperatorProbes}. Every call site gets its own copy of the
 * function (context sensitivity), so one caller's arguments cannot cover the goals of another.
 */
final class Instrumenter extends TreeRewriter {
    private static final int MOST_NODES = 50_000;

    private final Probes probes;
    private final OperatorProbes operators;
    private final Map<UserFunction, UserFunction> openCalls = new HashMap<>();
    /** A dataflow log: the periodic operators that feed an expression are those appended while it is rewritten. */
    private final List<Periodic> periodic = new ArrayList<>();

    private final Map<Variable, List<Periodic>> feeding = new HashMap<>();
    private boolean isInEnd;
    private int nodes;

    private Instrumenter(Probes probes) {
        this.probes = probes;
        operators = new OperatorProbes(probes, periodic::add);
    }

    /** Throws {@link OutOfBudget} where the copies of functions are too many. */
    static Rules instrument(Rules rules, Probes probes) {
        return new Instrumenter(probes).play(rules);
    }

    /** Drops the output. The globals keep their identity, so a case of the old rules is one of the new rules too. */
    private Rules play(Rules rules) {
        Rules.Parts parts = rules.parts();
        Expr stuck = rules.stuck().value();
        return new Rules(
                rules.source(),
                rules.players(),
                rules.globals(),
                rules.constants(),
                rules.cases(),
                rules.givens(),
                rules.requires(),
                rules.vars().stream()
                        .map(var -> new Rules.Definition(var.variable(), bound(List.of(var.variable()), var.value())))
                        .toList(),
                rewrite(rules.starts()),
                parts == null ? null : new Rules.Parts(parts.pattern(), rewrite(parts.source()), parts.span()),
                rules.moves().stream().map(this::move).toList(),
                rules.moveType(),
                rules.scored(),
                rules.chance(),
                rules.ends().stream().map(this::end).toList(),
                new Rules.Result(probe(probes.arrival(stuck.span()), rewrite(stuck))),
                rules.forever(),
                optional(rules.played()),
                List.of(),
                null,
                List.of(),
                null,
                List.of());
    }

    @Override
    public Expr rewrite(Expr expr) {
        if (++nodes > MOST_NODES) {
            throw new OutOfBudget(OutOfBudget.Limit.METHOD, "the rules are too long to instrument");
        }
        return Probes.isConstant(expr) ? expr : expr.accept(this);
    }

    private Rules.End end(Rules.End end) {
        isInEnd = true;
        Expr condition = condition(end.condition());
        isInEnd = false;
        return new Rules.End(condition, new Rules.Result(rewrite(end.result().value())));
    }

    private Rules.Move move(Rules.Move move) {
        List<Clause> head = operators.head(clauses(move.clauses()), move.span());
        return new Rules.Move(move.name(), move.simultaneous(), head, block(move.body()), move.span());
    }

    @Override
    protected Expr target(Expr target) {
        if (target instanceof Expr.Index index) {
            return new Expr.Index(target(index.target()), rewrite(index.index()), index.type(), index.span());
        } else if (target instanceof Expr.Slice slice) {
            return slice(slice, target(slice.target()));
        } else if (target instanceof Expr.Compose tuple) {
            return new Expr.Compose(tuple.elements().stream().map(this::target).toList(), tuple.type(), tuple.span());
        }
        return target;
    }

    @Override
    protected Expr bound(List<Variable> variables, Expr value) {
        return feed(variables, () -> rewrite(value));
    }

    /** A loop over a range makes no list, so it needs no probe of the list's size. */
    @Override
    protected Expr source(List<Variable> variables, Expr list) {
        return feed(
                variables,
                () -> list instanceof Expr.Range range && !Probes.isConstant(range) ? range(range) : rewrite(list));
    }

    @Override
    protected Expr condition(Expr expr) {
        int from = periodic.size();
        Expr rewritten = rewrite(expr);
        boolean hasOwnDecisions =
                expr instanceof Expr.Compare || expr instanceof Expr.Logic || expr instanceof Expr.Not;
        DecisionPoint decision = new DecisionPoint(expr.span(), DecisionPoint.CONDITION);
        return hasOwnDecisions || Probes.isConstant(expr)
                ? rewritten
                : probe(probes.condition(decision, periodicSince(from)), rewritten);
    }

    @Override
    public Expr visit(Expr.Read read) {
        periodic.addAll(feeding.getOrDefault(read.variable(), List.of()));
        return read;
    }

    @Override
    public Expr visit(Expr.Range range) {
        Expr.Range ends = range(range);
        return new Expr.Range(
                ends.low(), probe(probes.rangeList(), ends.high(), range.low()), range.type(), range.span());
    }

    @Override
    public Expr visit(Expr.Index index) {
        Expr at = operators.index(index, rewrite(index.index()));
        return new Expr.Index(rewrite(index.target()), at, index.type(), index.span());
    }

    @Override
    public Expr visit(Expr.Slice slice) {
        return slice(slice, rewrite(slice.target()));
    }

    @Override
    public Expr visit(Expr.Arithmetic step) {
        return operators.arithmetic(step, List.of(rewrite(step.left()), rewrite(step.right())));
    }

    @Override
    public Expr visit(Expr.Library call) {
        return operators.library(call, all(call.arguments()));
    }

    @Override
    public Expr visit(Expr.Compare chain) {
        int from = periodic.size();
        return with(List.of(rewrite(chain.operands().get(0))), first -> link(chain, 0, first.get(0), from));
    }

    @Override
    public Expr visit(Expr.Call call) {
        UserFunction function = call.function();
        List<Expr> arguments = new ArrayList<>();
        for (int i = 0; i < call.arguments().size(); i++) {
            arguments.add(bound(
                    List.of(function.parameters().get(i)), call.arguments().get(i)));
        }
        UserFunction copy = openCalls.get(function);
        if (copy == null) {
            copy = new UserFunction(function.name(), function.parameters(), function.result());
            openCalls.put(function, copy);
            copy.define(rewrite(function.body()));
            openCalls.remove(function);
        }
        return new Expr.Call(copy, arguments, call.type(), call.span());
    }

    /** The chain from this relation on, given the value of the operand before it. */
    private Expr link(Expr.Compare chain, int link, Expr left, int from) {
        Expr after = chain.operands().get(link + 1);
        boolean isLast = link + 1 == chain.relations().size();
        if (isLast && chain.relations().get(link).isMembership() && after instanceof Expr.Range range) {
            List<Expr> ends = all(List.of(range.low(), range.high()));
            return operators.inRange(chain, range, left, ends, periodicSince(from));
        }
        return with(List.of(rewrite(after)), right -> {
            Probes.Context context = new Probes.Context(periodicSince(from), isInEnd);
            Expr test = operators.relation(chain, link, left, right.get(0), context);
            return isLast
                    ? test
                    : new Expr.Logic(true, test, link(chain, link + 1, right.get(0), from), Type.BOOL, chain.span());
        });
    }

    private Expr.Range range(Expr.Range range) {
        Expr high = operators.upperEnd(range.span(), range.low(), range.high(), rewrite(range.high()));
        return new Expr.Range(rewrite(range.low()), high, range.type(), range.span());
    }

    private Expr slice(Expr.Slice slice, Expr target) {
        Span span = slice.span();
        Expr from = slice.from();
        Expr to = slice.to();
        if (to != null) {
            Expr last = operators.upperEnd(span, Objects.requireNonNullElse(from, number(0, span)), to, rewrite(to));
            return new Expr.Slice(target, optional(from), last, slice.type(), span);
        }
        Expr first = from == null ? null : operators.upperEnd(span, length(slice.target()), from, rewrite(from));
        return new Expr.Slice(target, first, null, slice.type(), span);
    }

    /** Records that the periodic operators in a value feed the variables that take it. */
    private Expr feed(List<Variable> variables, Supplier<Expr> rewriting) {
        int from = periodic.size();
        Expr rewritten = rewriting.get();
        variables.forEach(variable -> feeding.put(variable, periodicSince(from)));
        return rewritten;
    }

    private List<Periodic> periodicSince(int from) {
        return periodic.subList(from, periodic.size()).stream().distinct().toList();
    }
}
