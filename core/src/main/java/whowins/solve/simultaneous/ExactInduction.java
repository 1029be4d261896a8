package whowins.solve.simultaneous;

import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Meter;
import whowins.solve.matrix.MatrixSolver;
import whowins.solve.matrix.PayoffMatrix;

/** Exact values, as long as their denominators stay within a count of digits. */
final class ExactInduction extends FractionInduction {
    /** A matrix with equations this many times the limit, and more bits, is not solved just to find it too long. */
    private static final int EQUATIONS_FACTOR = 3;

    private static final int EQUATIONS_EXTRA_BITS = 56_000;

    private final IntervalInduction intervals;
    private int digits;
    private BigInteger tooLong = BigInteger.ONE;

    ExactInduction(StageIndex stages, IntervalInduction intervals, Meter meter) {
        super(stages, meter);
        this.intervals = intervals;
    }

    /** Whether the position now has a value. What was found under another limit is kept. */
    boolean solve(int id, int maxDigits) {
        if (maxDigits != digits) {
            if (maxDigits > digits) {
                forgetRefusals();
            }
            tooLong = BigInteger.TEN.pow(maxDigits);
            digits = maxDigits;
        }
        return solve(id);
    }

    @Override
    boolean store(int id, StageGame stage) {
        if (stage.isOver()) {
            put(id, BigFraction.of(stage.result()));
            return true;
        }
        PayoffMatrix payoffs = payoffs(stage);
        if (payoffs.equationBits() > allowedBits() && !MatrixSolver.hasSaddlePoint(payoffs, meter)) {
            return false;
        }
        BigFraction value = MatrixSolver.solve(payoffs, meter).value();
        if (value.getDenominator().abs().compareTo(tooLong) >= 0) {
            return false;
        }
        put(id, value);
        return true;
    }

    /** Each further child only lengthens the equations, and the last ones before the limit take most of the time. */
    @Override
    boolean isHopeless(StageGame stage) {
        long bitsOfCells = 0;
        for (int[] row : stage.children()) {
            for (int child : row) {
                if (!intervals.hasValue(child)) {
                    return false;
                }
                bitsOfCells += hasValue(child) ? value(child).getDenominator().bitLength() : 0;
            }
        }
        return bitsOfCells > allowedBits()
                && intervals.matrix(stage).lacksSaddlePoint()
                && payoffs(stage).equationBits() > allowedBits();
    }

    private long allowedBits() {
        return (long) EQUATIONS_FACTOR * tooLong.bitLength() + EQUATIONS_EXTRA_BITS;
    }
}
