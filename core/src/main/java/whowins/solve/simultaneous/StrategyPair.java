package whowins.solve.simultaneous;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * Mixed strategies: first's probabilities by row and second's by column, both empty where play is over. Each sums to
 * exactly 1. Those that are not {@code exact} lose at most {@link SimultaneousSearch#MAX_ERROR} against any reply.
 */
public record StrategyPair(List<BigFraction> first, List<BigFraction> second, boolean exact) {}
