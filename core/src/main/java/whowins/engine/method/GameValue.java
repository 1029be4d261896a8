package whowins.engine.method;

import java.math.RoundingMode;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.FractionBounds;
import whowins.base.Fractions;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;
import whowins.solve.simultaneous.BoundedValue;

/** What a position is worth to one player with best play. Values of one game are equal when they are worth the same. */
public sealed interface GameValue {
    /** 1 if the player wins or is ahead, -1 if the other is, and 0 if neither is or {@link #signIsCertain} is false. */
    default int sign() {
        return Long.signum(asLong());
    }

    default boolean signIsCertain() {
        return true;
    }

    /** The value of a game whose kind {@code hasIntegerValues}. */
    long asLong();

    default BoundedValue asFraction() {
        return new BoundedValue(BigFraction.of(asLong()), 0);
    }

    /** As the rules language represents it. An expectation is asked for by {@link MethodChain#bounds} instead. */
    default Object inRules() {
        return asLong();
    }

    default String text() {
        return Long.toString(asLong());
    }

    /**
     * The negamax step: this value for a player who has {@code gained} and {@code conceded} so many points on the way here.
     *
     * @param samePlayer whether this value is that player's already, and not the opponent's
     * @throws ArithmeticException if a score overflows
     */
    GameValue backedUp(long gained, long conceded, boolean samePlayer);

    /** Of a game without points. */
    enum Outcome implements GameValue {
        LOSS,
        DRAW,
        WIN;

        public static Outcome ofSign(long number) {
            return number > 0 ? WIN : number < 0 ? LOSS : DRAW;
        }

        @Override
        public long asLong() {
            return this == WIN ? 1 : this == LOSS ? -1 : 0;
        }

        @Override
        public GameValue backedUp(long gained, long conceded, boolean samePlayer) {
            return samePlayer ? this : ofSign(-asLong());
        }
    }

    /** The player's points minus the opponent's. */
    record Score(long asLong) implements GameValue {
        @Override
        public GameValue backedUp(long gained, long conceded, boolean samePlayer) {
            long lead = Math.subtractExact(gained, conceded);
            return new Score(samePlayer ? Math.addExact(lead, asLong) : Math.subtractExact(lead, asLong));
        }
    }

    /** An expected score or outcome: an exact fraction, or an estimate with a certified error bound. */
    record Expectation(BoundedValue asFraction) implements GameValue {
        /** How an estimate is written. */
        public static final int DECIMALS = 12;

        @Override
        public int sign() {
            return asFraction.sign().orElse(0);
        }

        @Override
        public boolean signIsCertain() {
            return asFraction.sign().isPresent();
        }

        @Override
        public long asLong() {
            throw new IllegalStateException("an expectation is no integer");
        }

        @Override
        public String text() {
            BigFraction value = asFraction.value();
            return asFraction.exact()
                    ? Fractions.text(value)
                    : value.bigDecimalValue(DECIMALS, RoundingMode.HALF_EVEN).toPlainString();
        }

        @Override
        public GameValue backedUp(long gained, long conceded, boolean samePlayer) {
            BigFraction toCome =
                    samePlayer ? asFraction.value() : asFraction.value().negate();
            return new Expectation(new BoundedValue(toCome.add(gained).subtract(conceded), asFraction.error()));
        }
    }

    /** Endless play that one player wins, in a scored game. */
    record Infinite(int sign) implements GameValue {
        @Override
        public long asLong() {
            throw new IllegalStateException("an infinity is no integer");
        }

        @Override
        public Object inRules() {
            return sign * Values.INFINITY;
        }

        @Override
        public String text() {
            return FractionBounds.infinity(sign).text();
        }

        @Override
        public GameValue backedUp(long gained, long conceded, boolean samePlayer) {
            return samePlayer ? this : new Infinite(-sign);
        }
    }

    /**
     * A word or a list. It is the same for both players, and neither is ahead.
     *
     * @param score holds the one value, so that it is compared by content
     */
    record Ordinal(Piece score, Type type) implements GameValue {
        @Override
        public int sign() {
            return 0;
        }

        @Override
        public long asLong() {
            throw new IllegalStateException("a " + type + " is no integer");
        }

        @Override
        public Object inRules() {
            return score.get(0);
        }

        @Override
        public String text() {
            return ValueText.literal(score.get(0), type);
        }

        @Override
        public GameValue backedUp(long gained, long conceded, boolean samePlayer) {
            return this;
        }
    }

    /** First's value of a position in which play is over, with these points so far; null while play goes on. */
    static @Nullable GameValue ofEnd(Referee referee, Position position, long[] points) {
        Object result = referee.namedResult(position);
        GameKind kind = referee.game().kind();
        if (!(result instanceof Long number)) {
            return result == null ? null : new Ordinal(Piece.of(result), kind.valueType());
        }
        GameValue value = kind.isScored()
                ? new Score(number)
                : Outcome.ofSign(number == Values.NOBODY ? 0 : number == Values.FIRST ? 1 : -1);
        try {
            return (kind.isDeterministic() ? value : new Expectation(value.asFraction()))
                    .backedUp(points[0], points[1], true);
        } catch (ArithmeticException overflow) {
            throw Referee.pointsOverflow(referee.game().rules());
        }
    }

    /** An expectation between these bounds, or an infinity. */
    static GameValue within(FractionBounds bounds) {
        return bounds.infinite() != 0 ? new Infinite(bounds.infinite()) : new Expectation(BoundedValue.of(bounds));
    }

    /** The winner, as a player's value, when a value of this sign is {@code player}'s. */
    static int winner(long sign, int player) {
        return sign == 0 ? (int) Values.NOBODY : sign > 0 ? player : 1 - player;
    }
}
