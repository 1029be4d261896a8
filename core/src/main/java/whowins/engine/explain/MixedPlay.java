package whowins.engine.explain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.engine.method.GameValue;
import whowins.solve.simultaneous.StrategyPair;

/**
 * Optimal mixed strategies in a position of a {@code both} game. Each map goes from a choice, as it prints, to its probability.
 *
 * @param exact whether the probabilities are exact, and so the value too
 * @param error how far the value, as written, may be from the truth
 */
public record MixedPlay(Map<String, BigFraction> first, Map<String, BigFraction> second, boolean exact, double error)
        implements Explanation.Choices {
    public static MixedPlay of(RoundChoices choices, GameValue value) {
        StrategyPair strategies = choices.strategies();
        return new MixedPlay(
                mix(choices.first(), strategies.first()),
                mix(choices.second(), strategies.second()),
                strategies.exact(),
                WrittenValues.error(value));
    }

    @Override
    public boolean isEmpty() {
        return first.isEmpty();
    }

    /** A choice that is offered twice has its probabilities added. */
    private static Map<String, BigFraction> mix(List<String> choices, List<BigFraction> probabilities) {
        Map<String, BigFraction> mix = new LinkedHashMap<>();
        for (int i = 0; i < choices.size(); i++) {
            mix.merge(choices.get(i), probabilities.get(i), BigFraction::add);
        }
        return mix;
    }
}
