package whowins.solve.simultaneous;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * First's probabilities by row and second's by column, both empty where play is over. They add up to 1 exactly. Those
 * that are not {@code exact} give away at most {@link SimultaneousSearch#MAX_ERROR} against any reply.
 */
public record StrategyPair(List<BigFraction> first, List<BigFraction> second, boolean exact) {}
