package whowins.prove.smt;

import java.math.BigInteger;

/** The operations of terms. Ints are mathematical integers, so nothing overflows, and a bool's value is 0 or 1. */
public enum SmtOp {
    CONSTANT,
    VARIABLE,
    ADD,
    SUBTRACT,
    MULTIPLY,
    /** Floor division. Like {@link #REMAINDER}, it is 0 for a divisor of 0. */
    DIVIDE,
    REMAINDER,
    BIT_AND,
    BIT_OR,
    BIT_XOR,
    MIN,
    MAX,
    EQUAL,
    AT_MOST,
    AND,
    OR,
    NOT,
    IF,
    /** Its operands are a body and then the bound variables, which keep to their ranges. */
    FOR_ALL;

    boolean isBitwise() {
        return this == BIT_AND || this == BIT_OR || this == BIT_XOR;
    }

    /** The value of an operation on two operands. */
    BigInteger apply(BigInteger a, BigInteger b) {
        return switch (this) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> a.multiply(b);
            case DIVIDE ->
                b.signum() == 0 ? b : a.subtract(REMAINDER.apply(a, b)).divide(b);
            case REMAINDER ->
                b.signum() == 0
                        ? b
                        : b.signum() > 0 ? a.mod(b) : a.negate().mod(b.negate()).negate();
            case BIT_AND, AND -> a.and(b);
            case BIT_OR, OR -> a.or(b);
            case BIT_XOR -> a.xor(b);
            case MIN -> a.min(b);
            case MAX -> a.max(b);
            case EQUAL -> a.equals(b) ? BigInteger.ONE : BigInteger.ZERO;
            case AT_MOST -> a.compareTo(b) <= 0 ? BigInteger.ONE : BigInteger.ZERO;
            case CONSTANT, VARIABLE, NOT, IF, FOR_ALL -> throw new IllegalStateException(this + " is not binary");
        };
    }

    /** The same in 64 bits, which wrap around. So it serves only to guess. */
    public long estimate(long a, long b) {
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> b == 0 ? 0 : Math.floorDiv(a, b);
            case REMAINDER -> b == 0 ? 0 : Math.floorMod(a, b);
            case BIT_AND, AND -> a & b;
            case BIT_OR, OR -> a | b;
            case BIT_XOR -> a ^ b;
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case EQUAL -> a == b ? 1 : 0;
            case AT_MOST -> a <= b ? 1 : 0;
            case CONSTANT, VARIABLE, NOT, IF, FOR_ALL -> throw new IllegalStateException(this + " is not binary");
        };
    }
}
