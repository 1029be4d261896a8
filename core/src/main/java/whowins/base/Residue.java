package whowins.base;

import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/** A fraction modulo some number that is coprime to its denominator. An operation that has no result gives null. */
public record Residue(BigInteger value, BigInteger modulus) {
    public static @Nullable Residue of(BigFraction fraction, BigInteger modulus) {
        Residue inverse = new Residue(Fractions.denominator(fraction).mod(modulus), modulus).reciprocal();
        return inverse == null ? null : inverse.times(new Residue(Fractions.numerator(fraction), modulus));
    }

    Residue negate() {
        return new Residue(value.negate().mod(modulus), modulus);
    }

    Residue plus(Residue other) {
        return new Residue(value.add(other.value).mod(modulus), modulus);
    }

    Residue times(Residue other) {
        return new Residue(value.multiply(other.value).mod(modulus), modulus);
    }

    @Nullable
    Residue reciprocal() {
        return value.gcd(modulus).equals(BigInteger.ONE) ? new Residue(value.modInverse(modulus), modulus) : null;
    }
}
