package whowins.formula.coverage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.OutOfBudget;
import whowins.base.Span;
import whowins.formula.coverage.BoundaryGoals.Kind;
import whowins.formula.coverage.Probes.Periodic;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Type;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/**
 * Rewrites the rules of play so that they report to {@link Probes}, and play as before. Each call of a function gets a
 * copy of its own, so that one caller's arguments vouch for no other's.
 */
final class Instrumenter {
    private static final int MOST_NODES = 50_000;

    private final Probes probes;
    private final Map<UserFunction, UserFunction> openCalls = new HashMap<>();
    /** A dataflow log: the periodic operators that feed an expression are those appended while it is rewritten. */
    private final List<Periodic> periodic = new ArrayList<>();

    private final Map<Variable, List<Periodic>> feeding = new HashMap<>();
    private boolean isInEnd;
    private int nodes;

    private Instrumenter(Probes probes) {
        this.probes = probes;
    }

    /** Throws {@link OutOfBudget} where the copies of functions are too many. */
    static Rules instrument(Rules rules, Probes probes) {
        return new Instrumenter(probes).rules(rules);
    }

    private Rules rules(Rules rules) {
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
                value(rules.starts()),
                parts == null ? null : new Rules.Parts(parts.pattern(), value(parts.source()), parts.span()),
                rules.moves().stream().map(this::move).toList(),
                rules.moveType(),
                rules.scored(),
                rules.ends().stream().map(this::end).toList(),
                new Rules.Result(probe(probes.arrival(stuck.span()), value(stuck))),
                rules.forever(),
                optional(rules.played()),
                List.of(),
                null,
                List.of());
    }

    private Rules.End end(Rules.End end) {
        isInEnd = true;
        Expr condition = condition(end.condition());
        isInEnd = false;
        return new Rules.End(condition, new Rules.Result(value(end.result().value())));
    }

    private Rules.Move move(Rules.Move move) {
        int loops = (int)
                move.clauses().stream().filter(Clause.For.class::isInstance).count();
        List<Clause> head = new ArrayList<>();
        for (Clause clause : clauses(move.clauses())) {
            head.add(clause instanceof Clause.For loop ? sampled(loop, loops) : clause);
        }
        head.add(new Clause.If(probe(probes.move(move.span()), new Expr.Literal(1L, Type.BOOL, move.span()))));
        return new Rules.Move(move.name(), move.simultaneous(), head, block(move.body()), move.span());
    }

    /** A head can bind billions of moves, and its last ones matter as much as its first. */
    private Clause sampled(Clause.For loop, int loops) {
        Expr source = loop.source();
        return new Clause.For(
                loop.pattern(),
                source instanceof Expr.Range range
                        ? new Expr.Probe(
                                probes.rangeSample(loops),
                                List.of(range.low(), range.high()),
                                source.type(),
                                source.span())
                        : probe(probes.listSample(new Type.ListOf(source.type().at(0)), loops), source));
    }

    private List<Clause> clauses(List<Clause> clauses) {
        return clauses.stream()
                .<Clause>map(clause -> clause instanceof Clause.For loop
                        ? new Clause.For(loop.pattern(), source(loop.pattern(), loop.source()))
                        : new Clause.If(condition(((Clause.If) clause).condition())))
                .toList();
    }

    private List<Stmt> block(List<Stmt> block) {
        return block.stream().map(this::statement).toList();
    }

    private Stmt statement(Stmt stmt) {
        if (stmt instanceof Stmt.Assign assign) {
            return new Stmt.Assign(target(assign.target()), value(assign.value()), assign.span());
        } else if (stmt instanceof Stmt.Let let) {
            return new Stmt.Let(let.pattern(), bound(let.pattern().variables(), let.value()));
        } else if (stmt instanceof Stmt.If branch) {
            return new Stmt.If(condition(branch.condition()), block(branch.then()), block(branch.otherwise()));
        } else if (stmt instanceof Stmt.For loop) {
            return new Stmt.For(loop.pattern(), source(loop.pattern(), loop.source()), block(loop.body()));
        } else if (stmt instanceof Stmt.Split split) {
            return new Stmt.Split(value(split.parts()));
        } else if (stmt instanceof Stmt.Gain gain) {
            return new Stmt.Gain(value(gain.points()), optional(gain.secondPoints()), gain.span());
        }
        return (Stmt.Again) stmt;
    }

    private Expr target(Expr target) {
        if (target instanceof Expr.Index index) {
            return new Expr.Index(target(index.target()), value(index.index()), index.type(), index.span());
        } else if (target instanceof Expr.Slice slice) {
            return slice(slice, target(slice.target()));
        } else if (target instanceof Expr.Compose tuple) {
            return new Expr.Compose(tuple.elements().stream().map(this::target).toList(), tuple.type(), tuple.span());
        }
        return target;
    }

    /** An expression whose value these variables take. */
    private Expr bound(List<Variable> variables, Expr expr) {
        return bound(variables, () -> value(expr));
    }

    /** A loop over a range makes no list of it. */
    private Expr source(Pattern pattern, Expr source) {
        return bound(
                pattern.variables(),
                () -> source instanceof Expr.Range range && !Probes.isConstant(range) ? range(range) : value(source));
    }

    private Expr bound(List<Variable> variables, Supplier<Expr> rewriting) {
        int from = periodic.size();
        Expr rewritten = rewriting.get();
        variables.forEach(variable -> feeding.put(variable, periodicSince(from)));
        return rewritten;
    }

    private List<Periodic> periodicSince(int from) {
        return periodic.subList(from, periodic.size()).stream().distinct().toList();
    }

    private Expr condition(Expr expr) {
        int from = periodic.size();
        Expr rewritten = value(expr);
        boolean hasOwnDecisions =
                expr instanceof Expr.Compare || expr instanceof Expr.Logic || expr instanceof Expr.Not;
        return hasOwnDecisions || Probes.isConstant(expr)
                ? rewritten
                : probe(
                        probes.condition(new DecisionPoint(expr.span(), DecisionPoint.CONDITION), periodicSince(from)),
                        rewritten);
    }

    private @Nullable Expr optional(@Nullable Expr expr) {
        return expr == null ? null : value(expr);
    }

    private List<Expr> values(List<Expr> expressions) {
        return expressions.stream().map(this::value).toList();
    }

    private Expr value(Expr expr) {
        Type type = expr.type();
        Span span = expr.span();
        if (++nodes > MOST_NODES) {
            throw new OutOfBudget(OutOfBudget.Limit.METHOD, "the rules are too long to instrument");
        } else if (expr instanceof Expr.Mover || Probes.isConstant(expr)) {
            return expr;
        } else if (expr instanceof Expr.Read read) {
            periodic.addAll(feeding.getOrDefault(read.variable(), List.of()));
            return expr;
        } else if (expr instanceof Expr.Compose compose) {
            return new Expr.Compose(values(compose.elements()), type, span);
        } else if (expr instanceof Expr.Format format) {
            return new Expr.Format(values(format.pieces()), type, span);
        } else if (expr instanceof Expr.Range range) {
            Expr.Range ends = range(range);
            return new Expr.Range(ends.low(), probe(probes.rangeList(), ends.high(), range.low()), type, span);
        } else if (expr instanceof Expr.Index index) {
            return index(index);
        } else if (expr instanceof Expr.Slice slice) {
            return slice(slice, value(slice.target()));
        } else if (expr instanceof Expr.Arithmetic arithmetic) {
            return arithmetic(arithmetic);
        } else if (expr instanceof Expr.Compare chain) {
            int from = periodic.size();
            return with(List.of(value(chain.operands().get(0))), first -> link(chain, 0, first.get(0), from));
        } else if (expr instanceof Expr.Not not) {
            return new Expr.Not(condition(not.operand()), type, span);
        } else if (expr instanceof Expr.Logic logic) {
            return new Expr.Logic(logic.and(), condition(logic.left()), condition(logic.right()), type, span);
        } else if (expr instanceof Expr.Conditional choice) {
            return new Expr.Conditional(
                    condition(choice.condition()), value(choice.then()), value(choice.otherwise()), type, span);
        } else if (expr instanceof Expr.Let let) {
            Expr bound = bound(let.pattern().variables(), let.value());
            return new Expr.Let(let.pattern(), bound, value(let.body()), type, span);
        } else if (expr instanceof Expr.Comprehension each) {
            return new Expr.Comprehension(clauses(each.clauses()), value(each.element()), type, span);
        } else if (expr instanceof Expr.Call call) {
            return call(call);
        }
        // Play names no answer, so nothing else is left.
        return library((Expr.Library) expr);
    }

    /** The chain from this relation on, given the value of the operand before it. */
    private Expr link(Expr.Compare chain, int link, Expr left, int from) {
        Expr.Relation relation = chain.relations().get(link);
        Expr before = chain.operands().get(link);
        Expr after = chain.operands().get(link + 1);
        DecisionPoint decision = new DecisionPoint(chain.span(), link);
        boolean isLast = link + 1 == chain.relations().size();
        if (isLast && relation.isMembership() && after instanceof Expr.Range range) {
            return inRange(decision, relation, left, before, range, from);
        }
        return with(List.of(value(after)), rights -> {
            Expr right = rights.get(0);
            Probes.Context context = new Probes.Context(periodicSince(from), isInEnd);
            Expr test = probe(
                    relation.isMembership()
                            ? probes.membership(decision, after, context)
                            : probes.comparison(decision, relation, before, after, context),
                    new Expr.Compare(List.of(left, right), List.of(relation), Type.BOOL, chain.span()),
                    left,
                    right);
            return isLast
                    ? test
                    : new Expr.Logic(true, test, link(chain, link + 1, right, from), Type.BOOL, chain.span());
        });
    }

    /** Membership of a range, which may be too long to list. */
    private Expr inRange(
            DecisionPoint decision, Expr.Relation relation, Expr left, Expr written, Expr.Range range, int from) {
        Span span = decision.span();
        return with(values(List.of(range.low(), range.high())), ends -> {
            Expr within = new Expr.Range(ends.get(0), ends.get(1), range.type(), range.span());
            Expr test = new Expr.Compare(List.of(left, within), List.of(relation), Type.BOOL, span);
            test = probe(probes.meeting(span, Kind.ORDER, written, range.low()), test, left, ends.get(0));
            test = probe(probes.meeting(span, Kind.ORDER, written, range.high()), test, left, ends.get(1));
            return probe(probes.condition(decision, periodicSince(from)), test);
        });
    }

    private Expr.Range range(Expr.Range range) {
        Expr high = lastOf(range.span(), range.low(), range.high());
        return new Expr.Range(value(range.low()), high, range.type(), range.span());
    }

    /** The last of a range or slice, observed beside the first, which is evaluated again for that. */
    private Expr lastOf(Span span, Expr first, Expr last) {
        return with(
                List.of(value(last)),
                values -> probe(probes.meeting(span, Kind.ORDER, first, last), values.get(0), first, values.get(0)));
    }

    private Expr slice(Expr.Slice slice, Expr target) {
        Span span = slice.span();
        Expr from = slice.from();
        Expr to = slice.to();
        if (to != null) {
            Expr last = lastOf(span, Objects.requireNonNullElse(from, number(0, span)), to);
            return new Expr.Slice(target, optional(from), last, slice.type(), span);
        }
        Expr first = from == null ? null : lastOf(span, length(slice.target()), from);
        return new Expr.Slice(target, first, null, slice.type(), span);
    }

    /** The late entries of a table in the rules are branches too. A list from the input has no such entries. */
    private Expr index(Expr.Index index) {
        Expr list = index.target();
        Uses uses = Uses.of(list);
        boolean isTable = list.type() instanceof Type.Sequence
                && index.index().type() == Type.INT
                && !uses.reads(Variable.Kind.GIVEN)
                && !uses.reads(Variable.Kind.PART);
        Expr at = !isTable
                ? value(index.index())
                : Probes.isConstant(list)
                        ? probe(probes.table(index.span()), value(index.index()), list)
                        : lastOf(index.span(), length(list), index.index());
        return new Expr.Index(value(list), at, index.type(), index.span());
    }

    private Expr arithmetic(Expr.Arithmetic step) {
        Span span = step.span();
        Expr.Operator operator = step.operator();
        return with(values(List.of(step.left(), step.right())), sides -> {
            Expr left = sides.get(0);
            Expr right = sides.get(1);
            Expr result = new Expr.Arithmetic(operator, left, right, step.type(), span);
            Expr.Observer magnitude = probes.meeting(span, Kind.MAGNITUDE, step.left(), step.right());
            Expr.Observer quotient = probes.meeting(span, Kind.QUOTIENT, step.left(), step.right());
            return switch (operator) {
                case ADD, SUBTRACT -> probe(magnitude, result, left, right);
                case AND, OR, XOR -> repeating(probe(magnitude, result, left, right), sides);
                case DIVIDE -> probe(quotient, result, left, right);
                case REMAINDER -> repeating(probe(quotient, result, left, right), sides);
                case SHIFT_RIGHT -> probe(Probes.shift(quotient), result, left, right);
                // A quotient that is multiplied back is a remainder by another name.
                case MULTIPLY, SHIFT_LEFT ->
                    isQuotient(step.left()) || isQuotient(step.right()) ? repeating(result, sides) : result;
                case POWER -> result;
            };
        });
    }

    private static boolean isQuotient(Expr expr) {
        return expr instanceof Expr.Arithmetic step
                && (step.operator() == Expr.Operator.DIVIDE || step.operator() == Expr.Operator.SHIFT_RIGHT);
    }

    private Expr library(Expr.Library call) {
        Span span = call.span();
        Builtin builtin = call.builtin();
        Expr first = call.arguments().get(0);
        boolean takesExtreme = (builtin == Builtin.MIN || builtin == Builtin.MAX)
                && first.type().isFlat();
        if (first instanceof Expr.Compose list
                && list.elements().size() > 1
                && (takesExtreme || builtin == Builtin.GCD)) {
            List<Expr> written = list.elements();
            return with(values(written), each -> {
                Expr result = apply(call, List.of(new Expr.Compose(each, list.type(), list.span())));
                if (takesExtreme) {
                    return probe(probes.extreme(span, written, builtin == Builtin.MIN), result, each);
                }
                Expr.Observer magnitude = probes.meeting(span, Kind.MAGNITUDE, written.get(0), written.get(1));
                return repeating(probe(magnitude, result, each.get(0), each.get(1)), each);
            });
        }
        List<Expr> arguments = values(call.arguments());
        Expr last = call.arguments().get(arguments.size() - 1);
        return switch (builtin) {
            case MIN, MAX ->
                first.type().at(0) != Type.INT
                        ? apply(call, List.of(probe(probes.ordering(span, first), arguments.get(0))))
                        : with(
                                arguments,
                                list -> with(
                                        List.of(apply(call, list)),
                                        best -> probe(
                                                probes.search(span, first), best.get(0), best.get(0), list.get(0))));
            case COUNT ->
                with(
                        arguments,
                        each -> probe(probes.count(span, first, last), apply(call, each), each.get(1), each.get(0)));
            case ABS ->
                with(
                        arguments,
                        each -> probe(
                                probes.meeting(span, Kind.ORDER, first, number(0, span)),
                                apply(call, each),
                                each.get(0),
                                number(0, span)));
            case SORTED, BAG, DISTINCT, MEX ->
                apply(call, List.of(probe(probes.ordering(span, first), arguments.get(0))));
            case JOIN ->
                call.type() instanceof Type.BagOf
                        ? probe(probes.ordering(span, call), apply(call, arguments))
                        : apply(call, arguments);
            case PRODUCT -> apply(call, List.of(probe(probes.product(), arguments.get(0))));
            case REPEAT ->
                with(
                        List.of(arguments.get(0), probe(probes.repetition(), arguments.get(1))),
                        each -> probe(
                                probes.meeting(span, Kind.ORDER, last, number(0, span)),
                                apply(call, each),
                                each.get(1),
                                number(0, span)));
            case ZIP ->
                with(
                        arguments,
                        each -> probe(
                                probes.meeting(span, Kind.ORDER, first, last),
                                apply(call, each),
                                length(each.get(0)),
                                length(each.get(1))));
            case XOR, GCD, POPCOUNT, PRIME, DIVISORS, FACTORS, DIGITS ->
                with(arguments, each -> repeating(apply(call, each), each));
            default -> apply(call, arguments);
        };
    }

    private Expr call(Expr.Call call) {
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
            copy.define(value(function.body()));
            openCalls.remove(function);
        }
        return new Expr.Call(copy, arguments, call.type(), call.span());
    }

    private Expr repeating(Expr result, List<Expr> operands) {
        Periodic operator = new Periodic();
        periodic.add(operator);
        return probe(Probes.operandsOf(operator), result, operands);
    }

    /** Evaluates each value once and in order, and then a body that may read them many times. */
    private static Expr with(List<Expr> values, java.util.function.Function<List<Expr>, Expr> body) {
        List<Variable> names = values.stream()
                .map(value -> new Variable("operand", value.type(), Variable.Kind.LOCAL, -1, value.span()))
                .toList();
        Expr result = body.apply(names.stream()
                .<Expr>map(name -> new Expr.Read(name, name.type(), name.span()))
                .toList());
        for (int i = values.size() - 1; i >= 0; i--) {
            result = new Expr.Let(new Pattern.Name(names.get(i)), values.get(i), result, result.type(), result.span());
        }
        return result;
    }

    private static Expr probe(Expr.Observer observer, Expr result, Expr... operands) {
        return probe(observer, result, List.of(operands));
    }

    private static Expr probe(Expr.Observer observer, Expr result, List<Expr> operands) {
        List<Expr> all = Stream.concat(Stream.of(result), operands.stream()).toList();
        return new Expr.Probe(observer, all, result.type(), result.span());
    }

    private static Expr apply(Expr.Library call, List<Expr> arguments) {
        return new Expr.Library(call.builtin(), arguments, call.type(), call.span());
    }

    private static Expr length(Expr list) {
        return new Expr.Library(Builtin.LEN, List.of(list), Type.INT, list.span());
    }

    private static Expr number(long value, Span span) {
        return new Expr.Literal(value, Type.INT, span);
    }
}
