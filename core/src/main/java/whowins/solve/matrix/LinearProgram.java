package whowins.solve.matrix;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;

/** A linear program in integers: maximise gains·y subject to matrix·y ≤ bounds and y ≥ 0. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record LinearProgram(BigInteger[][] matrix, BigInteger[] bounds, BigInteger[] gains) {
    /** The dual program, in the same form. */
    LinearProgram dual() {
        BigInteger[][] turned = IntegerVectors.transposed(matrix);
        for (int j = 0; j < turned.length; j++) {
            turned[j] = IntegerVectors.negated(turned[j]);
        }
        return new LinearProgram(turned, IntegerVectors.negated(gains), IntegerVectors.negated(bounds));
    }

    /** Null if the basis is singular. */
    @Nullable
    SimplexVertex at(SimplexBasis basis, Meter meter) {
        BigInteger[][] square = new BigInteger[basis.rows().length][];
        for (int i = 0; i < square.length; i++) {
            square[i] = IntegerVectors.gather(matrix[basis.rows()[i]], basis.columns());
        }
        LinearSystem system = LinearSystem.of(square, meter);
        return system == null ? null : new SimplexVertex(this, basis, system, meter);
    }
}
