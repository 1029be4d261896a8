package whowins.formula.trust;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.formula.FormulaContext;
import whowins.formula.SolvedCases;
import whowins.formula.ValueRange;
import whowins.formula.learn.Example;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.RulesPrinter;

/**
 * The stand-in for branch coverage where nothing can be traced: in the {@code print} itself, and in cases too large to set up.
 * Code whose numbers are all small, and that does not look at digits or factors, has no turning point that small cases miss.
 */
final class HiddenThresholds {
    private static final long LARGEST_CONSTANT = 4;
    private static final long LARGEST_START = 10;
    private static final int MOST_SCALINGS = 2;

    private static final Set<Builtin> IRREGULAR =
            EnumSet.of(Builtin.POPCOUNT, Builtin.BITLENGTH, Builtin.DIGITS, Builtin.FACTORS, Builtin.ISQRT);

    private static final Set<Expr.Operator> EXPONENTIAL =
            EnumSet.of(Expr.Operator.POWER, Expr.Operator.SHIFT_LEFT, Expr.Operator.SHIFT_RIGHT);

    private HiddenThresholds() {}

    /** The first place that may hide one, as a doubt; or null. */
    static @Nullable String in(List<Expr> code, FormulaContext context, SolvedCases solved) {
        List<Case> cases = solved.examples().stream().map(Example::values).toList();
        // A given that is never small is a large number too.
        Set<Variable> large = context.rules.givens().stream()
                .map(Rules.Given::variable)
                .filter(given -> cases.stream()
                        .map(each -> ValueRange.of(given, List.of(each)).magnitude())
                        .noneMatch(magnitude -> magnitude <= LARGEST_START))
                .collect(Collectors.toSet());
        // A large number may be written with many small ones.
        List<Expr> scalings = Traversal.reachable(code).stream()
                .filter(HiddenThresholds::scales)
                .toList();
        return Stream.concat(
                        Traversal.reachable(code).stream()
                                .filter(node -> large.stream().anyMatch(node::is)
                                        || mayHide(node, context.game.format().constants())),
                        scalings.stream().skip(MOST_SCALINGS))
                .findFirst()
                .map(node -> "`" + RulesPrinter.print(node)
                        + "` may decide only in cases that can be neither solved nor traced")
                .orElse(null);
    }

    private static boolean mayHide(Expr node, Case constants) {
        if (node instanceof Expr.Literal literal) {
            return isLarge(literal.value(), node.type());
        } else if (node instanceof Expr.Read read) {
            return read.variable().kind() == Variable.Kind.CONST
                    && isLarge(constants.get(read.variable()), node.type());
        } else if (node instanceof Expr.Arithmetic step) {
            return EXPONENTIAL.contains(step.operator());
        }
        return node instanceof Expr.Library call && IRREGULAR.contains(call.builtin());
    }

    private static boolean scales(Expr node) {
        return node instanceof Expr.Arithmetic step
                && (step.operator() == Expr.Operator.MULTIPLY || step.operator() == Expr.Operator.DIVIDE);
    }

    private static boolean isLarge(Object value, Type type) {
        if (value instanceof Long number) {
            return type == Type.INT && (number > LARGEST_CONSTANT || number < -LARGEST_CONSTANT);
        }
        return Values.length(value) > LARGEST_CONSTANT * LARGEST_CONSTANT
                || IntStream.range(0, Values.length(value))
                        .anyMatch(i -> isLarge(Values.element(value, i), type.at(i)));
    }
}
