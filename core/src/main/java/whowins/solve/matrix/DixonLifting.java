package whowins.solve.matrix;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Ticks;

/**
 * Dixon's p-adic lifting. The matrix is inverted once modulo a prime; each further base-p digit of the solution then
 * costs two products of a matrix and a vector in machine words, and enough digits determine the fractions.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record DixonLifting(BigInteger[][] matrix, int[][] inverse, int prime, Meter meter) implements LinearSystem {
    /** Below 2^25, so that a long holds the sum of {@link #MAX_SIZE} products of two digits. */
    static final int[] PRIMES = {33_554_393, 33_554_383};

    private static final int MAX_SIZE = 8000;
    private static final double DIGIT_BITS = 24.99;

    /** Null if the matrix is singular modulo each prime, or too large for them. */
    static @Nullable DixonLifting of(BigInteger[][] matrix, Meter meter) {
        for (int i = 0; i < PRIMES.length && matrix.length <= MAX_SIZE; i++) {
            int[][] inverse = ModularArithmetic.inverse(matrix, PRIMES[i], meter);
            if (inverse != null) {
                return new DixonLifting(matrix, inverse, PRIMES[i], meter);
            }
        }
        return null;
    }

    @Override
    public RationalVector solveTransposed(BigInteger[] right) {
        int[][] turned = new int[inverse.length][inverse.length];
        for (int i = 0; i < turned.length; i++) {
            for (int j = 0; j < turned.length; j++) {
                turned[j][i] = inverse[i][j];
            }
        }
        return new DixonLifting(IntegerVectors.transposed(matrix), turned, prime, meter).solve(right);
    }

    @Override
    public RationalVector solve(BigInteger[] right) {
        int n = matrix.length;
        int[][][] rowDigits = new int[n][][];
        long[][] residual = new long[n][];
        double hadamardBits = 0;
        for (int i = 0; i < n; i++) {
            meter.spend(Ticks.BIG_OPERATION * n);
            BigInteger[] row = Arrays.copyOf(matrix[i], n + 1);
            row[n] = right[i];
            rowDigits[i] = digits(row);
            residual[i] = new long[rowDigits[i].length];
            for (int place = 0; place < residual[i].length; place++) {
                residual[i][place] = rowDigits[i][place][n];
            }
            hadamardBits += IntegerVectors.dot(row, row).bitLength() / 2.0;
        }
        int enough = (int) ((2 * hadamardBits + 4) / DIGIT_BITS) + 1;
        List<int[]> digits = new ArrayList<>();
        // Games with structure have solutions far shorter than Hadamard's bound, so shorter ones are tried first.
        for (int goal = 4; ; goal *= 4) {
            boolean last = 2 * goal >= enough;
            while (digits.size() < (last ? enough : goal)) {
                meter.spend(Ticks.STEP * n * n);
                digits.add(nextDigit(rowDigits, residual));
            }
            RationalVector solution = ModularArithmetic.fractions(digits, prime, meter);
            if (solution != null && (last || solves(solution, right))) {
                return solution;
            }
            if (last) {
                throw new IllegalStateException("no solution within Hadamard's bound");
            }
        }
    }

    /** By place, then by column: the base-p digits of a row, each with its number's sign. */
    private int[][] digits(BigInteger[] row) {
        int bits = 0;
        for (BigInteger cell : row) {
            bits = Math.max(bits, cell.bitLength() + 1);
        }
        int[][] digits = new int[(int) (bits / DIGIT_BITS) + 1][row.length];
        BigInteger base = BigInteger.valueOf(prime);
        for (int j = 0; j < row.length; j++) {
            BigInteger rest = row[j];
            int place = 0;
            while (rest.bitLength() >= Long.SIZE) {
                BigInteger[] parts = rest.divideAndRemainder(base);
                digits[place++][j] = parts[1].intValue();
                rest = parts[0];
            }
            for (long small = rest.longValue(); small != 0; small /= prime) {
                digits[place++][j] = (int) (small % prime);
            }
        }
        return digits;
    }

    /** Finds x modulo p, and replaces the residual r by (r - Ax) / p. */
    private int[] nextDigit(int[][][] rowDigits, long[][] residual) {
        int n = residual.length;
        int[] low = new int[n];
        for (int i = 0; i < n; i++) {
            low[i] = Math.floorMod(residual[i][0], prime);
        }
        int[] digit = new int[n];
        for (int i = 0; i < n; i++) {
            digit[i] = (int) (dot(inverse[i], low) % prime);
        }
        for (int i = 0; i < n; i++) {
            long[] places = residual[i];
            long carry = (places[0] - dot(rowDigits[i][0], digit)) / prime;
            for (int place = 1; place < places.length; place++) {
                long sum = places[place] - dot(rowDigits[i][place], digit) + carry;
                places[place - 1] = sum % prime;
                carry = sum / prime;
            }
            places[places.length - 1] = carry;
        }
        return digit;
    }

    private static long dot(int[] row, int[] vector) {
        long sum = 0;
        for (int j = 0; j < vector.length; j++) {
            sum += (long) row[j] * vector[j];
        }
        return sum;
    }

    private boolean solves(RationalVector x, BigInteger[] right) {
        for (int i = 0; i < matrix.length; i++) {
            meter.spend(Ticks.BIG_OPERATION * matrix.length);
            if (!IntegerVectors.dot(matrix[i], x.numerators).equals(right[i].multiply(x.denominator))) {
                return false;
            }
        }
        return true;
    }
}
