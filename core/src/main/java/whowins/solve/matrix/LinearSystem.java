package whowins.solve.matrix;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;

/** A nonsingular square integer matrix, factored or inverted so that it solves equations exactly. */
interface LinearSystem {
    /** Up to this size elimination is quicker than lifting. */
    int SMALL = 12;

    /** The x for which this matrix times x is {@code right}. */
    RationalVector solve(BigInteger[] right);

    /** The x for which x times this matrix is {@code right}. */
    RationalVector solveTransposed(BigInteger[] right);

    /** Null if the matrix is singular. */
    static @Nullable LinearSystem of(BigInteger[][] matrix, Meter meter) {
        LinearSystem lifting = matrix.length > SMALL ? DixonLifting.of(matrix, meter) : null;
        // Only elimination can tell a singular matrix from one whose determinant the primes divide.
        return lifting != null ? lifting : BareissElimination.of(matrix, meter);
    }
}
