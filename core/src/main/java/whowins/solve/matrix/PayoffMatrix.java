package whowins.solve.matrix;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Fractions;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;

/**
 * The row player's payoffs, as integer numerators over one denominator for each row. A single denominator for the whole
 * matrix could be as long as all of these together.
 */
public final class PayoffMatrix {
    private static final long MAX_BITS = 1L << 32;

    final BigInteger[][] numerators;
    final BigInteger[] denominators;

    private PayoffMatrix(BigInteger[][] numerators, BigInteger[] denominators) {
        this.numerators = numerators;
        this.denominators = denominators;
    }

    /** The cells must form a rectangle that is not empty. */
    public static PayoffMatrix of(BigFraction[][] cells, Meter meter) {
        BigInteger[][] numerators = new BigInteger[cells.length][cells[0].length];
        BigInteger[] denominators = new BigInteger[cells.length];
        long bitsOfRow = MAX_BITS / cells[0].length;
        for (int i = 0; i < cells.length; i++) {
            Map<BigInteger, BigInteger> factors = new HashMap<>();
            BigInteger common = BigInteger.ONE;
            for (BigFraction cell : cells[i]) {
                BigInteger own = Fractions.denominator(cell);
                if (!own.equals(BigInteger.ONE) && factors.put(own, own) == null) {
                    common = common.multiply(own.divide(own.gcd(common)));
                    requireRoom(common.bitLength() <= bitsOfRow);
                    meter.spend(Ticks.BIG_OPERATION);
                }
            }
            bitsOfRow -= common.bitLength();
            BigInteger denominator = common;
            factors.replaceAll((own, same) -> denominator.divide(own));
            for (int j = 0; j < cells[i].length; j++) {
                BigInteger factor = factors.getOrDefault(Fractions.denominator(cells[i][j]), denominator);
                BigInteger numerator = Fractions.numerator(cells[i][j]);
                numerators[i][j] = factor.equals(BigInteger.ONE) ? numerator : numerator.multiply(factor);
            }
            denominators[i] = denominator;
        }
        return new PayoffMatrix(numerators, denominators);
    }

    private static void requireRoom(boolean fits) {
        if (!fits) {
            throw new OutOfBudget(
                    OutOfBudget.Limit.METHOD,
                    "no answer: over common denominators the payoffs take more than the limit of 512 MB."
                            + " Round them to decimals.");
        }
    }

    /** These payoffs with a whole number added to each, which is far cheaper than adding to long fractions. */
    public PayoffMatrix plus(long[][] gains) {
        BigInteger[][] sums = new BigInteger[rows()][];
        for (int i = 0; i < sums.length; i++) {
            sums[i] = numerators[i].clone();
            for (int j = 0; j < sums[i].length; j++) {
                if (gains[i][j] != 0) {
                    sums[i][j] = sums[i][j].add(denominators[i].multiply(BigInteger.valueOf(gains[i][j])));
                }
            }
        }
        return new PayoffMatrix(sums, denominators);
    }

    /** An estimate of the length of a fully mixed solution's fractions, which predicts the cost of solving. */
    public long equationBits() {
        long bits = 0;
        for (BigInteger denominator : denominators) {
            bits += denominator.bitLength();
        }
        return bits * Math.min(rows(), columns()) / rows();
    }

    int rows() {
        return numerators.length;
    }

    int columns() {
        return numerators[0].length;
    }

    /** Compares the cell in row {@code i} and column {@code j} with the one in row {@code k} and column {@code l}. */
    int compare(int i, int j, int k, int l) {
        return denominators[i].equals(denominators[k])
                ? numerators[i][j].compareTo(numerators[k][l])
                : numerators[i][j].multiply(denominators[k]).compareTo(numerators[k][l].multiply(denominators[i]));
    }
}
