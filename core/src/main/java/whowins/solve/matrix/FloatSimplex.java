package whowins.solve.matrix;

import java.util.Arrays;
import whowins.base.Meter;

/**
 * The simplex method in floating point, O(cells) for each pivot. Its strategies are only guesses, which callers check.
 *
 * <p>It maximises the sum of y subject to Ay ≤ 1 and y ≥ 0, by steepest edges in a dense tableau:
 *
 * <pre>
 *   row i:     a[i][0] ... a[i][n-1] | perturbed bound | true bound
 *   last row:  reduced costs         | objective       | objective
 * </pre>
 *
 * The perturbed bounds keep a degenerate game from stalling, and dual steps then mend what they changed.
 */
public final class FloatSimplex {
    private static final double PERTURBATION = 1e-7;
    private static final double ZERO = 1e-12;
    private static final double LEAST_PIVOT = 1e-9;
    private static final double LARGEST_CELL = 1e12;
    private static final double GOLDEN_RATIO = 0.6180339887498949;
    private static final int PIVOTS_PER_STRATEGY = 20;

    private final int height;
    private final int width;
    private final double[][] tableau;
    private final double[] costs;
    private final double[] squaredNorms;
    /** The variable of each row and of each column; the game's columns come first, then its rows' slacks. */
    private final int[] basic;

    private final int[] nonBasic;

    private FloatSimplex(double[][] cells, double lower, double upper) {
        height = cells.length;
        width = cells[0].length;
        tableau = new double[height + 1][width + 2];
        costs = tableau[height];
        squaredNorms = new double[width + 2];
        basic = new int[height];
        nonBasic = new int[width];
        for (int i = 0; i < height; i++) {
            for (int j = 0; j < width; j++) {
                double cell = (cells[i][j] - lower) / (upper - lower) + 1;
                tableau[i][j] = Math.max(-LARGEST_CELL, Math.min(LARGEST_CELL, cell));
            }
            double spread = (i + 1) * GOLDEN_RATIO;
            tableau[i][width] = 1 + PERTURBATION * (spread - Math.floor(spread));
            tableau[i][width + 1] = 1;
            addSquares(tableau[i]);
            basic[i] = width + i;
        }
        for (int j = 0; j < width; j++) {
            costs[j] = -1;
            nonBasic[j] = j;
        }
    }

    /** {@code lower} and {@code upper} are what the two players can ensure with pure strategies, and must differ. */
    public static FloatSimplex solve(double[][] cells, double lower, double upper, Meter meter) {
        FloatSimplex simplex = new FloatSimplex(cells, lower, upper);
        long pivots = (long) PIVOTS_PER_STRATEGY * (simplex.height + simplex.width);
        while (pivots-- > 0 && simplex.primalStep()) {
            meter.spend((long) simplex.height * simplex.width);
        }
        while (pivots-- > 0 && simplex.dualStep()) {
            meter.spend((long) simplex.height * simplex.width);
        }
        return simplex;
    }

    /** Weights, none negative, in proportion to the row player's probabilities. */
    public double[] rowWeights() {
        double[] weights = new double[height];
        for (int j = 0; j < width; j++) {
            if (nonBasic[j] >= width && costs[j] > 0) {
                weights[nonBasic[j] - width] = costs[j];
            }
        }
        return weights;
    }

    /** Weights, none negative, in proportion to the column player's probabilities. */
    public double[] columnWeights() {
        double[] weights = new double[width];
        for (int i = 0; i < height; i++) {
            if (basic[i] < width && tableau[i][width + 1] > 0) {
                weights[basic[i]] = tableau[i][width + 1];
            }
        }
        return weights;
    }

    SimplexBasis basis() {
        int[] rows = new int[width];
        int[] columns = new int[height];
        int size = 0;
        for (int variable : nonBasic) {
            if (variable >= width) {
                rows[size++] = variable - width;
            }
        }
        size = 0;
        for (int variable : basic) {
            if (variable < width) {
                columns[size++] = variable;
            }
        }
        return new SimplexBasis(Arrays.copyOf(rows, size), Arrays.copyOf(columns, size));
    }

    private boolean primalStep() {
        int column = -1;
        double steepest = 0;
        for (int j = 0; j < width; j++) {
            double slope = costs[j] * costs[j] / (1 + squaredNorms[j]);
            if (costs[j] < -ZERO && slope > steepest) {
                steepest = slope;
                column = j;
            }
        }
        if (column < 0) {
            return false;
        }
        double[] room = new double[height];
        double[] rates = new double[height];
        for (int i = 0; i < height; i++) {
            room[i] = tableau[i][width];
            rates[i] = tableau[i][column];
        }
        return pivot(firstToRunOut(room, rates), column);
    }

    private boolean dualStep() {
        int row = 0;
        for (int i = 1; i < height; i++) {
            row = tableau[i][width + 1] < tableau[row][width + 1] ? i : row;
        }
        if (tableau[row][width + 1] >= -ZERO) {
            return false;
        }
        double[] rates = new double[width];
        for (int j = 0; j < width; j++) {
            rates[j] = -tableau[row][j];
        }
        return pivot(row, firstToRunOut(costs, rates));
    }

    /** Harris's ratio test: among the near ties, the largest rate, which is the stablest pivot. -1 if there is none. */
    private static int firstToRunOut(double[] room, double[] rates) {
        double step = Double.POSITIVE_INFINITY;
        for (int i = 0; i < rates.length; i++) {
            if (rates[i] > LEAST_PIVOT) {
                step = Math.min(step, (Math.max(0, room[i]) + ZERO) / rates[i]);
            }
        }
        int best = -1;
        for (int i = 0; i < rates.length; i++) {
            if (rates[i] > LEAST_PIVOT && room[i] <= step * rates[i] && (best < 0 || rates[i] > rates[best])) {
                best = i;
            }
        }
        return best;
    }

    private boolean pivot(int row, int column) {
        if (row < 0 || column < 0) {
            return false;
        }
        double[] pivotRow = tableau[row];
        double pivot = pivotRow[column];
        pivotRow[column] = 1;
        for (int j = 0; j < pivotRow.length; j++) {
            pivotRow[j] /= pivot;
        }
        Arrays.fill(squaredNorms, 0);
        for (int i = 0; i <= height; i++) {
            if (i != row) {
                double factor = tableau[i][column];
                tableau[i][column] = 0;
                subtractMultiple(tableau[i], factor, pivotRow);
            }
            if (i < height) {
                addSquares(tableau[i]);
            }
        }
        int leaving = basic[row];
        basic[row] = nonBasic[column];
        nonBasic[column] = leaving;
        return true;
    }

    // The two hot loops stand alone, where the JIT compiles them early and into vector instructions.
    private static void subtractMultiple(double[] row, double factor, double[] other) {
        for (int j = 0; j < row.length; j++) {
            row[j] -= factor * other[j];
        }
    }

    private void addSquares(double[] row) {
        double[] sums = squaredNorms;
        for (int j = 0; j < row.length; j++) {
            sums[j] += row[j] * row[j];
        }
    }
}
