package whowins.base;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.apache.commons.numbers.fraction.BigFraction;

/** Fractions as text and as decimals. A {@link BigFraction} may keep its sign in either part, which these hide. */
public final class Fractions {
    private Fractions() {}

    /** As {@code p/q} in lowest terms, or as an integer. */
    public static String text(BigFraction fraction) {
        BigInteger denominator = denominator(fraction);
        return numerator(fraction) + (denominator.equals(BigInteger.ONE) ? "" : "/" + denominator);
    }

    /** The order of two fractions, by cross-multiplication. */
    public static int compare(BigFraction a, BigFraction b) {
        return numerator(a).multiply(denominator(b)).compareTo(numerator(b).multiply(denominator(a)));
    }

    /** About the work of one operation on a fraction of this size, which is mostly a quadratic gcd. */
    public static long ticksToReduce(BigFraction fraction) {
        long bits = Math.max(
                fraction.getNumerator().bitLength(), fraction.getDenominator().bitLength());
        return 300 + 20 * bits + bits * bits / 20;
    }

    /** Rounded to so many significant digits. */
    public static BigDecimal significant(BigFraction fraction, int digits) {
        MathContext context = new MathContext(digits, RoundingMode.HALF_EVEN);
        return new BigDecimal(numerator(fraction)).divide(new BigDecimal(denominator(fraction)), context);
    }

    /** Carries the sign. */
    public static BigInteger numerator(BigFraction fraction) {
        BigInteger numerator = fraction.getNumerator();
        return fraction.getDenominator().signum() < 0 ? numerator.negate() : numerator;
    }

    /** Positive. */
    public static BigInteger denominator(BigFraction fraction) {
        return fraction.getDenominator().abs();
    }

    /** The quotient to about a double's precision, however long its two parts are. */
    public static double quotient(BigInteger numerator, BigInteger denominator) {
        int above = Math.max(0, numerator.bitLength() - Long.SIZE);
        int below = Math.max(0, denominator.bitLength() - Long.SIZE);
        double leading = numerator.shiftRight(above).doubleValue()
                / denominator.shiftRight(below).doubleValue();
        return Math.scalb(leading, above - below);
    }
}
