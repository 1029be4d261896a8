package whowins.passes.terms;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import whowins.base.Span;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.TreeRewriter;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** Builds expressions, and takes them apart. What is built here has no place in the rules' text. */
public final class Terms {
    public static final Span NOWHERE = Variable.MOVER.span();
    public static final Type INTS = new Type.ListOf(Type.INT);
    public static final Expr ZERO = number(0);
    public static final Expr ONE = number(1);
    public static final Expr TRUE = scalar(1, Type.BOOL);
    public static final Expr FALSE = scalar(0, Type.BOOL);
    public static final Expr FIRST_MOVES =
            equal(new Expr.Mover(false, Type.PLAYER, NOWHERE), scalar(Values.FIRST, Type.PLAYER));

    private static final int LONGEST_WRITTEN = 64;

    private Terms() {}

    public static Expr scalar(long value, Type type) {
        return new Expr.Literal(value, type, NOWHERE);
    }

    public static Expr number(long value) {
        return scalar(value, Type.INT);
    }

    public static boolean isLiteral(Expr expr, long value) {
        return expr instanceof Expr.Literal literal && literal.value() instanceof Long own && own == value;
    }

    /** The other player, of a literal one or of {@code me} or {@code other}. */
    static Expr opponent(Expr player) {
        return player instanceof Expr.Mover mover
                ? new Expr.Mover(!mover.other(), Type.PLAYER, NOWHERE)
                : scalar(isLiteral(player, Values.FIRST) ? Values.SECOND : Values.FIRST, Type.PLAYER);
    }

    public static Variable local(String name, Type type) {
        return Variable.local(name, type, NOWHERE);
    }

    public static Expr arithmetic(Expr left, Operator operator, Expr right) {
        return new Expr.Arithmetic(operator, left, right, Type.INT, NOWHERE);
    }

    public static Expr plus(Expr left, Expr right) {
        return arithmetic(left, Operator.ADD, right);
    }

    public static Expr plus(Expr left, long right) {
        return plus(left, number(right));
    }

    public static Expr minus(Expr left, Expr right) {
        return arithmetic(left, Operator.SUBTRACT, right);
    }

    public static Expr least(Expr left, Expr right) {
        return library(Builtin.MIN, Type.INT, listOf(Type.INT, List.of(left, right)));
    }

    public static Expr greatest(Expr left, Expr right) {
        return library(Builtin.MAX, Type.INT, listOf(Type.INT, List.of(left, right)));
    }

    public static Expr compare(Expr left, Relation relation, Expr right) {
        return new Expr.Compare(List.of(left, right), List.of(relation), Type.BOOL, NOWHERE);
    }

    public static Expr equal(Expr left, Expr right) {
        return compare(left, Relation.EQUAL, right);
    }

    public static Expr atMost(Expr left, Expr right) {
        return compare(left, Relation.LESS_OR_EQUAL, right);
    }

    public static Expr less(Expr left, Expr right) {
        return compare(left, Relation.LESS, right);
    }

    public static Expr isIndex(Expr index, Expr length) {
        return and(atMost(ZERO, index), less(index, length));
    }

    public static Expr and(Expr left, Expr right) {
        return isLiteral(left, 1)
                ? right
                : isLiteral(right, 1) ? left : new Expr.Logic(true, left, right, Type.BOOL, NOWHERE);
    }

    public static Expr or(Expr left, Expr right) {
        return isLiteral(left, 0)
                ? right
                : isLiteral(right, 0) ? left : new Expr.Logic(false, left, right, Type.BOOL, NOWHERE);
    }

    /** The negation, pushed inwards as far as it goes. It evaluates just what the condition does. */
    public static Expr not(Expr condition) {
        if (condition instanceof Expr.Not not) {
            return not.operand();
        } else if (condition instanceof Expr.Literal) {
            return isLiteral(condition, 0) ? TRUE : FALSE;
        } else if (condition instanceof Expr.Logic logic) {
            return new Expr.Logic(!logic.and(), not(logic.left()), not(logic.right()), Type.BOOL, NOWHERE);
        }
        Comparison test = Comparison.of(condition);
        return test == null ? new Expr.Not(condition, Type.BOOL, NOWHERE) : test.negated();
    }

    public static Expr choose(Expr condition, Expr then, Expr otherwise) {
        return new Expr.Conditional(condition, then, otherwise, then.type(), NOWHERE);
    }

    /** 1 where the condition holds, and otherwise 0. */
    public static Expr indicator(Expr condition) {
        return choose(condition, ONE, ZERO);
    }

    /** An index as an int, where it may be a player. */
    public static Expr asInt(Expr index) {
        return index.type() == Type.INT
                ? index
                : choose(
                        equal(index, scalar(Values.NOBODY, Type.PLAYER)),
                        number(Values.NOBODY),
                        indicator(equal(index, scalar(Values.SECOND, Type.PLAYER))));
    }

    public static Expr where(Variable variable, Expr value, Expr body) {
        return new Expr.Let(new Pattern.Name(variable), value, body, body.type(), NOWHERE);
    }

    /** An expression that reads a value any number of times, and evaluates a costly one just once, before all else. */
    public static Expr sharing(Expr value, UnaryOperator<Expr> body) {
        Variable name = local("shared", value.type());
        return Costs.isCheap(value) ? body.apply(value) : where(name, value, body.apply(name.read()));
    }

    public static Expr library(Builtin builtin, Type type, Expr... arguments) {
        return new Expr.Library(builtin, List.of(arguments), type, NOWHERE);
    }

    public static Expr intrinsic(Primitive primitive, Type type, Expr... arguments) {
        return new Expr.Intrinsic(primitive, List.of(arguments), type, NOWHERE);
    }

    /** The arguments, if the expression calls that function; otherwise none. */
    public static List<Expr> argumentsOf(Expr expr, Builtin builtin) {
        return expr instanceof Expr.Library call && call.builtin() == builtin ? call.arguments() : List.of();
    }

    public static List<Expr> argumentsOf(Expr expr, Primitive primitive) {
        return expr instanceof Expr.Intrinsic call && call.primitive() == primitive ? call.arguments() : List.of();
    }

    /** The first argument, if the expression calls that function. */
    public static @Nullable Expr operandOf(Expr expr, Builtin builtin) {
        return expr instanceof Expr.Library call && call.builtin() == builtin
                ? call.arguments().get(0)
                : null;
    }

    public static Expr assume(Expr condition) {
        return intrinsic(Primitive.ASSUME, Type.BOOL, condition);
    }

    /** The value, after the checks have been evaluated in order. */
    public static Expr checked(List<Expr> checks, Expr value) {
        Expr result = value;
        for (int i = checks.size() - 1; i >= 0; i--) {
            result = intrinsic(Primitive.CHECK, value.type(), checks.get(i), result);
        }
        return result;
    }

    /** Undoes {@link #checked}, and adds the checks to a list. */
    public static Expr unchecked(Expr expr, List<Expr> checks) {
        List<Expr> pair = argumentsOf(expr, Primitive.CHECK);
        if (pair.isEmpty()) {
            return expr;
        }
        checks.add(pair.get(0));
        return unchecked(pair.get(1), checks);
    }

    public static Expr length(Expr list) {
        return library(Builtin.LEN, Type.INT, list);
    }

    public static Expr at(Expr list, Expr index) {
        return new Expr.Index(list, index, list.type().at(0), NOWHERE);
    }

    public static Expr component(Expr tuple, int index) {
        return new Expr.Index(tuple, number(index), tuple.type().at(index), NOWHERE);
    }

    public static Expr slice(Expr list, Expr from, Expr to) {
        return new Expr.Slice(list, from, to, new Type.ListOf(list.type().at(0)), NOWHERE);
    }

    public static Expr sliceFrom(Expr.Slice slice) {
        return slice.from() == null ? ZERO : slice.from();
    }

    public static Expr sliceTo(Expr.Slice slice) {
        return slice.to() == null ? plus(length(slice.target()), -1) : slice.to();
    }

    public static Expr.Range range(Expr low, Expr high) {
        return new Expr.Range(low, high, INTS, NOWHERE);
    }

    public static Expr.Range indices(Expr list) {
        return range(ZERO, plus(length(list), -1));
    }

    /** The source of a loop as a range of ints, if it is one. */
    public static Expr.@Nullable Range asRange(Expr source) {
        Expr list = operandOf(source, Builtin.INDICES);
        return list != null
                ? indices(list)
                : source instanceof Expr.Range range && range.type().equals(INTS) ? range : null;
    }

    public static Expr listOf(Type element, List<Expr> elements) {
        return new Expr.Compose(elements, new Type.ListOf(element), NOWHERE);
    }

    /** A single value stands for itself. */
    public static Expr tupleOf(List<Expr> elements) {
        return elements.size() == 1
                ? elements.get(0)
                : new Expr.Compose(
                        elements,
                        new Type.TupleOf(elements.stream().map(Expr::type).toList()),
                        NOWHERE);
    }

    public static Expr concat(Expr front, Expr back) {
        return library(Builtin.CONCAT, front.type(), front, back);
    }

    /** The elements of a short list, bag or tuple that is written out or constant; null for any other expression. */
    public static @Nullable List<Expr> writtenElements(Expr expr) {
        if (expr instanceof Expr.Compose written) {
            return written.type() instanceof Type.BagOf && written.elements().size() > 1 ? null : written.elements();
        }
        if (!(expr instanceof Expr.Literal literal)
                || expr.type() instanceof Type.Atom
                || Values.length(literal.value()) > LONGEST_WRITTEN) {
            return null;
        }
        List<Expr> elements = new ArrayList<>();
        for (Object element : Values.elements(literal.value())) {
            elements.add(new Expr.Literal(element, expr.type().at(elements.size()), NOWHERE));
        }
        return elements;
    }

    public static boolean isEmptyList(Expr expr) {
        return List.of().equals(writtenElements(expr));
    }

    public static Clause.For loop(Variable variable, Expr source) {
        return new Clause.For(new Pattern.Name(variable), source);
    }

    /** A clause that names one value. */
    public static Clause.For naming(Pattern pattern, Expr value) {
        return new Clause.For(pattern, listOf(value.type(), List.of(value)));
    }

    /** The value that a clause names, if it is a loop of one round. */
    public static @Nullable Expr namedBy(Clause clause) {
        return clause instanceof Clause.For loop
                        && loop.source() instanceof Expr.Compose one
                        && one.elements().size() == 1
                ? one.elements().get(0)
                : null;
    }

    /** The value that a pattern has taken apart. */
    public static Expr valueOf(Pattern pattern) {
        return pattern instanceof Pattern.Tuple tuple
                ? tupleOf(tuple.elements().stream().map(Terms::valueOf).toList())
                : pattern.variables().get(0).read();
    }

    /** Without any clause, it has the one element. */
    public static Expr.Comprehension collect(Expr element, List<Clause> clauses) {
        List<Clause> some = clauses.isEmpty() ? List.of(new Clause.If(TRUE)) : clauses;
        return new Expr.Comprehension(some, element, new Type.ListOf(element.type()), NOWHERE);
    }

    public static Expr.Comprehension collect(Expr element, Clause... clauses) {
        return collect(element, List.of(clauses));
    }

    public static Expr forAll(Expr condition, Clause... clauses) {
        return library(Builtin.ALL, Type.BOOL, collect(condition, clauses));
    }

    /** The operands of {@code and} or of {@code or}, at any depth, in order of evaluation. */
    public static List<Expr> operands(Expr condition, boolean and) {
        if (!(condition instanceof Expr.Logic logic) || logic.and() != and) {
            return List.of(condition);
        }
        return joined(operands(logic.left(), and), operands(logic.right(), and));
    }

    public static <T> List<T> joined(List<? extends T> front, List<? extends T> back) {
        List<T> all = new ArrayList<>(front);
        all.addAll(back);
        return all;
    }

    /** The same node over other {@linkplain Traversal#children children}. */
    public static Expr withChildren(Expr expr, List<Expr> children) {
        Iterator<Expr> next = children.iterator();
        return expr.accept(new TreeRewriter() {
            @Override
            public Expr rewrite(Expr child) {
                return next.next();
            }
        });
    }

    /** Replaces each outermost expression for which the function gives a replacement. */
    public static Expr replacing(Expr expr, Function<Expr, @Nullable Expr> replacement) {
        return new TreeRewriter() {
            @Override
            public Expr rewrite(Expr each) {
                Expr replaced = replacement.apply(each);
                return replaced != null ? replaced : each.accept(this);
            }
        }.rewrite(expr);
    }
}
