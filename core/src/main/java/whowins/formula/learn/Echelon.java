package whowins.formula.learn;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Incremental Gaussian elimination modulo a prime. Each operation takes O(rank * (length + capacity)). */
final class Echelon {
    static final long PRIME = Integer.MAX_VALUE;

    private static final int LARGEST_DENOMINATOR = 24;
    private static final long LARGEST_COEFFICIENT = 1000;

    private final int length;
    private final int capacity;

    /** Each reduced vector, followed by its coefficients over those that were added. */
    private final List<long[]> basis = new ArrayList<>();

    private final List<Integer> pivots = new ArrayList<>();

    Echelon(int length, int capacity) {
        this.length = length;
        this.capacity = capacity;
    }

    int rank() {
        return basis.size();
    }

    /** Adds a vector that is independent of those so far, and returns null; otherwise it returns {@link #express}. */
    long @Nullable [] add(long[] vector) {
        long[] row = reduced(vector);
        int pivot = pivot(row);
        if (pivot == length) {
            return coefficients(row);
        }
        row[length + basis.size()] = 1;
        long scale = inverse(row[pivot]);
        for (int i = 0; i < row.length; i++) {
            row[i] = row[i] * scale % PRIME;
        }
        basis.add(row);
        pivots.add(pivot);
        return null;
    }

    /**
     * The small ints {@code c} for which {@code c[rank] * vector} is the sum of {@code c[i]} times the i-th vector that was added.
     * Empty if they are not small, and null if the vector is independent.
     */
    long @Nullable [] express(long[] vector) {
        long[] row = reduced(vector);
        return pivot(row) == length ? coefficients(row) : null;
    }

    static long inverse(long value) {
        return BigInteger.valueOf(value).modInverse(BigInteger.valueOf(PRIME)).longValue();
    }

    private long[] reduced(long[] vector) {
        long[] row = new long[length + capacity];
        for (int i = 0; i < length; i++) {
            row[i] = Math.floorMod(vector[i], PRIME);
        }
        for (int b = 0; b < basis.size(); b++) {
            long factor = PRIME - row[pivots.get(b)];
            long[] other = basis.get(b);
            for (int i = 0, end = factor == PRIME ? 0 : length + b + 1; i < end; i++) {
                row[i] = (row[i] + factor * other[i]) % PRIME;
            }
        }
        return row;
    }

    private int pivot(long[] row) {
        int at = 0;
        while (at < length && row[at] == 0) {
            at++;
        }
        return at;
    }

    private long[] coefficients(long[] row) {
        long[] ints = new long[basis.size() + 1];
        for (int denominator = 1; denominator <= LARGEST_DENOMINATOR; denominator++) {
            int i = 0;
            for (; i < basis.size(); i++) {
                long residue = (PRIME - row[length + i]) * denominator % PRIME;
                ints[i] = residue > PRIME / 2 ? residue - PRIME : residue;
                if (Math.abs(ints[i]) > LARGEST_COEFFICIENT) {
                    break;
                }
            }
            if (i == basis.size()) {
                ints[i] = denominator;
                return ints;
            }
        }
        return new long[0];
    }
}
