package whowins.passes.recognise;

import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Expr.Relation;

/**
 * The language's operators on affine forms. Anything that could raise an error somewhere in the region throws {@link
 * NotRecognised}.
 */
record AffineArithmetic(AffineRegion region) {
    private static final double NO_OVERFLOW = 9e18;

    AffineForm apply(Operator operator, AffineForm left, AffineForm right) {
        AffineForm result = switch (operator) {
            case ADD -> left.plus(right, 1);
            case SUBTRACT -> left.minus(right);
            case MULTIPLY -> product(left, right);
            case DIVIDE -> region.quotient(left, positive(right));
            case REMAINDER -> remainder(left, positive(right));
            case POWER -> AffineForm.of(power(region.constant(left), region.constant(right)));
            case SHIFT_LEFT -> left.times(power(2, region.constant(right)));
            case SHIFT_RIGHT -> region.quotient(left, power(2, region.constant(right)));
            case AND -> and(left, region.constant(right));
            case OR -> AffineForm.of(region.constant(left) | region.constant(right));
            case XOR -> AffineForm.of(region.constant(left) ^ region.constant(right));
        };
        NotRecognised.unless(region.magnitude(result) < NO_OVERFLOW);
        return result;
    }

    boolean holds(Relation relation, AffineForm left, AffineForm right) {
        return switch (relation) {
            case EQUAL -> region.isEqual(left, right);
            case NOT_EQUAL -> !region.isEqual(left, right);
            case LESS -> !region.isAtMost(right, left);
            case LESS_OR_EQUAL -> region.isAtMost(left, right);
            case GREATER -> !region.isAtMost(left, right);
            case GREATER_OR_EQUAL -> region.isAtMost(right, left);
            case IN, NOT_IN -> throw new IllegalArgumentException("membership is no relation of two numbers");
        };
    }

    private AffineForm product(AffineForm left, AffineForm right) {
        return region.simplified(left).innermost() < 0
                ? right.times(region.constant(left))
                : left.times(region.constant(right));
    }

    private long positive(AffineForm divisor) {
        long value = region.constant(divisor);
        NotRecognised.unless(value > 0);
        return value;
    }

    private AffineForm remainder(AffineForm dividend, long divisor) {
        return region.simplified(dividend.plus(region.quotient(dividend, divisor), -divisor));
    }

    private AffineForm and(AffineForm left, long mask) {
        return mask == 1 ? remainder(left, 2) : AffineForm.of(region.constant(left) & mask);
    }

    private static long power(long base, long exponent) {
        NotRecognised.unless(exponent >= 0 && exponent < Long.SIZE);
        long power = 1;
        for (long i = 0; i < exponent; i++) {
            power = Math.multiplyExact(power, base);
        }
        return power;
    }
}
