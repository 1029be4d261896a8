package whowins.solve.matrix;

import java.util.Arrays;

/** A vertex of the simplex method: the rows that are tight, and equally many columns that may be positive. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record SimplexBasis(int[] rows, int[] columns) {
    static final SimplexBasis EMPTY = new SimplexBasis(new int[0], new int[0]);

    /** The same vertex, as the dual program sees it. */
    SimplexBasis transposed() {
        return new SimplexBasis(columns, rows);
    }

    /** The basis after a pivot. Variables count the program's {@code width} columns, then the rows' slacks. */
    SimplexBasis exchange(int entering, int leaving, int width) {
        return toggle(entering, width).toggle(leaving, width);
    }

    private SimplexBasis toggle(int variable, int width) {
        return variable < width
                ? new SimplexBasis(rows, toggle(columns, variable))
                : new SimplexBasis(toggle(rows, variable - width), columns);
    }

    private static int[] toggle(int[] set, int member) {
        int[] changed = Arrays.copyOf(set, set.length + 1);
        for (int i = 0; i < set.length; i++) {
            if (set[i] == member) {
                changed[i] = set[set.length - 1];
                return Arrays.copyOf(changed, set.length - 1);
            }
        }
        changed[set.length] = member;
        return changed;
    }
}
