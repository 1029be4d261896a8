package whowins.solve.simultaneous;

import java.util.Arrays;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Meter;

/** Backward induction in interval arithmetic: for each position, two doubles that are certain to enclose its value. */
final class IntervalInduction extends BackwardInduction {
    private final Meter meter;
    /** By id, the lower bound and then the upper. */
    private double[] bounds = new double[32];

    IntervalInduction(StageIndex stages, Meter meter) {
        super(stages);
        this.meter = meter;
    }

    @Override
    boolean store(int id, StageGame stage) {
        if (2 * id >= bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * (id + id / 2));
        }
        IntervalMatrix.Bounds value = stage.isOver()
                ? new IntervalMatrix.Bounds(sumBelow(stage.result(), 0), sumAbove(stage.result(), 0))
                : stage.odds() != null
                        ? matrix(stage).expectation(stage.odds())
                        : matrix(stage).value(meter);
        bounds[2 * id] = value.low();
        bounds[2 * id + 1] = value.high();
        return true;
    }

    IntervalMatrix matrix(StageGame stage) {
        double[][] low = new double[stage.rows()][stage.columns()];
        double[][] high = new double[stage.rows()][stage.columns()];
        for (int i = 0; i < low.length; i++) {
            for (int j = 0; j < low[i].length; j++) {
                int child = stage.children()[i][j];
                low[i][j] = sumBelow(stage.gains()[i][j], bounds[2 * child]);
                high[i][j] = sumAbove(stage.gains()[i][j], bounds[2 * child + 1]);
            }
        }
        return new IntervalMatrix(low, high);
    }

    BoundedValue estimate(int id) {
        double low = bounds[2 * id];
        double high = bounds[2 * id + 1];
        BigFraction middle = BigFraction.from(low).add(BigFraction.from(high)).divide(2);
        return new BoundedValue(middle, low == high ? 0 : Math.nextUp(Math.nextUp(high - low) / 2));
    }

    @Override
    long bytes() {
        return (long) Double.BYTES * bounds.length;
    }

    /** The sum, rounded down. */
    static double sumBelow(long gain, double value) {
        return addDown(fitsDouble(gain) ? (double) gain : Math.nextDown((double) gain), value);
    }

    /** The sum, rounded up. */
    static double sumAbove(long gain, double value) {
        return -addDown(fitsDouble(gain) ? -(double) gain : Math.nextDown(-(double) gain), -value);
    }

    private static boolean fitsDouble(long gain) {
        return gain >= -(1L << 53) && gain <= 1L << 53;
    }

    /** The sum, rounded down. Knuth's two-sum gives the exact rounding error, so an exact sum stays exact. */
    private static double addDown(double a, double b) {
        double sum = a + b;
        double fromB = sum - a;
        double lost = (a - (sum - fromB)) + (b - fromB);
        return lost < 0 ? Math.nextDown(sum) : sum;
    }
}
