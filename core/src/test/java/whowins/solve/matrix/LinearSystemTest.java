package whowins.solve.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import whowins.base.Fractions;
import whowins.base.Meter;

class LinearSystemTest {
    private final Meter meter = Meter.unlimited(1);
    private final Random random = new Random(7);

    private BigInteger[] vector(int n, int bits) {
        BigInteger[] vector = new BigInteger[n];
        Arrays.setAll(vector, i -> new BigInteger(bits, random).subtract(new BigInteger(bits, random)));
        return vector;
    }

    @Test
    void liftingAndEliminationAgreeAndSolveTheEquations() {
        int solved = 0;
        for (int trial = 0; trial < 300; trial++) {
            int n = 1 + random.nextInt(8);
            int bits = new int[] {1, 2, 24, 25, 50, 64, 200}[trial % 7];
            BigInteger[][] matrix = new BigInteger[n][];
            Arrays.setAll(matrix, i -> vector(n, bits));
            BigInteger[] right = vector(n, 1 + random.nextInt(100));
            LinearSystem elimination = BareissElimination.of(matrix, meter);
            LinearSystem lifting = DixonLifting.of(matrix, meter);
            assertThat(lifting == null).isEqualTo(elimination == null);
            if (lifting != null) {
                solved++;
                RationalVector x = lifting.solve(right);
                for (int i = 0; i < n; i++) {
                    assertThat(IntegerVectors.dot(matrix[i], x.numerators)).isEqualTo(right[i].multiply(x.denominator));
                }
                assertThat(elimination.solve(right).fractions()).isEqualTo(x.fractions());
                assertThat(elimination.solveTransposed(right).fractions())
                        .isEqualTo(lifting.solveTransposed(right).fractions());
            }
        }
        assertThat(solved).isBetween(250, 299);
    }

    @Test
    void aDeterminantThatThePrimesDivideIsNotSingular() {
        int n = LinearSystem.SMALL + 1;
        BigInteger[][] matrix = new BigInteger[n][];
        Arrays.setAll(matrix, i -> RationalVector.pure(i, n).numerators);
        for (int i = 0; i < DixonLifting.PRIMES.length; i++) {
            matrix[i][i] = BigInteger.valueOf(DixonLifting.PRIMES[i]);
            assertThat(matrix[i][i].isProbablePrime(50)).isTrue();
        }
        assertThat(DixonLifting.of(matrix, meter)).isNull();
        RationalVector x = LinearSystem.of(matrix, meter).solve(IntegerVectors.filled(n, BigInteger.ONE));
        assertThat(Fractions.text(x.fractions().get(0))).isEqualTo("1/" + DixonLifting.PRIMES[0]);
    }
}
