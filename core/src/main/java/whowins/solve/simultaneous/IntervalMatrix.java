package whowins.solve.simultaneous;

import java.util.Arrays;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Meter;
import whowins.solve.matrix.Equilibrium;
import whowins.solve.matrix.FloatSimplex;
import whowins.solve.matrix.MatrixSolver;
import whowins.solve.matrix.PayoffMatrix;

/**
 * A matrix game whose payoffs are intervals. Any strategy of first's, however it was found, guarantees its worst result
 * against the lower payoffs, and likewise second's against the upper. By weak duality those two enclose the value.
 */
final class IntervalMatrix {
    /** Four times a double's relative rounding error. */
    private static final double ROUNDING = 0x1p-51;
    /** Relative to the cells, how far a floating-point solution may be from optimal before an exact one replaces it. */
    private static final double TOLERANCE = 1e-13;

    record Bounds(double low, double high) {}

    private final double[][] low;
    /** The game as second sees it: transposed and negated, so that its cells too are lower bounds. */
    private final double[][] turned;

    private final double[][] middle;
    private final double widest;

    IntervalMatrix(double[][] low, double[][] high) {
        this.low = low;
        turned = turned(high);
        middle = new double[low.length][low[0].length];
        double width = 0;
        for (int i = 0; i < low.length; i++) {
            for (int j = 0; j < low[i].length; j++) {
                middle[i][j] = (low[i][j] + high[i][j]) / 2;
                width = Math.max(width, high[i][j] - low[i][j]);
            }
        }
        widest = width;
    }

    Bounds value(Meter meter) {
        Bounds pure = new Bounds(maximin(low), -maximin(turned));
        double lower = maximin(middle);
        double upper = -maximin(turned(middle));
        if (lower >= upper) {
            return pure;
        }
        FloatSimplex guess = FloatSimplex.solve(middle, lower, upper, meter);
        Bounds found = narrowed(pure, guess.rowWeights(), guess.columnWeights());
        if (found.high - found.low <= widest + TOLERANCE * Math.max(1, Math.max(-lower, upper))) {
            return found;
        }
        Equilibrium exact = ofMiddle(meter);
        return narrowed(found, exact.roundedFirst(), exact.roundedSecond());
    }

    /** The average of the one row, whose cells have probabilities of 1 in so many. */
    Bounds expectation(long[] odds) {
        double sumLow = 0;
        double sumTurned = 0;
        double size = 0;
        for (int j = 0; j < odds.length; j++) {
            sumLow += low[0][j] / odds[j];
            sumTurned += turned[j][0] / odds[j];
            size += Math.max(Math.abs(low[0][j]), Math.abs(turned[j][0])) / odds[j];
        }
        double slack = (odds.length + 2) * ROUNDING * size + Double.MIN_NORMAL;
        return new Bounds(sumLow - slack, slack - sumTurned);
    }

    /** Whether it is certain that pure strategies are not optimal, wherever the cells lie between their bounds. */
    boolean lacksSaddlePoint() {
        return maximin(turned(turned)) < -maximin(turned(low));
    }

    /** The exact solution of the game of the intervals' midpoints. */
    Equilibrium ofMiddle(Meter meter) {
        BigFraction[][] cells = Arrays.stream(middle)
                .map(row -> Arrays.stream(row).mapToObj(BigFraction::from).toArray(BigFraction[]::new))
                .toArray(BigFraction[][]::new);
        return MatrixSolver.solve(PayoffMatrix.of(cells, meter), meter);
    }

    /** A bound on the distance of a payoff from its midpoint. */
    double doubt() {
        return Math.nextUp(widest);
    }

    private Bounds narrowed(Bounds known, double[] first, double[] second) {
        return new Bounds(Math.max(known.low, ensured(low, first)), Math.min(known.high, -ensured(turned, second)));
    }

    /**
     * A lower bound on what these weights guarantee the row player. With n of them, the sum of products and the sum of
     * weights each have at most n rounding errors, relative to the sum of absolute values; twice that is subtracted.
     */
    private static double ensured(double[][] cells, double[] weights) {
        double total = 0;
        int used = 0;
        double[] sums = new double[cells[0].length];
        double[] sizes = new double[sums.length];
        for (int i = 0; i < cells.length; i++) {
            if (weights[i] > 0) {
                total += weights[i];
                used++;
                for (int j = 0; j < sums.length; j++) {
                    double term = weights[i] * cells[i][j];
                    sums[j] += term;
                    sizes[j] += Math.abs(term);
                }
            }
        }
        double least = Double.POSITIVE_INFINITY;
        for (int j = 0; j < sums.length; j++) {
            // The least normal double covers every product that underflowed.
            double slack = (used + 2) * ROUNDING * sizes[j] + Double.MIN_NORMAL;
            least = Math.min(least, Math.nextDown((sums[j] - slack) / total));
        }
        return Double.isFinite(least) && Double.isFinite(total) ? least : Double.NEGATIVE_INFINITY;
    }

    private static double maximin(double[][] cells) {
        double best = Double.NEGATIVE_INFINITY;
        for (double[] row : cells) {
            double worst = Double.POSITIVE_INFINITY;
            for (double cell : row) {
                worst = Math.min(worst, cell);
            }
            best = Math.max(best, worst);
        }
        return best;
    }

    private static double[][] turned(double[][] cells) {
        double[][] turned = new double[cells[0].length][cells.length];
        for (int i = 0; i < cells.length; i++) {
            for (int j = 0; j < turned.length; j++) {
                turned[j][i] = -cells[i][j];
            }
        }
        return turned;
    }
}
