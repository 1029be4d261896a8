package whowins.passes.recognise;

import java.util.Arrays;

/** A constant plus integer multiples of an {@link AffineRegion}'s unknowns. Immutable; overflow throws. */
final class AffineForm {
    static final AffineForm ZERO = of(0);
    static final AffineForm ONE = of(1);

    /** The constant, then the coefficient of each unknown up to the last that has one. */
    private final long[] terms;

    private AffineForm(long[] terms) {
        int length = terms.length;
        while (length > 1 && terms[length - 1] == 0) {
            length--;
        }
        this.terms = length == terms.length ? terms : Arrays.copyOf(terms, length);
    }

    static AffineForm of(long constant) {
        return new AffineForm(new long[] {constant});
    }

    static AffineForm unknown(int unknown) {
        long[] terms = new long[unknown + 2];
        terms[unknown + 1] = 1;
        return new AffineForm(terms);
    }

    long constant() {
        return terms[0];
    }

    long coefficient(int unknown) {
        return unknown + 1 < terms.length ? terms[unknown + 1] : 0;
    }

    /** The last unknown that it depends on, or -1. */
    int innermost() {
        return terms.length - 2;
    }

    AffineForm plus(long number) {
        return plus(ONE, number);
    }

    AffineForm minus(AffineForm other) {
        return plus(other, -1);
    }

    AffineForm times(long factor) {
        return ZERO.plus(this, factor);
    }

    AffineForm plus(AffineForm other, long factor) {
        long[] sum = Arrays.copyOf(terms, Math.max(terms.length, other.terms.length));
        for (int i = 0; i < other.terms.length; i++) {
            sum[i] = Math.addExact(sum[i], Math.multiplyExact(other.terms[i], factor));
        }
        return new AffineForm(sum);
    }

    /** With another form in place of an unknown. */
    AffineForm with(int unknown, AffineForm value) {
        return plus(value.minus(unknown(unknown)), coefficient(unknown));
    }

    /** The floor of the quotient, where the divisor is positive and divides every coefficient. */
    AffineForm over(long divisor) {
        long[] quotient = new long[terms.length];
        for (int i = 0; i < terms.length; i++) {
            quotient[i] = Math.floorDiv(terms[i], divisor);
        }
        return new AffineForm(quotient);
    }

    boolean isSameAs(AffineForm other) {
        return Arrays.equals(terms, other.terms);
    }
}
