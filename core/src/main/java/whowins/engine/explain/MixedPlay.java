package whowins.engine.explain;

import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * How to play a position of a {@code both} game. Each map goes from a choice, as it prints, to its probability.
 *
 * @param error how far the value, as written, may be from the truth
 * @param exact whether the probabilities are exact, and so the value too
 */
public record MixedPlay(
        Map<String, BigFraction> first,
        Map<String, BigFraction> second,
        boolean exact,
        double error,
        boolean winnerIsCertain) {}
