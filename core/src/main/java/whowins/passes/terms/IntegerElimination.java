package whowins.passes.terms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Shows that linear inequalities have no solution in integers, by Fourier-Motzkin elimination with each row rounded to its
 * gcd. It is sound and not complete, and gives up before the rows multiply.
 */
final class IntegerElimination {
    private static final int MOST_ROWS = 128;

    private IntegerElimination() {}

    /** Whether these sums cannot all be at least 0. */
    static boolean refutes(List<LinearSum> sums) {
        Map<Object, Integer> columns = new HashMap<>();
        for (LinearSum sum : sums) {
            for (Object atom : sum.terms().keySet()) {
                columns.putIfAbsent(atom, columns.size() + 1);
            }
        }
        List<long[]> rows = new ArrayList<>();
        for (LinearSum sum : sums) {
            long[] row = new long[columns.size() + 1];
            row[0] = sum.constant();
            sum.terms().forEach((atom, term) -> row[Objects.requireNonNull(columns.get(atom))] = term.coefficient());
            rows.add(row);
        }
        try {
            // The atoms of the first sum are the ones in question, so they go last.
            for (int column = columns.size(); !rows.removeIf(IntegerElimination::isFalseOnceRounded); column--) {
                if (column == 0 || rows.size() > MOST_ROWS) {
                    return false;
                }
                rows = eliminated(rows, column);
            }
            return true;
        } catch (ArithmeticException overflow) {
            return false;
        }
    }

    /** Divides a row, whose constant comes first, by the gcd of its coefficients. */
    private static boolean isFalseOnceRounded(long[] row) {
        long gcd = 0;
        for (int i = 1; i < row.length; i++) {
            for (long other = Math.absExact(row[i]); other != 0; ) {
                long rest = gcd % other;
                gcd = other;
                other = rest;
            }
        }
        for (int i = 0; gcd > 1 && i < row.length; i++) {
            row[i] = Math.floorDiv(row[i], gcd);
        }
        return gcd == 0 && row[0] < 0;
    }

    private static List<long[]> eliminated(List<long[]> rows, int column) {
        List<long[]> result = new ArrayList<>();
        for (long[] row : rows) {
            if (row[column] == 0) {
                result.add(row);
            }
            for (int i = 0; row[column] > 0 && i < rows.size(); i++) {
                long[] other = rows.get(i);
                if (other[column] < 0) {
                    long[] sum = new long[row.length];
                    for (int j = 0; j < column; j++) {
                        sum[j] = Math.subtractExact(
                                Math.multiplyExact(other[j], row[column]), Math.multiplyExact(row[j], other[column]));
                    }
                    result.add(sum);
                }
            }
        }
        return result;
    }
}
