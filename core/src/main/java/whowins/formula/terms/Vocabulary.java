package whowins.formula.terms;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Case;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/**
 * What the terms of one game are built from.
 *
 * @param constants the numbers of the rules
 */
public record Vocabulary(List<Input> inputs, Set<Long> constants, FreeNames names) {
    /**
     * A variable, or an expression that is likely to matter. It may have any type.
     *
     * @param value null where it fails
     */
    public record Input(Phrase phrase, Type type, int cost, Function<Case, @Nullable Object> value) {
        /** A var only restates the givens, so it costs more. */
        public static Input of(Variable variable) {
            int cost = variable.kind() == Variable.Kind.VAR ? 2 : 1;
            return new Input(Phrase.name(variable), variable.type(), cost, values -> values.get(variable));
        }
    }

    public Vocabulary with(List<Input> more) {
        return new Vocabulary(Stream.concat(inputs.stream(), more.stream()).toList(), constants, names);
    }
}
