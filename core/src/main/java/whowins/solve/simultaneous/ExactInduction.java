package whowins.solve.simultaneous;

import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Meter;
import whowins.solve.matrix.MatrixSolver;
import whowins.solve.matrix.PayoffMatrix;

/** Backward induction in exact fractions. It gives up where a denominator passes a limit of digits. */
final class ExactInduction extends FractionInduction {
    /** A matrix is given up unsolved when its equations pass this multiple of the limit, plus the extra bits. */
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
        BigFraction value;
        if (stage.odds() != null) {
            value = expectation(stage, stage.odds());
        } else {
            PayoffMatrix payoffs = payoffs(stage);
            if (payoffs.equationBits() > allowedBits() && !MatrixSolver.hasSaddlePoint(payoffs, meter)) {
                return false;
            }
            value = MatrixSolver.solve(payoffs, meter).value();
        }
        if (value.getDenominator().abs().compareTo(tooLong) >= 0) {
            return false;
        }
        put(id, value);
        return true;
    }

    /** Gives up early: more children only lengthen the equations, and the last ones take most of the time. */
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
        return stage.odds() == null
                && bitsOfCells > allowedBits()
                && intervals.matrix(stage).lacksSaddlePoint()
                && payoffs(stage).equationBits() > allowedBits();
    }

    private long allowedBits() {
        return (long) EQUATIONS_FACTOR * tooLong.bitLength() + EQUATIONS_EXTRA_BITS;
    }
}
