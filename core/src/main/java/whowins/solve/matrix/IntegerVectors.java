package whowins.solve.matrix;

import java.math.BigInteger;
import java.util.Arrays;

/** Arithmetic on arrays of integers. No argument is changed. */
final class IntegerVectors {
    private IntegerVectors() {}

    static BigInteger[] filled(int length, BigInteger value) {
        BigInteger[] vector = new BigInteger[length];
        Arrays.fill(vector, value);
        return vector;
    }

    static BigInteger[] negated(BigInteger[] vector) {
        BigInteger[] negated = new BigInteger[vector.length];
        for (int i = 0; i < negated.length; i++) {
            negated[i] = vector[i].negate();
        }
        return negated;
    }

    static BigInteger sum(BigInteger[] vector) {
        BigInteger sum = BigInteger.ZERO;
        for (BigInteger element : vector) {
            sum = sum.add(element);
        }
        return sum;
    }

    static BigInteger dot(BigInteger[] a, BigInteger[] b) {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < a.length; i++) {
            sum = sum.add(a[i].multiply(b[i]));
        }
        return sum;
    }

    static boolean isNonNegative(BigInteger[] vector) {
        for (BigInteger element : vector) {
            if (element.signum() < 0) {
                return false;
            }
        }
        return true;
    }

    /** The elements at these indices. */
    static BigInteger[] gather(BigInteger[] vector, int[] indices) {
        BigInteger[] some = new BigInteger[indices.length];
        for (int i = 0; i < some.length; i++) {
            some[i] = vector[indices[i]];
        }
        return some;
    }

    /** A vector of this length with the elements at these indices, and zeros elsewhere. */
    static BigInteger[] scatter(BigInteger[] some, int[] indices, int length) {
        BigInteger[] vector = filled(length, BigInteger.ZERO);
        for (int i = 0; i < indices.length; i++) {
            vector[indices[i]] = some[i];
        }
        return vector;
    }

    static BigInteger[] column(BigInteger[][] matrix, int column) {
        BigInteger[] vector = new BigInteger[matrix.length];
        for (int i = 0; i < vector.length; i++) {
            vector[i] = matrix[i][column];
        }
        return vector;
    }

    static BigInteger[][] transposed(BigInteger[][] matrix) {
        BigInteger[][] transposed = new BigInteger[matrix.length == 0 ? 0 : matrix[0].length][];
        for (int j = 0; j < transposed.length; j++) {
            transposed[j] = column(matrix, j);
        }
        return transposed;
    }
}
