package whowins.tools.play;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.engine.game.Move;

/** All that is random in a match, from one seed. A draw is given only the probabilities, so it can favour no side. */
public final class Lottery {
    private static final int RANDOM_BITS = 63;

    private RandomGenerator random;

    public Lottery(RandomGenerator random) {
        this.random = Objects.requireNonNull(random);
    }

    Lottery(long seed) {
        this(new SplittableRandom(seed));
    }

    void reseed(long seed) {
        random = new SplittableRandom(seed);
    }

    /** An index, by inverse transform sampling. The probabilities must add up to 1. */
    public int index(List<BigFraction> probabilities) {
        BigFraction left =
                BigFraction.of(BigInteger.valueOf(random.nextLong() >>> 1), BigInteger.ONE.shiftLeft(RANDOM_BITS));
        int index = -1;
        while (left.signum() >= 0) {
            left = left.subtract(probabilities.get(++index));
        }
        return index;
    }

    public <T> T anyOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** How a move falls. One without chance uses up no random number. */
    public Move.Outcome outcome(Move move) {
        List<Move.Outcome> outcomes = move.outcomesOrItself();
        return outcomes.get(
                outcomes.size() == 1
                        ? 0
                        : index(outcomes.stream()
                                .map(outcome -> BigFraction.of(1, outcome.odds()))
                                .toList()));
    }
}
