package whowins.formula.coverage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import whowins.base.Span;
import whowins.formula.coverage.BoundaryGoals.Kind;
import whowins.formula.coverage.Probes.Periodic;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/**
 * Chooses the probes for each operator and library function. A method takes the node as it was written, and its
 * operands as they are after instrumentation.
 *
 * @param onPeriodic is told of each operator whose result repeats, as a remainder does
 */
record OperatorProbes(Probes probes, Consumer<Periodic> onPeriodic) {
    /** A move's head can have billions of bindings, and the last matter as much as the first, so each loop is sampled. */
    List<Clause> head(List<Clause> clauses, Span move) {
        int loops = (int) clauses.stream().filter(Clause.For.class::isInstance).count();
        List<Clause> head = new ArrayList<>();
        for (Clause clause : clauses) {
            clause.match(loop -> head.add(new Clause.For(loop.pattern(), sample(loop.source(), loops))), head::add);
        }
        head.add(new Clause.If(probe(probes.move(move), new Expr.Literal(1L, Type.BOOL, move))));
        return head;
    }

    private Expr sample(Expr source, int loops) {
        return source instanceof Expr.Range range
                ? new Expr.Probe(probes.rangeSample(loops), Traversal.children(range), source.type(), source.span())
                : probe(probes.listSample(new Type.ListOf(source.type().at(0)), loops), source);
    }

    /** One relation of a chain. Each operand must be cheap to evaluate twice. */
    Expr relation(Expr.Compare chain, int link, Expr left, Expr right, Probes.Context context) {
        Expr.Relation relation = chain.relations().get(link);
        Expr after = chain.operands().get(link + 1);
        DecisionPoint decision = new DecisionPoint(chain.span(), link);
        Expr.Observer observer = relation.isMembership()
                ? probes.membership(decision, after, context)
                : probes.comparison(decision, relation, chain.operands().get(link), after, context);
        return probe(
                observer,
                new Expr.Compare(List.of(left, right), List.of(relation), Type.BOOL, chain.span()),
                left,
                right);
    }

    /** The last relation of a chain, where that is membership of a range, which may be too long to list. */
    Expr inRange(Expr.Compare chain, Expr.Range range, Expr left, List<Expr> bounds, List<Periodic> under) {
        Span span = chain.span();
        int link = chain.relations().size() - 1;
        Expr written = chain.operands().get(link);
        return with(bounds, ends -> {
            Expr within = new Expr.Range(ends.get(0), ends.get(1), range.type(), range.span());
            Expr test = new Expr.Compare(
                    List.of(left, within), List.of(chain.relations().get(link)), Type.BOOL, span);
            test = probe(probes.meeting(span, Kind.ORDER, written, range.low()), test, left, ends.get(0));
            test = probe(probes.meeting(span, Kind.ORDER, written, range.high()), test, left, ends.get(1));
            return probe(probes.condition(new DecisionPoint(span, link), under), test);
        });
    }

    /** The {@code value} of a range's or slice's {@code last}, observed beside its {@code first}, which runs again. */
    Expr upperEnd(Span span, Expr first, Expr last, Expr value) {
        return with(
                List.of(value),
                each -> probe(probes.meeting(span, Kind.ORDER, first, last), each.get(0), first, each.get(0)));
    }

    /** The entries of a table in the rules act as branches, and those of a list from the input do not. */
    Expr index(Expr.Index index, Expr at) {
        Expr list = index.target();
        Uses uses = Uses.of(list);
        boolean isTable = list.type() instanceof Type.Sequence
                && at.type() == Type.INT
                && !uses.reads(Variable.Kind.GIVEN)
                && !uses.reads(Variable.Kind.PART);
        if (!isTable) {
            return at;
        }
        return Probes.isConstant(list)
                ? probe(probes.table(index.span()), at, list)
                : upperEnd(index.span(), length(list), index.index(), at);
    }

    Expr arithmetic(Expr.Arithmetic step, List<Expr> operands) {
        Span span = step.span();
        Expr.Operator operator = step.operator();
        return with(operands, sides -> {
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

    Expr library(Expr.Library call, List<Expr> arguments) {
        Span span = call.span();
        Builtin builtin = call.builtin();
        Expr first = call.arguments().get(0);
        boolean takesExtreme = (builtin == Builtin.MIN || builtin == Builtin.MAX)
                && first.type().isFlat();
        if (first instanceof Expr.Compose list
                && list.elements().size() > 1
                && (takesExtreme || builtin == Builtin.GCD || builtin == Builtin.LCM)) {
            List<Expr> written = list.elements();
            return with(Traversal.children(arguments.get(0)), each -> {
                Expr result = apply(call, List.of(new Expr.Compose(each, list.type(), list.span())));
                if (takesExtreme) {
                    return probe(probes.extreme(span, written, builtin == Builtin.MIN), result, each);
                }
                Expr.Observer magnitude = probes.meeting(span, Kind.MAGNITUDE, written.get(0), written.get(1));
                return repeating(probe(magnitude, result, each.get(0), each.get(1)), each);
            });
        }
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
            case ABS -> with(arguments, each -> signed(call, last, each));
            case SORTED, BAG, DISTINCT, MEX ->
                apply(call, List.of(probe(probes.ordering(span, first), arguments.get(0))));
            case CONCAT ->
                call.type() instanceof Type.BagOf
                        ? probe(probes.ordering(span, call), apply(call, arguments))
                        : apply(call, arguments);
            case PRODUCT -> apply(call, List.of(probe(probes.product(), arguments.get(0))));
            case REPEAT ->
                with(
                        List.of(arguments.get(0), probe(probes.repetition(), arguments.get(1))),
                        each -> signed(call, last, each));
            case ZIP ->
                with(
                        arguments,
                        each -> probe(
                                probes.meeting(span, Kind.ORDER, first, last),
                                apply(call, each),
                                length(each.get(0)),
                                length(each.get(1))));
            case COMBINATIONS ->
                with(
                        arguments,
                        each -> probe(
                                probes.meeting(span, Kind.ORDER, first, last),
                                signed(call, last, each),
                                length(each.get(0)),
                                each.get(1)));
            case PARTITIONS -> with(arguments, each -> signed(call, last, each));
            case XOR, GCD, LCM, RESIDUE, DECIMAL, POPCOUNT, PRIME, DIVISORS, FACTORS, DIGITS, COMPONENTS ->
                with(arguments, each -> repeating(apply(call, each), each));
            // No default, so that javac asks of each new function whether it hides a comparison.
            case LEN,
                    SUM,
                    ALL,
                    ANY,
                    LAST,
                    REVERSE,
                    INDICES,
                    SUBSETS,
                    PERMUTATIONS,
                    JOIN,
                    ISQRT,
                    BITLENGTH,
                    DIGIT,
                    ORD,
                    LETTER,
                    SUCCESSORS,
                    NEIGHBOURS,
                    DISTANCES,
                    REMOVE,
                    CONVERT -> apply(call, arguments);
        };
    }

    /** The call, where it matters on which side of 0 its last argument lies. */
    private Expr signed(Expr.Library call, Expr written, List<Expr> arguments) {
        Expr zero = number(0, call.span());
        return probe(
                probes.meeting(call.span(), Kind.ORDER, written, zero),
                apply(call, arguments),
                arguments.get(arguments.size() - 1),
                zero);
    }

    private Expr repeating(Expr result, List<Expr> operands) {
        Periodic operator = new Periodic();
        onPeriodic.accept(operator);
        return probe(Probes.operandsOf(operator), result, operands);
    }

    /** Evaluates each value once and in order, and then a body that may read them many times. */
    static Expr with(List<Expr> values, Function<List<Expr>, Expr> body) {
        List<Variable> names = values.stream()
                .map(value -> Variable.local("operand", value.type(), value.span()))
                .toList();
        Expr result = body.apply(names.stream().map(Variable::read).toList());
        for (int i = values.size() - 1; i >= 0; i--) {
            result = new Expr.Let(new Pattern.Name(names.get(i)), values.get(i), result, result.type(), result.span());
        }
        return result;
    }

    static Expr probe(Expr.Observer observer, Expr result, Expr... operands) {
        return probe(observer, result, List.of(operands));
    }

    private static Expr probe(Expr.Observer observer, Expr result, List<Expr> operands) {
        List<Expr> all = Stream.concat(Stream.of(result), operands.stream()).toList();
        return new Expr.Probe(observer, all, result.type(), result.span());
    }

    private static Expr apply(Expr.Library call, List<Expr> arguments) {
        return new Expr.Library(call.builtin(), arguments, call.type(), call.span());
    }

    static Expr length(Expr list) {
        return new Expr.Library(Builtin.LEN, List.of(list), Type.INT, list.span());
    }

    static Expr number(long value, Span span) {
        return new Expr.Literal(value, Type.INT, span);
    }
}
