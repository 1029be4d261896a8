package whowins.formula.learn;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Vocabulary;
import whowins.lang.ir.Case;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * A function to learn.
 *
 * @param variables what it may read
 * @param type of its value, which is a scalar
 * @param modulus by which a formula may reduce its value, or 0
 * @param selector one of the variables, for each of whose few values there is a formula of its own; or null
 * @param compiler runs a phrase as the language does; its value is null where it fails
 */
public record LearningTask(
        List<Variable> variables,
        Vocabulary vocabulary,
        Type type,
        long modulus,
        @Nullable Variable selector,
        Function<Phrase, Function<Case, @Nullable Object>> compiler) {
    private static final int MOST_SLICES = 8;
    private static final int EXAMPLES_PER_SLICE = 100;

    /** The examples that a formula gets wrong. */
    public List<Example> misses(FittedFormula guess, List<Example> examples) {
        Function<Case, @Nullable Object> formula = compiler.apply(guess.value());
        return examples.stream()
                .filter(example -> !example.agrees((Long) formula.apply(example.values()), modulus))
                .toList();
    }

    /** The int with the fewest values in these examples, if it has few, and many examples of each. */
    @Nullable
    Variable narrowest(List<Example> examples) {
        Map<Variable, Long> counts = new LinkedHashMap<>();
        for (Variable variable : variables) {
            if (variable.type() == Type.INT && variable.kind() != Variable.Kind.VAR) {
                counts.put(
                        variable,
                        examples.stream()
                                .map(example -> example.values().get(variable))
                                .distinct()
                                .limit(MOST_SLICES + 1)
                                .count());
            }
        }
        return counts.entrySet().stream()
                .filter(count -> count.getValue() > 1 && count.getValue() <= MOST_SLICES)
                .filter(count -> examples.size() >= EXAMPLES_PER_SLICE * count.getValue())
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    /** The one int that tells these examples apart, if there is one. */
    @Nullable
    Variable onlyInt(List<Example> examples) {
        List<Variable> varying = variables.stream()
                .filter(each -> each.kind() != Variable.Kind.VAR)
                .filter(each -> examples.stream()
                        .anyMatch(example -> !Values.equal(
                                example.values().get(each),
                                examples.get(0).values().get(each))))
                .toList();
        return varying.size() == 1 && varying.get(0).type() == Type.INT ? varying.get(0) : null;
    }
}
