package whowins.export.imperative;

import static whowins.export.imperative.CodeType.Scalar.BOOL;
import static whowins.export.imperative.CodeType.Scalar.BYTE;
import static whowins.export.imperative.CodeType.Scalar.INT;
import static whowins.export.imperative.CodeType.Scalar.REAL;
import static whowins.export.imperative.CodeType.Scalar.SMALL;
import static whowins.export.imperative.CodeType.Scalar.VOID;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whowins.export.imperative.CodeExpr.Operator;

/** Builds {@link CodeExpr}s, with constant folding. No fold drops an operand that would have run and could fail. */
public final class Code {
    public static final CodeExpr ZERO = number(0);
    public static final CodeExpr ONE = number(1);
    public static final CodeExpr TRUE = truth(true);
    public static final CodeExpr FALSE = truth(false);
    public static final CodeType INTS = new CodeType.ListOf(INT);

    /** An empty list that takes its type from where it is {@linkplain #converted used}. */
    public static final CodeExpr EMPTY = new CodeExpr.Make(new CodeType.ListOf(VOID), List.of());

    private Code() {}

    public static CodeExpr number(long value) {
        return new CodeExpr.IntLiteral(value, false);
    }

    public static CodeExpr truth(boolean value) {
        return new CodeExpr.BoolLiteral(value);
    }

    public static CodeExpr text(String value) {
        return new CodeExpr.TextLiteral(value);
    }

    public static CodeExpr zero(CodeType type) {
        if (type instanceof CodeType.Scalar) {
            return type == BOOL ? FALSE : ZERO;
        }
        return new CodeExpr.Make(type, List.of());
    }

    /** A list, tuple or record. */
    public static CodeExpr make(CodeType type, List<CodeExpr> elements) {
        List<CodeType> parts = CodeType.parts(type);
        return new CodeExpr.Make(type, converted(elements, i -> parts.get(type instanceof CodeType.ListOf ? 0 : i)));
    }

    /** A record in which each field that is not named is zero. */
    public static CodeExpr make(CodeType.Struct type, Map<String, CodeExpr> values) {
        return make(
                type,
                type.fields.stream()
                        .map(field -> values.getOrDefault(field.name, zero(field.type)))
                        .toList());
    }

    public static CodeExpr tuple(List<CodeExpr> elements) {
        return make(
                new CodeType.TupleOf(elements.stream()
                        .map(each -> CodeType.widened(each.type()))
                        .toList()),
                elements);
    }

    /** What a tuple pattern finds at an index: of a tuple, or of a list whose length is known. */
    public static CodeExpr component(CodeExpr whole, int index) {
        if (whole instanceof CodeExpr.Make) {
            return whole.operands().get(index);
        }
        return whole.type() instanceof CodeType.ListOf
                ? new CodeExpr.Element(whole, number(index), true)
                : new CodeExpr.Field(whole, index);
    }

    public static CodeExpr field(CodeExpr record, String name) {
        CodeType.Struct type = (CodeType.Struct) record.type();
        int index = type.fields.stream().map(field -> field.name).toList().indexOf(name);
        return index >= 0
                ? new CodeExpr.Field(record, index)
                : zero(Objects.requireNonNull(type.absent.get(name), name));
    }

    /** The value as a place of this type takes it. */
    public static CodeExpr converted(CodeExpr value, CodeType type) {
        if (value.equals(EMPTY)) {
            return zero(type);
        } else if (type == value.type() || !(type == SMALL || type == BYTE || type == REAL)) {
            return value;
        }
        return new CodeExpr.Cast(type, value);
    }

    static List<CodeExpr> converted(List<CodeExpr> values, IntFunction<CodeType> types) {
        return IntStream.range(0, values.size())
                .mapToObj(i -> converted(values.get(i), types.apply(i)))
                .toList();
    }

    public static CodeExpr not(CodeExpr condition) {
        if (condition instanceof CodeExpr.BoolLiteral literal) {
            return truth(!literal.value());
        } else if (condition instanceof CodeExpr.Not not) {
            return not.operand();
        } else if (condition instanceof CodeExpr.Binary test
                && test.operator().isComparison()
                && test.left().type() != REAL) {
            Operator opposite = switch (test.operator()) {
                case EQUAL -> Operator.NOT_EQUAL;
                case NOT_EQUAL -> Operator.EQUAL;
                case LESS -> Operator.AT_LEAST;
                case AT_LEAST -> Operator.LESS;
                case GREATER -> Operator.AT_MOST;
                default -> Operator.GREATER;
            };
            return binary(test.left(), opposite, test.right());
        }
        return new CodeExpr.Not(condition);
    }

    public static CodeExpr and(CodeExpr left, CodeExpr right) {
        return binary(left, Operator.AND, right);
    }

    public static CodeExpr or(CodeExpr left, CodeExpr right) {
        return binary(left, Operator.OR, right);
    }

    public static CodeExpr equal(CodeExpr left, CodeExpr right) {
        return binary(left, Operator.EQUAL, right);
    }

    public static CodeExpr less(CodeExpr left, CodeExpr right) {
        return binary(left, Operator.LESS, right);
    }

    public static CodeExpr greater(CodeExpr left, CodeExpr right) {
        return binary(left, Operator.GREATER, right);
    }

    public static CodeExpr atMost(CodeExpr left, CodeExpr right) {
        return binary(left, Operator.AT_MOST, right);
    }

    public static CodeExpr plus(CodeExpr left, CodeExpr right) {
        return binary(left, Operator.ADD, right);
    }

    public static CodeExpr minus(CodeExpr left, CodeExpr right) {
        return binary(left, Operator.SUBTRACT, right);
    }

    public static CodeExpr choose(CodeExpr condition, CodeExpr then, CodeExpr otherwise) {
        if (condition instanceof CodeExpr.BoolLiteral literal) {
            return literal.value() ? then : otherwise;
        } else if (then.equals(otherwise) && isPure(condition)) {
            return then;
        }
        return new CodeExpr.Choice(condition, then, otherwise);
    }

    public static CodeExpr binary(CodeExpr left, Operator operator, CodeExpr right) {
        if (operator.isLogical()) {
            CodeExpr neutral = truth(operator == Operator.AND);
            if (left instanceof CodeExpr.BoolLiteral) {
                return left.equals(neutral) ? right : left;
            } else if (right instanceof CodeExpr.BoolLiteral && (right.equals(neutral) || isPure(left))) {
                return right.equals(neutral) ? left : right;
            }
            return new CodeExpr.Binary(operator, left, right, BOOL);
        } else if (operator.isComparison()) {
            return comparison(left, operator, right);
        } else if (left.type() == REAL || right.type() == REAL) {
            return new CodeExpr.Binary(operator, left, right, REAL);
        }
        boolean isSum = operator == Operator.ADD || operator == Operator.SUBTRACT;
        if ((right.equals(ZERO) && isSum) || (right.equals(ONE) && operator == Operator.MULTIPLY)) {
            return left;
        } else if ((left.equals(ZERO) && operator == Operator.ADD)
                || (left.equals(ONE) && operator == Operator.MULTIPLY)) {
            return right;
        }
        if (operator == Operator.ADD
                && right instanceof CodeExpr.IntLiteral literal
                && literal.value() < 0
                && literal.value() > Long.MIN_VALUE) {
            return minus(left, number(-literal.value()));
        }
        CodeExpr whole = new CodeExpr.Binary(operator, left, right, INT);
        Interval range = Interval.of(whole);
        boolean areLiterals = left instanceof CodeExpr.IntLiteral && right instanceof CodeExpr.IntLiteral;
        return areLiterals && range.isPoint() ? number(range.low()) : whole;
    }

    /** What is always true or always false is folded, since compilers warn of it. */
    private static CodeExpr comparison(CodeExpr left, Operator operator, CodeExpr right) {
        if (operator == Operator.EQUAL && left instanceof CodeExpr.Choice choice && isPure(right)) {
            // "(c ? a : b) == a" is c, where a and b are different constants.
            if (equal(choice.then(), right) instanceof CodeExpr.BoolLiteral then
                    && equal(choice.otherwise(), right) instanceof CodeExpr.BoolLiteral otherwise
                    && then.value() != otherwise.value()) {
                return then.value() ? choice.condition() : not(choice.condition());
            }
        }
        Integer order = null;
        if (isPure(left) && isPure(right) && left.type() != REAL) {
            Interval a = Interval.of(left);
            Interval b = Interval.of(right);
            if (left.equals(right)) {
                order = 0;
            } else if (left instanceof CodeExpr.BoolLiteral one && right instanceof CodeExpr.BoolLiteral other) {
                order = Boolean.compare(one.value(), other.value());
            } else if ((operator == Operator.EQUAL || operator == Operator.NOT_EQUAL)
                    && (differsByMask(left, b) || differsByMask(right, a))) {
                order = 1;
            } else if (left.type() == INT && a.isPoint() && b.isPoint()) {
                order = Long.compare(a.low(), b.low());
            }
        }
        if (order != null) {
            return truth(
                    switch (operator) {
                        case EQUAL -> order == 0;
                        case NOT_EQUAL -> order != 0;
                        case LESS -> order < 0;
                        case AT_MOST -> order <= 0;
                        case GREATER -> order > 0;
                        default -> order >= 0;
                    });
        } else if (right instanceof CodeExpr.BoolLiteral literal
                && (operator == Operator.EQUAL || operator == Operator.NOT_EQUAL)) {
            return literal.value() == (operator == Operator.EQUAL) ? left : not(left);
        } else if (left.type() == BOOL && operator != Operator.EQUAL && operator != Operator.NOT_EQUAL) {
            return comparison(choose(left, ONE, ZERO), operator, choose(right, ONE, ZERO));
        }
        return new CodeExpr.Binary(operator, left, right, BOOL);
    }

    /** Whether it is an {@code &} or {@code |} with a constant, which rules out this one value. */
    private static boolean differsByMask(CodeExpr expr, Interval value) {
        if (!(expr instanceof CodeExpr.Binary masked) || !value.isPoint()) {
            return false;
        }
        return masked.operands().stream()
                .map(Interval::of)
                .filter(Interval::isPoint)
                .anyMatch(mask -> (masked.operator() == Operator.BIT_AND && (value.low() & ~mask.low()) != 0)
                        || (masked.operator() == Operator.BIT_OR && (mask.low() & ~value.low()) != 0));
    }

    /** Whether evaluating it can neither fail nor change anything. */
    public static boolean isPure(CodeExpr expr) {
        boolean acts = expr instanceof CodeExpr.Call call
                ? Stream.of("len", "min", "max", "word", "copy", "back").noneMatch(call.function()::isNative)
                : expr instanceof CodeExpr.Element element && element.isChecked();
        return !acts && expr.operands().stream().allMatch(Code::isPure);
    }

    /** Whether it names a stored value, and so no temporary that would be gone after the statement. */
    public static boolean isPlace(CodeExpr expr) {
        if (expr instanceof CodeExpr.Choice choice) {
            return isPlace(choice.then()) && isPlace(choice.otherwise());
        } else if (expr instanceof CodeExpr.Field
                || expr instanceof CodeExpr.Element
                || (expr instanceof CodeExpr.Call call && call.function().isNative("back"))) {
            return isPlace(expr.operands().get(0));
        }
        return expr instanceof CodeExpr.Name;
    }

    /** Whether it is as cheap to repeat as to name. */
    public static boolean isAtom(CodeExpr expr) {
        return expr instanceof CodeExpr.Field field
                ? isAtom(field.target())
                : expr.operands().isEmpty() && !(expr instanceof CodeExpr.Call || expr instanceof CodeExpr.Make);
    }
}
