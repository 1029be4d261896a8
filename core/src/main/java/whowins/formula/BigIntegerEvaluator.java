package whowins.formula;

import java.math.BigInteger;
import java.util.function.Function;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;

/**
 * Evaluates the outer arithmetic of an expression without the limit of 64 bits, so that a formula such as {@code
 * isqrt(5 * n ** 2)} still answers at the top of its range. Whatever cannot overflow by itself is left to compiled code.
 */
final class BigIntegerEvaluator {
    private static final int LARGEST_EXPONENT = 64;

    private final Function<Expr, Object> compiled;

    private BigIntegerEvaluator(Function<Expr, Object> compiled) {
        this.compiled = compiled;
    }

    /** A scalar's value. Throws {@link ArithmeticException} where it has none. */
    static BigInteger evaluate(Expr expr, Function<Expr, Object> compiled) {
        return new BigIntegerEvaluator(compiled).value(expr);
    }

    private BigInteger value(Expr expr) {
        if (expr instanceof Expr.Conditional choice) {
            return value(holds(choice.condition()) ? choice.then() : choice.otherwise());
        } else if (expr instanceof Expr.Logic logic) {
            return holds(logic.left()) == logic.and() ? value(logic.right()) : truth(!logic.and());
        } else if (expr instanceof Expr.Not not) {
            return truth(!holds(not.operand()));
        } else if (expr instanceof Expr.Compare compare
                && compare.operands().size() == 2
                && compare.operands().get(1).type().isScalar()) {
            return truth(compares(compare));
        } else if (expr instanceof Expr.Library call && call.builtin() == Builtin.ISQRT) {
            return value(call.arguments().get(0)).sqrt();
        } else if (expr instanceof Expr.Library call && call.builtin() == Builtin.ABS) {
            return value(call.arguments().get(0)).abs();
        } else if (expr instanceof Expr.Arithmetic sum) {
            return arithmetic(sum.operator(), value(sum.left()), value(sum.right()));
        }
        return BigInteger.valueOf((Long) compiled.apply(expr));
    }

    private boolean holds(Expr condition) {
        return value(condition).signum() != 0;
    }

    private boolean compares(Expr.Compare compare) {
        int order = value(compare.operands().get(0))
                .compareTo(value(compare.operands().get(1)));
        return compare.relations().get(0).holds(order);
    }

    private static BigInteger arithmetic(Expr.Operator operator, BigInteger a, BigInteger b) {
        return switch (operator) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> a.multiply(b);
            case DIVIDE -> a.subtract(remainder(a, b)).divide(b);
            case REMAINDER -> remainder(a, b);
            case POWER -> a.pow(exponent(b));
            case AND -> a.and(b);
            case OR -> a.or(b);
            case XOR -> a.xor(b);
            case SHIFT_LEFT -> a.shiftLeft(exponent(b));
            case SHIFT_RIGHT -> a.shiftRight(exponent(b));
        };
    }

    /** With the sign of the divisor. */
    private static BigInteger remainder(BigInteger a, BigInteger b) {
        return b.signum() < 0 ? a.negate().mod(b.negate()).negate() : a.mod(b);
    }

    private static int exponent(BigInteger value) {
        if (value.signum() < 0 || value.intValueExact() > LARGEST_EXPONENT) {
            throw new ArithmeticException("exponent out of range");
        }
        return value.intValue();
    }

    private static BigInteger truth(boolean holds) {
        return holds ? BigInteger.ONE : BigInteger.ZERO;
    }
}
