package whowins.solve.matrix;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Ticks;

/**
 * Bareiss's fraction-free LU decomposition. Every entry is a minor of the matrix, so each division is exact and no
 * number grows past the determinant's size. It takes n³/3 steps on such numbers.
 *
 * @param order the matrix's row that stands at each row of the factors
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record BareissElimination(BigInteger[][] factors, int[] order, Meter meter) implements LinearSystem {
    /** Null if the matrix is singular. */
    static @Nullable BareissElimination of(BigInteger[][] matrix, Meter meter) {
        int n = matrix.length;
        BigInteger[][] factors = new BigInteger[n][];
        int[] order = new int[n];
        for (int i = 0; i < n; i++) {
            factors[i] = matrix[i].clone();
            order[i] = i;
        }
        for (int k = 0; k < n; k++) {
            int found = k;
            while (factors[found][k].signum() == 0) {
                if (++found == n) {
                    return null;
                }
            }
            BigInteger[] pivotRow = factors[found];
            factors[found] = factors[k];
            factors[k] = pivotRow;
            int moved = order[found];
            order[found] = order[k];
            order[k] = moved;
            for (int i = k + 1; i < n; i++) {
                meter.spend(Ticks.BIG_OPERATION * n);
                for (int j = k + 1; j < n; j++) {
                    factors[i][j] = eliminate(factors, k, factors[i][j], factors[i][k], pivotRow[j]);
                }
            }
        }
        return new BareissElimination(factors, order, meter);
    }

    private static BigInteger eliminate(
            BigInteger[][] factors, int k, BigInteger cell, BigInteger left, BigInteger up) {
        BigInteger cross = cell.multiply(factors[k][k]).subtract(left.multiply(up));
        return k == 0 ? cross : cross.divide(factors[k - 1][k - 1]);
    }

    @Override
    public RationalVector solve(BigInteger[] right) {
        return substitute(factors, IntegerVectors.gather(right, order));
    }

    @Override
    public RationalVector solveTransposed(BigInteger[] right) {
        RationalVector permuted = substitute(IntegerVectors.transposed(factors), right.clone());
        return new RationalVector(
                IntegerVectors.scatter(permuted.numerators, order, order.length), permuted.denominator);
    }

    /** Turns the right side, in place, into the solution times the determinant. */
    private RationalVector substitute(BigInteger[][] lu, BigInteger[] x) {
        int n = x.length;
        for (int k = 0; k < n; k++) {
            meter.spend(Ticks.BIG_OPERATION * n);
            for (int i = k + 1; i < n; i++) {
                x[i] = eliminate(lu, k, x[i], lu[i][k], x[k]);
            }
        }
        BigInteger determinant = n == 0 ? BigInteger.ONE : lu[n - 1][n - 1];
        for (int i = n - 2; i >= 0; i--) {
            meter.spend(Ticks.BIG_OPERATION * n);
            BigInteger rest = x[i].multiply(determinant);
            for (int j = i + 1; j < n; j++) {
                rest = rest.subtract(lu[i][j].multiply(x[j]));
            }
            x[i] = rest.divide(lu[i][i]);
        }
        return new RationalVector(x, determinant);
    }
}
