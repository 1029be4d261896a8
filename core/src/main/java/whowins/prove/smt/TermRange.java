package whowins.prove.smt;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;

/** Interval arithmetic: inclusive bounds on every value of a term. */
public record TermRange(BigInteger low, BigInteger high) {
    public static final TermRange LONG = of(Long.MIN_VALUE, Long.MAX_VALUE);
    public static final TermRange BIT = of(0, 1);

    public static TermRange of(long low, long high) {
        return new TermRange(BigInteger.valueOf(low), BigInteger.valueOf(high));
    }

    public static TermRange of(BigInteger value) {
        return new TermRange(value, value);
    }

    public boolean isEmpty() {
        return low.compareTo(high) > 0;
    }

    public boolean isNatural() {
        return low.signum() >= 0;
    }

    /** How many values it has, or {@link Long#MAX_VALUE} if that is less. */
    public long count() {
        return high.subtract(low).add(ONE).max(ZERO).min(LONG.high).longValue();
    }

    public boolean holds(BigInteger value) {
        return low.compareTo(value) <= 0 && value.compareTo(high) <= 0;
    }

    public boolean holds(TermRange other) {
        return holds(other.low) && holds(other.high);
    }

    /** Its value that is nearest to this one. */
    public BigInteger clamp(BigInteger value) {
        return value.max(low).min(high);
    }

    public TermRange union(TermRange other) {
        return new TermRange(low.min(other.low), high.max(other.high));
    }

    public TermRange intersection(TermRange other) {
        return new TermRange(low.max(other.low), high.min(other.high));
    }

    /** How many bits hold its values in two's complement. */
    int width() {
        return Math.max(low.bitLength(), high.bitLength()) + 1;
    }

    /** The range of a binary operation on a value of this and one of the other. */
    public TermRange apply(SmtOp op, TermRange other) {
        if (low.equals(high) && other.low.equals(other.high)) {
            return of(op.apply(low, other.low));
        }
        return switch (op) {
            case ADD, SUBTRACT, MULTIPLY, MIN, MAX, AT_MOST, AND, OR -> corners(op, other);
            case DIVIDE -> quotient(other);
            case REMAINDER -> remainder(other);
            case BIT_AND, BIT_OR, BIT_XOR -> bitwise(op, other);
            case EQUAL -> intersection(other).isEmpty() ? of(ZERO) : BIT;
            case CONSTANT, VARIABLE, NOT, IF, FOR_ALL -> throw new IllegalStateException(op + " is not binary");
        };
    }

    /** For an operation that is monotone in each operand, for any value of the other. */
    private TermRange corners(SmtOp op, TermRange other) {
        List<BigInteger> values = List.of(
                op.apply(low, other.low),
                op.apply(low, other.high),
                op.apply(high, other.low),
                op.apply(high, other.high));
        return new TermRange(Collections.min(values), Collections.max(values));
    }

    private TermRange quotient(TermRange divisor) {
        if (divisor.low.signum() > 0) {
            return corners(SmtOp.DIVIDE, divisor);
        }
        TermRange signed = union(of(ZERO));
        return divisor.isNatural() ? signed : signed.union(new TermRange(high.negate(), low.negate()));
    }

    private TermRange remainder(TermRange divisor) {
        TermRange any = new TermRange(
                divisor.low.add(ONE).min(ZERO), divisor.high.subtract(ONE).max(ZERO));
        return isNatural() && divisor.isNatural() ? any.intersection(new TermRange(ZERO, high)) : any;
    }

    private TermRange bitwise(SmtOp op, TermRange other) {
        BigInteger power = ONE.shiftLeft(union(other).width() - 1);
        TermRange any = new TermRange(isNatural() && other.isNatural() ? ZERO : power.negate(), power.subtract(ONE));
        for (TermRange mask : op == SmtOp.BIT_AND ? List.of(this, other) : List.<TermRange>of()) {
            any = mask.isNatural() ? any.intersection(new TermRange(ZERO, mask.high)) : any;
        }
        return any;
    }
}
