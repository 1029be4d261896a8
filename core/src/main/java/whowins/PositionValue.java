package whowins;

import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.engine.explain.WrittenValues;
import whowins.engine.method.GameValue;

/** What a position is worth to first with best play, in any kind of game. Immutable. */
public final class PositionValue {
    /** The sorts of value. */
    public enum Kind {
        /** 1, 0 or -1, in a game without points. */
        OUTCOME,
        /** First's points minus second's. */
        SCORE,
        /** The average of either of those, in a game with chance or in which both move at once. */
        EXPECTATION,
        /** In a scored game, endless play that one player wins; with chance, any probability of such play. */
        INFINITE,
        /** A word or a list, which first wants late in the dictionary and second early. */
        ORDINAL
    }

    private final GameValue value;

    PositionValue(GameValue value) {
        this.value = value;
    }

    /** {@return what sort of value this is} */
    public Kind kind() {
        if (value instanceof GameValue.Outcome) {
            return Kind.OUTCOME;
        } else if (value instanceof GameValue.Score) {
            return Kind.SCORE;
        } else if (value instanceof GameValue.Expectation) {
            return Kind.EXPECTATION;
        }
        return value instanceof GameValue.Infinite ? Kind.INFINITE : Kind.ORDINAL;
    }

    /**
     * {@return who wins, or for an expectation who is ahead} It is nobody for a word or a list, and empty for an estimate
     * that is too near 0 for its error.
     */
    public Optional<Player> winner() {
        return value.signIsCertain() ? Optional.of(Player.ahead(value.sign())) : Optional.empty();
    }

    /** {@return the number of an outcome or a score; empty for the other kinds} */
    public OptionalLong integer() {
        return kind() == Kind.OUTCOME || kind() == Kind.SCORE ? OptionalLong.of(value.asLong()) : OptionalLong.empty();
    }

    /** {@return the number, to within {@link #error}; empty for an infinity, a word or a list} */
    public Optional<BigFraction> fraction() {
        return kind() == Kind.INFINITE || kind() == Kind.ORDINAL
                ? Optional.empty()
                : Optional.of(value.asFraction().value());
    }

    /** {@return 0 if the value is exact; otherwise a certified bound on how far its fraction and its text are from the truth} */
    public double error() {
        return WrittenValues.error(value);
    }

    /**
     * {@return an integer, {@code p/q}, a decimal if there is an {@link #error}, {@code infinity}, {@code -infinity}, the
     * word itself, or the list as the language writes it}
     */
    @Override
    public String toString() {
        return WrittenValues.text(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PositionValue that && value.equals(that.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }
}
