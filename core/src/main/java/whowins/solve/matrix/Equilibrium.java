package whowins.solve.matrix;

import java.math.BigInteger;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Ticks;

/**
 * The value of a matrix game and an optimal mixed strategy for each player. Only {@link #verified} makes one, so every
 * instance has been checked exactly, in O(cells) products.
 */
public final class Equilibrium {
    private final BigFraction value;
    private final RationalVector first;
    private final RationalVector second;

    private Equilibrium(BigFraction value, RationalVector first, RationalVector second) {
        this.value = value;
        this.first = first;
        this.second = second;
    }

    /**
     * Checks the definition in integers: the least that first's strategy earns against any column is the most that any
     * row earns against second's. Null if it does not hold.
     *
     * @param prices for each row, its weight in first's strategy divided by its denominator
     * @param weights for each column, its weight in second's strategy
     */
    static @Nullable Equilibrium verified(
            PayoffMatrix payoffs, BigInteger[] prices, BigInteger[] weights, Meter meter) {
        BigInteger[] rowWeights = new BigInteger[prices.length];
        for (int i = 0; i < prices.length; i++) {
            rowWeights[i] = prices[i].multiply(payoffs.denominators[i]);
        }
        if (!IntegerVectors.isNonNegative(prices)) {
            return null;
        }
        RationalVector first = RationalVector.inProportion(rowWeights);
        RationalVector second = RationalVector.inProportion(weights);
        if (!first.isDistribution() || !second.isDistribution()) {
            return null;
        }
        BigInteger least = IntegerVectors.dot(IntegerVectors.column(payoffs.numerators, 0), prices);
        for (int j = 1; j < weights.length; j++) {
            meter.spend(Ticks.BIG_OPERATION * prices.length);
            least = least.min(IntegerVectors.dot(IntegerVectors.column(payoffs.numerators, j), prices));
        }
        BigInteger allowed = least.multiply(second.denominator);
        for (int i = 0; i < prices.length; i++) {
            meter.spend(Ticks.BIG_OPERATION * weights.length);
            BigInteger earned = IntegerVectors.dot(payoffs.numerators[i], second.numerators);
            if (earned.multiply(first.denominator).compareTo(allowed.multiply(payoffs.denominators[i])) > 0) {
                return null;
            }
        }
        return new Equilibrium(BigFraction.of(least, first.denominator), first, second);
    }

    /** What the row player expects to receive. */
    public BigFraction value() {
        return value;
    }

    /** The probability of each row. */
    public List<BigFraction> first() {
        return first.fractions();
    }

    /** The probability of each column. */
    public List<BigFraction> second() {
        return second.fractions();
    }

    /** {@link #first}, rounded, without the cost of lowest terms. */
    public double[] roundedFirst() {
        return first.doubles();
    }

    /** {@link #second}, rounded, without the cost of lowest terms. */
    public double[] roundedSecond() {
        return second.doubles();
    }
}
