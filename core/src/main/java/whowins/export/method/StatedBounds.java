package whowins.export.method;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.ConstantFolding;
import whowins.passes.terms.Terms;

/** What the input types say of the givens of every case, as far as their lower bounds are constants. */
public record StatedBounds(Rules rules, Case constants) {
    /** No int or letter in the variable is less. */
    public long least(Variable variable) {
        return lowest(variable, input -> {
            if (input instanceof InputType.Int bounds) {
                return number(bounds.low());
            } else if (input instanceof InputType.Text text) {
                return leastLetter(text.alphabet());
            }
            return input instanceof InputType.Structure
                    ? 1
                    : input instanceof InputType.Choice ? Long.MIN_VALUE : Long.MAX_VALUE;
        });
    }

    /** No list in it is shorter. */
    long shortest(Variable variable) {
        return lowest(
                variable,
                input -> Traversal.leastLengths(input).isEmpty() && !(input instanceof InputType.Choice)
                        ? Long.MAX_VALUE
                        : input instanceof InputType.Sequence list
                                ? number(list.length().low())
                                : input instanceof InputType.Text text
                                        ? number(text.length().low())
                                        : input instanceof InputType.Tuple ? Long.MAX_VALUE : 0);
    }

    boolean hasOneValue(Variable variable) {
        InputType input = input(variable);
        return input instanceof InputType.Int bounds
                ? constant(bounds.low()) instanceof Long low && low.equals(constant(bounds.high()))
                : input instanceof InputType.Sequence list
                        && Terms.isLiteral(list.length().high(), 0);
    }

    private long lowest(Variable variable, Function<InputType, Long> ofOne) {
        InputType input = input(variable);
        return input == null
                ? Long.MIN_VALUE
                : Traversal.inputTypes(input).stream().map(ofOne).reduce(Long.MAX_VALUE, Math::min);
    }

    private @Nullable InputType input(Variable variable) {
        return rules.givens().stream()
                .filter(given -> given.variable().equals(variable))
                .map(Rules.Given::input)
                .findFirst()
                .orElse(null);
    }

    private long number(Expr bound) {
        return constant(bound) instanceof Long value
                ? value
                : bound instanceof Expr.Read read ? least(read.variable()) : Long.MIN_VALUE;
    }

    private long leastLetter(Expr alphabet) {
        return alphabet instanceof Expr.Range range
                ? number(range.low())
                : constant(alphabet) instanceof long[] letters
                        ? Arrays.stream(letters).min().orElse(Long.MAX_VALUE)
                        : Long.MIN_VALUE;
    }

    private @Nullable Object constant(Expr expr) {
        return ConstantFolding.value(each -> each.kind() == Variable.Kind.CONST ? constants.find(each) : null, expr);
    }
}
