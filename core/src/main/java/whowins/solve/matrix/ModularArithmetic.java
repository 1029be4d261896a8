package whowins.solve.matrix;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Ticks;

/** Matrix inversion modulo a prime, and rational reconstruction, for {@link DixonLifting}. */
final class ModularArithmetic {
    private ModularArithmetic() {}

    /** By Gauss-Jordan elimination with lazy reduction, or null if singular. O(n³) word operations. */
    static int @Nullable [][] inverse(BigInteger[][] matrix, int prime, Meter meter) {
        int n = matrix.length;
        BigInteger modulus = BigInteger.valueOf(prime);
        long[][] work = new long[n][n];
        int[] order = new int[n];
        for (int i = 0; i < n; i++) {
            order[i] = i;
            for (int j = 0; j < n; j++) {
                BigInteger cell = matrix[i][j];
                work[i][j] =
                        Math.floorMod((cell.bitLength() < Long.SIZE ? cell : cell.mod(modulus)).longValue(), prime);
            }
        }
        for (int k = 0; k < n; k++) {
            meter.spend((long) n * n);
            int found = k;
            while (work[found][k] % prime == 0) {
                if (++found == n) {
                    return null;
                }
            }
            long[] pivotRow = work[found];
            work[found] = work[k];
            work[k] = pivotRow;
            int moved = order[found];
            order[found] = order[k];
            order[k] = moved;
            long reciprocal =
                    BigInteger.valueOf(pivotRow[k]).modInverse(modulus).longValue();
            pivotRow[k] = 1;
            for (int j = 0; j < n; j++) {
                pivotRow[j] = pivotRow[j] % prime * reciprocal % prime;
            }
            for (int i = 0; i < n; i++) {
                long factor = work[i][k] % prime;
                if (i != k) {
                    work[i][k] = 0;
                    addMultiple(work[i], factor == 0 ? 0 : prime - factor, pivotRow);
                }
            }
        }
        int[][] inverse = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                inverse[i][order[j]] = (int) (work[i][j] % prime);
            }
        }
        return inverse;
    }

    private static void addMultiple(long[] row, long factor, long[] other) {
        for (int j = 0; j < row.length; j++) {
            row[j] += factor * other[j];
        }
    }

    /**
     * Rational reconstruction of the vector with these base-p digits, lowest first: fractions whose parts are at most
     * about the square root of the modulus, or null. The denominator so far nearly always serves the next element too.
     */
    static @Nullable RationalVector fractions(List<int[]> digits, int prime, Meter meter) {
        Map<Integer, BigInteger> powers = new HashMap<>();
        BigInteger modulus = BigInteger.valueOf(prime).pow(digits.size());
        int bits = (modulus.bitLength() - 2) / 2;
        BigInteger[] numerators = new BigInteger[digits.get(0).length];
        BigInteger denominator = BigInteger.ONE;
        for (int i = 0; i < numerators.length; i++) {
            BigInteger residue = assemble(digits, i, prime, powers).multiply(denominator);
            // Euclid's algorithm keeps remainder = factor * residue, modulo the modulus.
            BigInteger before = modulus;
            BigInteger remainder = residue.mod(modulus);
            BigInteger factorBefore = BigInteger.ZERO;
            BigInteger factor = BigInteger.ONE;
            while (remainder.bitLength() > bits) {
                meter.spend(Ticks.BIG_OPERATION);
                BigInteger[] parts = before.divideAndRemainder(remainder);
                before = remainder;
                remainder = parts[1];
                BigInteger next = factorBefore.subtract(parts[0].multiply(factor));
                factorBefore = factor;
                factor = next;
            }
            numerators[i] = factor.signum() < 0 ? remainder.negate() : remainder;
            factor = factor.abs();
            if (!factor.equals(BigInteger.ONE)) {
                denominator = denominator.multiply(factor);
                if (denominator.bitLength() > bits) {
                    return null;
                }
                for (int j = 0; j < i; j++) {
                    numerators[j] = numerators[j].multiply(factor);
                }
            }
        }
        return new RationalVector(numerators, denominator);
    }

    private static BigInteger assemble(List<int[]> digits, int element, int prime, Map<Integer, BigInteger> powers) {
        if (digits.size() <= 2) {
            long high = digits.size() == 2 ? digits.get(1)[element] : 0;
            return BigInteger.valueOf(high * prime + digits.get(0)[element]);
        }
        int half = Integer.highestOneBit(digits.size() - 1);
        BigInteger shift = powers.computeIfAbsent(half, BigInteger.valueOf(prime)::pow);
        return assemble(digits.subList(half, digits.size()), element, prime, powers)
                .multiply(shift)
                .add(assemble(digits.subList(0, half), element, prime, powers));
    }
}
