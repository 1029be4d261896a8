package whowins.solve.simultaneous;

import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Meter;

/**
 * Backward induction in fixed point with 128 binary places, where points are too large or play too long for doubles. A
 * matrix game's value changes by no more than its payoffs do, so errors only add up along a line of play.
 */
final class RoundedInduction extends FractionInduction {
    private static final int PLACES = 128;

    /** The total error, since a line of play has fewer than 2^31 positions. */
    static final double ERROR = Math.scalb(1.0, Integer.SIZE - 1 - PLACES);

    RoundedInduction(StageIndex stages, Meter meter) {
        super(stages, meter);
    }

    @Override
    boolean store(int id, StageGame stage) {
        BigFraction value = stage.isOver()
                ? BigFraction.of(stage.result())
                : equilibrium(stage).value();
        BigInteger units = value.getNumerator().shiftLeft(PLACES).divide(value.getDenominator());
        put(id, BigFraction.of(units, BigInteger.ONE.shiftLeft(PLACES)));
        return true;
    }
}
