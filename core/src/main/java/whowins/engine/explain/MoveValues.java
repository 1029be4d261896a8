package whowins.engine.explain;

import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.engine.method.GameValue;
import whowins.lang.ir.Values;
import whowins.solve.simultaneous.BoundedValue;

/** Arithmetic on the values of any kind of game that those who show play need. */
public final class MoveValues {
    private MoveValues() {}

    /**
     * Whether a move is optimal, given its value and the position's, both for one player. An estimate counts as optimal
     * unless its bounds prove it worse.
     */
    public static boolean keeps(GameValue ofMove, GameValue ofPosition) {
        if (ofMove instanceof GameValue.Expectation && ofPosition instanceof GameValue.Expectation) {
            return !ofMove.asFraction().bounds().isBelow(ofPosition.asFraction().bounds())
                    && !ofPosition
                            .asFraction()
                            .bounds()
                            .isBelow(ofMove.asFraction().bounds());
        }
        return ofMove.equals(ofPosition);
    }

    /** The {@link #withLead} of one side, from the mover's value of what is to come and each side's points so far. */
    public static GameValue forSide(long side, GameValue forMover, int mover, long[] points) {
        BigInteger lead = BigInteger.valueOf(points[0]).subtract(BigInteger.valueOf(points[1]));
        return withLead(forMover, mover == side, side == Values.FIRST ? lead : lead.negate());
    }

    /**
     * A value with a player's lead so far. Any number becomes an {@link GameValue.Expectation}, which cannot overflow.
     *
     * @param samePlayer whether {@code toCome} is that player's, and not the opponent's
     */
    private static GameValue withLead(GameValue toCome, boolean samePlayer, BigInteger lead) {
        if (toCome instanceof GameValue.Infinite || toCome instanceof GameValue.Ordinal) {
            return toCome.backedUp(0, 0, samePlayer);
        }
        BoundedValue number = toCome.asFraction();
        BigFraction own = samePlayer ? number.value() : number.value().negate();
        return new GameValue.Expectation(new BoundedValue(own.add(lead), number.error()));
    }
}
