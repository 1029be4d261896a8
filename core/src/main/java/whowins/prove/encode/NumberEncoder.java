package whowins.prove.encode;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import whowins.lang.ir.Expr;
import whowins.prove.encode.Encoded.Item;
import whowins.prove.encode.Encoded.Scalar;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;
import whowins.prove.smt.TermTable;

/** The operators and library functions on ints, with their faults. */
record NumberEncoder(PathState path) {
    private static final int BITS = Long.SIZE;
    private static final int HIGHEST_POWER = 6;

    SmtTerm arithmetic(Expr.Operator operator, SmtTerm a, SmtTerm b) {
        return path.fitted(
                switch (operator) {
                    case ADD -> a.plus(b);
                    case SUBTRACT -> a.minus(b);
                    case MULTIPLY -> a.apply(SmtOp.MULTIPLY, b);
                    case DIVIDE -> a.apply(SmtOp.DIVIDE, divisor(b));
                    case REMAINDER -> a.apply(SmtOp.REMAINDER, divisor(b));
                    case AND -> masked(a, b);
                    case OR -> a.apply(SmtOp.BIT_OR, b);
                    case XOR -> a.apply(SmtOp.BIT_XOR, b);
                    case POWER -> power(a, natural(b));
                    case SHIFT_LEFT -> a.apply(SmtOp.MULTIPLY, powers(table().number(2), natural(b), BITS));
                    case SHIFT_RIGHT -> a.apply(SmtOp.DIVIDE, powers(table().number(2), natural(b), BITS));
                });
    }

    SmtTerm natural(SmtTerm number) {
        path.require(number.atLeast(0), "takes a negative number");
        return number;
    }

    SmtTerm magnitude(SmtTerm number) {
        return number.apply(SmtOp.MAX, number.negated());
    }

    SmtTerm popcount(SmtTerm number) {
        SmtTerm count = table().number(0);
        for (int bit = 0; bit < Math.min(BITS, number.range().high().bitLength()); bit++) {
            count = count.plus(number.apply(SmtOp.DIVIDE, twoTo(bit)).apply(SmtOp.REMAINDER, 2));
        }
        return count;
    }

    SmtTerm bitlength(SmtTerm number) {
        SmtTerm count = table().number(0);
        for (int bit = 0; bit < BITS; bit++) {
            count = count.plus(twoTo(bit).atMost(magnitude(number)).asInt());
        }
        return count;
    }

    List<Item> digits(SmtTerm number) {
        List<Item> digits = new ArrayList<>();
        for (int place = String.valueOf(Long.MAX_VALUE).length() - 1; place >= 0; place--) {
            SmtTerm unit = table().number(BigInteger.TEN.pow(place));
            digits.add(new Item(
                    place == 0 ? table().truth(true) : unit.atMost(number),
                    new Scalar(number.apply(SmtOp.DIVIDE, unit).apply(SmtOp.REMAINDER, 10))));
        }
        return digits;
    }

    private TermTable table() {
        return path.table;
    }

    private SmtTerm twoTo(int exponent) {
        return table().number(BigInteger.ONE.shiftLeft(exponent));
    }

    private SmtTerm divisor(SmtTerm number) {
        path.require(number.equalTo(0).not(), "divides by zero");
        return number;
    }

    /** A mask of the lowest bits is a remainder, which is linear. */
    private static SmtTerm masked(SmtTerm a, SmtTerm mask) {
        BigInteger next = mask.range().low().add(BigInteger.ONE);
        return mask.isConstant() && next.signum() > 0 && next.bitCount() == 1
                ? a.apply(SmtOp.REMAINDER, mask.plus(1))
                : a.apply(SmtOp.BIT_AND, mask);
    }

    private SmtTerm power(SmtTerm base, SmtTerm exponent) {
        BigInteger size = base.range().low().abs();
        if (base.isConstant() && size.compareTo(BigInteger.TWO) >= 0) {
            int overflowing = 1;
            while (size.pow(overflowing).bitLength() <= BITS) {
                overflowing++;
            }
            return powers(base, exponent, overflowing);
        } else if (exponent.range().high().compareTo(BigInteger.valueOf(HIGHEST_POWER)) > 0) {
            throw new NotEncodable("a high power of a variable");
        }
        return powers(base, exponent, HIGHEST_POWER);
    }

    /** The power, by cases, where any exponent above the last counts as that. */
    private SmtTerm powers(SmtTerm base, SmtTerm exponent, int last) {
        SmtTerm power = table().number(1);
        SmtTerm result = power;
        for (int i = 1;
                i <= TermRange.of(0, last).clamp(exponent.range().high()).intValue();
                i++) {
            power = power.apply(SmtOp.MULTIPLY, base);
            result = exponent.atLeast(i).choose(power, result);
        }
        return result;
    }
}
