package whowins.export.imperative;

import static whowins.export.imperative.CodeType.Scalar.INT;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.export.imperative.CodeExpr.Operator;

/** Interval arithmetic, which shows where an operator needs no check for overflow or for a negative operand. */
public record Interval(long low, long high) {
    public static final Interval ALL = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);

    /** No machine holds a longer list. */
    private static final Interval LENGTHS = new Interval(0, 1L << 40);

    /** Holds the value of an int, or every int inside a list or tuple. O(nodes). */
    public static Interval of(CodeExpr expr) {
        if (expr instanceof CodeExpr.IntLiteral literal) {
            return new Interval(literal.value(), literal.value());
        } else if (expr instanceof CodeExpr.Name name) {
            return name.variable().range;
        } else if (expr instanceof CodeExpr.Field || expr instanceof CodeExpr.Element) {
            return of(expr.operands().get(0));
        } else if (expr instanceof CodeExpr.Choice choice) {
            return of(choice.then()).hull(of(choice.otherwise()));
        } else if (expr instanceof CodeExpr.Make make && !(make.type() instanceof CodeType.Struct)) {
            return make.operands().stream()
                    .map(Interval::of)
                    .reduce(Interval::hull)
                    .orElse(ALL);
        } else if (expr instanceof CodeExpr.Binary binary && binary.type() == INT) {
            return Objects.requireNonNullElse(of(binary.left()).apply(binary.operator(), of(binary.right())), ALL);
        }
        return expr instanceof CodeExpr.Call call && call.function().origin != CodeFunction.Origin.RULES
                ? ofCall(call)
                : ALL;
    }

    /** The library's functions are known by their names, which no generated function has. */
    private static Interval ofCall(CodeExpr.Call call) {
        String name = call.function().name;
        List<CodeExpr> operands = call.operands();
        if (!Set.of("add", "sub", "min", "max", "readInt", "within", "floorMod", "floorDiv")
                .contains(name)) {
            return name.equals("len") ? LENGTHS : ALL;
        }
        Interval a = of(operands.get(operands.size() - 2));
        Interval b = of(operands.get(operands.size() - 1));
        return switch (name) {
            case "add" -> new Interval(clamped(a.low, b.low, 1), clamped(a.high, b.high, 1));
            case "sub" -> new Interval(clamped(a.low, b.high, -1), clamped(a.high, b.low, -1));
            case "min" -> new Interval(Math.min(a.low, b.low), Math.min(a.high, b.high));
            case "max" -> new Interval(Math.max(a.low, b.low), Math.max(a.high, b.high));
            case "readInt", "within" -> new Interval(a.low, Math.max(a.low, b.high));
            case "floorMod" -> b.low > 0 ? new Interval(0, b.high - 1) : ALL;
            case "floorDiv" ->
                b.low > 0 ? new Interval(Math.min(0, Math.floorDiv(a.low, b.low)), Math.max(0, a.high / b.low)) : ALL;
            default -> ALL;
        };
    }

    private static long clamped(long a, long b, int sign) {
        BigInteger sum =
                BigInteger.valueOf(b).multiply(BigInteger.valueOf(sign)).add(BigInteger.valueOf(a));
        return sum.bitLength() < Long.SIZE ? sum.longValue() : sum.signum() < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }

    public boolean isPoint() {
        return low == high;
    }

    public Interval hull(Interval other) {
        return new Interval(Math.min(low, other.low), Math.max(high, other.high));
    }

    /** The operator's results; null unless it is defined throughout, and rounds as the rules language does. */
    public @Nullable Interval apply(Operator operator, Interval other) {
        boolean isShift = other.low >= 0 && other.high < Long.SIZE - 1;
        boolean isDivision = low >= 0 && other.low > 0;
        try {
            return switch (operator) {
                case ADD -> new Interval(Math.addExact(low, other.low), Math.addExact(high, other.high));
                case SUBTRACT -> new Interval(Math.subtractExact(low, other.high), Math.subtractExact(high, other.low));
                case MULTIPLY -> times(other.low).hull(times(other.high));
                case DIVIDE -> isDivision ? new Interval(low / other.high, high / other.low) : null;
                case REMAINDER -> isDivision ? new Interval(0, Math.min(high, other.high - 1)) : null;
                case SHIFT_LEFT -> isShift && low >= 0 ? times(1L << other.low).hull(times(1L << other.high)) : null;
                case SHIFT_RIGHT ->
                    isShift ? new Interval(Math.min(0, low >> other.low), Math.max(0, high >> other.low)) : null;
                case BIT_AND -> other.low >= 0 ? new Interval(0, other.high) : ALL;
                default ->
                    low < 0 || other.low < 0 ? ALL : new Interval(0, 2 * Long.highestOneBit(high | other.high | 1) - 1);
            };
        } catch (ArithmeticException overflow) {
            return null;
        }
    }

    private Interval times(long factor) {
        long a = Math.multiplyExact(low, factor);
        long b = Math.multiplyExact(high, factor);
        return new Interval(Math.min(a, b), Math.max(a, b));
    }
}
