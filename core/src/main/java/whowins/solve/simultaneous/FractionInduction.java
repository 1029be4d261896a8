package whowins.solve.simultaneous;

import java.util.Arrays;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Fractions;
import whowins.base.Meter;
import whowins.solve.matrix.Equilibrium;
import whowins.solve.matrix.MatrixSolver;
import whowins.solve.matrix.PayoffMatrix;

/** Backward induction that stores fractions, and solves each position's matrix exactly. */
abstract class FractionInduction extends BackwardInduction {
    private static final int FRACTION_OVERHEAD_BYTES = 150;

    final Meter meter;
    private BigFraction[] values = new BigFraction[16];
    private long bytes;

    FractionInduction(StageIndex stages, Meter meter) {
        super(stages);
        this.meter = meter;
    }

    final BigFraction value(int id) {
        return values[id];
    }

    /** The value of a lottery, whose children have theirs. */
    final BigFraction expectation(StageGame stage, long[] odds) {
        BigFraction sum = BigFraction.ZERO;
        for (int i = 0; i < odds.length; i++) {
            sum = sum.add(
                    values[stage.children()[0][i]].add(stage.gains()[0][i]).divide(odds[i]));
            meter.spend(Fractions.ticksToReduce(sum));
        }
        return sum;
    }

    final Equilibrium equilibrium(StageGame stage) {
        return MatrixSolver.solve(payoffs(stage), meter);
    }

    /** A child that has no value yet counts as 0. */
    final PayoffMatrix payoffs(StageGame stage) {
        BigFraction[][] cells = new BigFraction[stage.rows()][stage.columns()];
        for (int i = 0; i < cells.length; i++) {
            for (int j = 0; j < cells[i].length; j++) {
                int child = stage.children()[i][j];
                cells[i][j] = hasValue(child) ? values[child] : BigFraction.ZERO;
            }
        }
        return PayoffMatrix.of(cells, meter).plus(stage.gains());
    }

    final void put(int id, BigFraction value) {
        if (id >= values.length) {
            values = Arrays.copyOf(values, id + id / 2);
        }
        values[id] = value;
        bytes += FRACTION_OVERHEAD_BYTES + value.getDenominator().bitLength() / 4;
    }

    @Override
    final long bytes() {
        return bytes + (long) Integer.BYTES * values.length;
    }
}
