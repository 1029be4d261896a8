package whowins.input.shape;

import java.util.function.LongBinaryOperator;
import whowins.input.shape.ValueShape.Int;
import whowins.lang.ir.Expr;

/**
 * Interval arithmetic on 64-bit ints. An end that would overflow is clamped, which loses no value, since overflow is an
 * error in the rules.
 */
final class Intervals {
    static final Int ALL = new Int(Long.MIN_VALUE, Long.MAX_VALUE);
    static final Int EMPTY = new Int(1, 0);

    private Intervals() {}

    static Int point(long number) {
        return new Int(number, number);
    }

    static Int atMost(long high) {
        return new Int(Long.MIN_VALUE, high);
    }

    static Int atLeast(long low) {
        return new Int(low, Long.MAX_VALUE);
    }

    static Int meet(Int a, Int b) {
        return new Int(Math.max(a.low(), b.low()), Math.min(a.high(), b.high()));
    }

    static Int hull(Int a, Int b) {
        return a.isEmpty() ? b : b.isEmpty() ? a : new Int(Math.min(a.low(), b.low()), Math.max(a.high(), b.high()));
    }

    static Int plus(Int a, Int b) {
        return new Int(sum(a.low(), b.low()), sum(a.high(), b.high()));
    }

    static Int minus(Int a, Int b) {
        return new Int(difference(a.low(), b.high()), difference(a.high(), b.low()));
    }

    static Int negated(Int a) {
        return minus(point(0), a);
    }

    static Int times(Int a, Int b) {
        return corners(a, b, Intervals::product);
    }

    static Int abs(Int a) {
        return meet(
                hull(a, negated(a)),
                atLeast(Math.max(0, Math.max(a.low(), negated(a).low()))));
    }

    /** Holds every result of the operator. Neither operand may be empty. */
    static Int apply(Expr.Operator operator, Int a, Int b) {
        return switch (operator) {
            case ADD -> plus(a, b);
            case SUBTRACT -> minus(a, b);
            case MULTIPLY -> times(a, b);
            case DIVIDE -> b.low() > 0 ? corners(a, b, Math::floorDiv) : ALL;
            case REMAINDER -> b.low() > 0 ? new Int(0, b.high() - 1) : ALL;
            case POWER -> power(a, b);
            case SHIFT_LEFT -> b.high() < Long.SIZE - 1 ? times(a, power(point(2), b)) : ALL;
            case AND, OR, XOR, SHIFT_RIGHT -> ALL;
        };
    }

    /** Holds every int that gives one of the products when it is multiplied by some int of {@code other}. */
    static Int factor(Int products, Int other) {
        if (other.contains(0)) {
            return products.contains(0) ? ALL : hull(products, negated(products));
        }
        return new Int(
                corners(products, other, (a, b) -> floor(a, b) + (a % b == 0 ? 0 : 1))
                        .low(),
                corners(products, other, Intervals::floor).high());
    }

    /** Holds every int that gives one of the quotients when it is divided by one of the divisors. */
    static Int dividend(Int quotients, Int divisors) {
        return divisors.low() > 0 ? plus(times(quotients, divisors), new Int(0, divisors.high() - 1)) : ALL;
    }

    /** Only constants, such as {@code 10 ** 9}, are worked out. */
    private static Int power(Int base, Int exponent) {
        if (base.low() != base.high()
                || exponent.low() != exponent.high()
                || !new Int(0, Long.SIZE).contains(exponent.low())) {
            return ALL;
        }
        long power = 1;
        for (int i = 0; i < exponent.low(); i++) {
            power = product(power, base.low());
        }
        return point(power);
    }

    /** For an operator that is monotonic in each operand. */
    private static Int corners(Int a, Int b, LongBinaryOperator operator) {
        return hull(
                hull(point(operator.applyAsLong(a.low(), b.low())), point(operator.applyAsLong(a.low(), b.high()))),
                hull(point(operator.applyAsLong(a.high(), b.low())), point(operator.applyAsLong(a.high(), b.high()))));
    }

    private static long sum(long a, long b) {
        long sum = a + b;
        return ((a ^ sum) & (b ^ sum)) < 0 ? extreme(a) : sum;
    }

    private static long difference(long a, long b) {
        long difference = a - b;
        return ((a ^ b) & (a ^ difference)) < 0 ? extreme(a) : difference;
    }

    private static long product(long a, long b) {
        long product = a * b;
        return Math.multiplyHigh(a, b) != product >> (Long.SIZE - 1) ? extreme(a ^ b) : product;
    }

    private static long floor(long a, long b) {
        return b == -1 ? difference(0, a) : Math.floorDiv(a, b);
    }

    private static long extreme(long sign) {
        return sign < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
}
