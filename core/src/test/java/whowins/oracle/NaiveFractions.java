package whowins.oracle;

import static whowins.oracle.NoAnswer.faultUnless;
import static whowins.oracle.Plain.list;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Type;

/** Fractions and infinities. */
final class NaiveFractions {
    private NaiveFractions() {}

    static Object arithmetic(Operator operator, Object left, Object right) {
        if (operator == Operator.SUBTRACT && left.equals(0L) && right instanceof Double infinity) {
            return -infinity;
        }
        BigFraction a = finite(left);
        BigFraction b = finite(right);
        faultUnless(operator != Operator.DIVIDE || b.signum() != 0, "division by zero");
        return Plain.number(
                switch (operator) {
                    case ADD -> a.add(b);
                    case SUBTRACT -> a.subtract(b);
                    case MULTIPLY -> a.multiply(b);
                    case DIVIDE -> a.divide(b);
                    default -> throw new IllegalArgumentException(operator + " of fractions");
                });
    }

    static Object abs(Object number) {
        return Plain.number(finite(number).abs());
    }

    static Object sum(List<Object> numbers) {
        return numbers.stream().reduce(0L, (a, b) -> arithmetic(Operator.ADD, a, b));
    }

    /** Equal numbers are equal objects whatever their kind, so only the checks are left. */
    static Object converted(Object value, Type from, Type to) {
        if (value instanceof List) {
            return IntStream.range(0, list(value).size())
                    .mapToObj(i -> converted(list(value).get(i), from.at(i), to.at(i)))
                    .toList();
        } else if (to == Type.INT) {
            finite(value);
        } else if (to == Type.EXTENDED && from == Type.INT) {
            long number = (Long) value;
            faultUnless(-Long.MAX_VALUE < number && number < Long.MAX_VALUE, "an int as large as infinity");
        }
        return value;
    }

    static String decimal(Object number, long places) {
        faultUnless(places >= 0 && places <= 10_000, "a count of places out of range");
        if (number instanceof Double) {
            return Plain.printed(number, Type.FRACTION, List.of());
        }
        BigFraction raised =
                finite(number).abs().multiply(BigInteger.TEN.pow((int) places)).add(BigFraction.of(1, 2));
        BigInteger units = raised.getNumerator().divide(raised.getDenominator());
        StringBuilder text = new StringBuilder(units.toString());
        if (places > 0) {
            text.insert(0, "0".repeat((int) Math.max(0, places + 1 - text.length())));
            text.insert(text.length() - (int) places, '.');
        }
        return (finite(number).signum() * units.signum() < 0 ? "-" : "") + text;
    }

    /** The one number whose product with the denominator leaves the numerator's remainder. */
    static long residue(Object number, long modulus) {
        faultUnless(modulus >= 1, "a modulus below 1");
        NoAnswer.tooHardUnless(modulus < 100_000, "a large modulus");
        BigInteger p = BigInteger.valueOf(modulus);
        long numerator = finite(number).getNumerator().mod(p).longValue();
        long denominator = finite(number).getDenominator().mod(p).longValue();
        long[] found = LongStream.range(0, modulus)
                .filter(x -> x * denominator % modulus == numerator)
                .toArray();
        faultUnless(found.length == 1, "no inverse");
        return found[0];
    }

    private static BigFraction finite(Object number) {
        faultUnless(!(number instanceof Double), "an infinity");
        return Plain.fraction(number);
    }
}
