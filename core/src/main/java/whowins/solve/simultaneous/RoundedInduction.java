package whowins.solve.simultaneous;

import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Meter;

/**
 * Backward induction in fixed point, where points are too large, play too long or digits too many for doubles. A
 * matrix game's value changes by no more than its payoffs do, so errors only add up along a line of play.
 */
final class RoundedInduction extends FractionInduction {
    private final int places;

    RoundedInduction(StageIndex stages, int places, Meter meter) {
        super(stages, meter);
        this.places = places;
    }

    /** The total error, since a line of play has fewer than 2^31 positions. */
    BigFraction error() {
        return BigFraction.of(BigInteger.ONE, BigInteger.ONE.shiftLeft(places - Integer.SIZE + 1));
    }

    @Override
    boolean store(int id, StageGame stage) {
        BigFraction value = stage.isOver()
                ? BigFraction.of(stage.result())
                : stage.odds() != null
                        ? expectation(stage, stage.odds())
                        : equilibrium(stage).value();
        BigInteger units = value.getNumerator().shiftLeft(places).divide(value.getDenominator());
        put(id, BigFraction.of(units, BigInteger.ONE.shiftLeft(places)));
        return true;
    }
}
