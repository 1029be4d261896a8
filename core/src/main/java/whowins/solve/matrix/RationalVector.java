package whowins.solve.matrix;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Fractions;

/** A vector of fractions over one positive denominator, not in lowest terms. Its array is never changed. */
final class RationalVector {
    final BigInteger[] numerators;
    final BigInteger denominator;

    RationalVector(BigInteger[] numerators, BigInteger denominator) {
        boolean negative = denominator.signum() < 0;
        this.numerators = negative ? IntegerVectors.negated(numerators) : numerators;
        this.denominator = denominator.abs();
    }

    /** The probabilities of always choosing one of {@code count}. */
    static RationalVector pure(int choice, int count) {
        BigInteger[] weights = IntegerVectors.filled(count, BigInteger.ZERO);
        weights[choice] = BigInteger.ONE;
        return new RationalVector(weights, BigInteger.ONE);
    }

    /** The weights over their sum. {@link #isDistribution} tells whether those are probabilities. */
    static RationalVector inProportion(BigInteger[] weights) {
        return new RationalVector(weights, IntegerVectors.sum(weights));
    }

    boolean isDistribution() {
        return denominator.signum() > 0
                && IntegerVectors.isNonNegative(numerators)
                && IntegerVectors.sum(numerators).equals(denominator);
    }

    List<BigFraction> fractions() {
        List<BigFraction> fractions = new ArrayList<>();
        for (BigInteger numerator : numerators) {
            fractions.add(BigFraction.of(numerator, denominator));
        }
        return List.copyOf(fractions);
    }

    double[] doubles() {
        double[] doubles = new double[numerators.length];
        for (int i = 0; i < doubles.length; i++) {
            doubles[i] = Fractions.quotient(numerators[i], denominator);
        }
        return doubles;
    }
}
