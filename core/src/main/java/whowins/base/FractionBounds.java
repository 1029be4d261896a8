package whowins.base;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * A fraction that lies between two others, in interval arithmetic; or an infinity. An operation whose result the bounds
 * leave open throws {@link BoundsTooWide}, so every result that is given is certain.
 *
 * @param infinite the sign of an infinity, whose bounds mean nothing; 0 for a fraction
 * @param residue that of the fraction itself, where it is known although the fraction is not
 */
public record FractionBounds(
        BigFraction low,
        BigFraction high,
        int infinite,
        @Nullable Residue residue) implements Comparable<FractionBounds> {
    /** The precision that asks for whatever bounds are cheapest. */
    public static final int ANY_BITS = 0;

    /** The precision that asks for the fraction itself if that is cheap, and otherwise for any bounds. */
    public static final int BRIEF_BITS = 1;

    /** The precision that asks for the fraction itself. */
    public static final int EXACT_BITS = Integer.MAX_VALUE;

    public static final FractionBounds ZERO = of(BigFraction.ZERO);

    /** The first precision to try where doubles are too coarse. */
    public static final int FIRST_BITS = 96;

    private static final int MOST_BITS = 1 << 14;

    public FractionBounds(BigFraction low, BigFraction high, int infinite) {
        this(low, high, infinite, null);
    }

    public static FractionBounds of(BigFraction exact) {
        return new FractionBounds(exact, exact, 0);
    }

    public static FractionBounds around(BigFraction middle, BigFraction error) {
        return error.signum() == 0 ? of(middle) : new FractionBounds(middle.subtract(error), middle.add(error), 0);
    }

    public static FractionBounds infinity(int sign) {
        return new FractionBounds(BigFraction.ZERO, BigFraction.ZERO, sign);
    }

    /** Runs a task with more and more binary places, and at last with exact fractions, until they suffice. */
    public static <T> T refining(IntFunction<T> task) {
        for (int bits = ANY_BITS; bits != EXACT_BITS; ) {
            try {
                return task.apply(bits);
            } catch (BoundsTooWide wide) {
                bits = bits == ANY_BITS
                        ? BRIEF_BITS
                        : (wide.needsExact || bits >= MOST_BITS) ? EXACT_BITS : Math.max(FIRST_BITS, 6 * bits);
            }
        }
        return task.apply(EXACT_BITS);
    }

    public boolean isExact() {
        return low.equals(high);
    }

    /** The finite fraction itself. */
    public BigFraction exact() {
        if (!isExact()) {
            throw new BoundsTooWide(true);
        }
        return low;
    }

    public int signum() {
        return Integer.signum(compareTo(ZERO));
    }

    public FractionBounds negate() {
        return new FractionBounds(high.negate(), low.negate(), -infinite, residue == null ? null : residue.negate());
    }

    /** Infinities of opposite signs must not meet. */
    public FractionBounds add(FractionBounds other) {
        if (infinite != 0 || other.infinite != 0) {
            return infinite != 0 ? this : other;
        }
        BigFraction sum = low.add(other.low);
        return new FractionBounds(
                sum, isExact() && other.isExact() ? sum : high.add(other.high), 0, combined(other, Residue::plus));
    }

    /** An infinity may be multiplied only by a positive fraction, on the right. */
    public FractionBounds multiply(FractionBounds other) {
        if (infinite != 0) {
            return this;
        } else if (isExact() && other.isExact()) {
            return of(low.multiply(other.low));
        }
        List<BigFraction> corners = List.of(
                low.multiply(other.low), low.multiply(other.high), high.multiply(other.low), high.multiply(other.high));
        return new FractionBounds(
                Collections.min(corners, Fractions::compare),
                Collections.max(corners, Fractions::compare),
                0,
                combined(other, Residue::times));
    }

    private @Nullable Residue combined(FractionBounds other, BinaryOperator<Residue> operation) {
        Residue known = residue != null ? residue : other.residue;
        Residue left = known == null ? null : knownResidue(known.modulus());
        Residue right = known == null ? null : other.knownResidue(known.modulus());
        return left == null || right == null ? null : operation.apply(left, right);
    }

    private @Nullable Residue knownResidue(BigInteger modulus) {
        return isExact()
                ? Residue.of(low, modulus)
                : residue != null && residue.modulus().equals(modulus) ? residue : null;
    }

    public FractionBounds with(@Nullable Residue known) {
        return new FractionBounds(low, high, infinite, known);
    }

    /** Of a finite fraction; null if its denominator has no inverse. */
    public @Nullable Residue residueModulo(long modulus) {
        Residue known = knownResidue(BigInteger.valueOf(modulus));
        if (known == null && !isExact()) {
            throw BoundsTooWide.forResidue(modulus);
        }
        return known;
    }

    /** Of a finite fraction whose {@link #signum} is not 0. */
    public FractionBounds reciprocal() {
        return new FractionBounds(
                high.reciprocal(), low.reciprocal(), 0, residue == null ? null : residue.reciprocal());
    }

    /** Whether this is certainly less than the other. It never throws. */
    public boolean isBelow(FractionBounds other) {
        return (infinite != 0 || other.infinite != 0)
                ? infinite < other.infinite
                : Fractions.compare(high, other.low) < 0;
    }

    @Override
    public int compareTo(FractionBounds other) {
        int order = isBelow(other) ? -1 : other.isBelow(this) ? 1 : 0;
        if (order == 0 && !(isExact() && other.isExact())) {
            throw new BoundsTooWide(false);
        }
        return order;
    }

    /** As {@code p/q} in lowest terms, as an integer, or as an infinity. */
    public String text() {
        return infinite == 0 ? Fractions.text(exact()) : infinite > 0 ? "infinity" : "-infinity";
    }

    /** With exactly so many places; a half is rounded away from 0. */
    public String decimal(int places) {
        BigDecimal rounded = rounded(low, places);
        if (!isExact() && rounded.compareTo(rounded(high, places)) != 0) {
            throw new BoundsTooWide(false);
        }
        return infinite == 0 ? rounded.toPlainString() : text();
    }

    private static BigDecimal rounded(BigFraction fraction, int places) {
        return fraction.bigDecimalValue(places, RoundingMode.HALF_UP);
    }
}
