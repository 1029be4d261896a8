package whowins.tools.tabulate;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import whowins.base.Mistake;
import whowins.compile.expr.Evaluator;
import whowins.input.shape.InputFormat;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/** Cuts the range of a given down to its bounds in the rules, so that an open one ends and a wide one wastes no time. */
final class RangeClipper {
    private final Evaluator evaluator;

    /** Of the ranged givens whose bounds can be computed when their loop starts. */
    private final Map<Variable, InputType.Int> bounds = new HashMap<>();

    /** Those whose upper bound reads another given. */
    private final Set<Variable> dependent = new HashSet<>();

    RangeClipper(InputFormat format, RangeBindings bindings) {
        evaluator = format.evaluator();
        List<Variable> names = bindings.names();
        for (Rules.Given given : format.rules().givens()) {
            int level = names.indexOf(given.variable());
            Uses uses = Uses.of(Traversal.expressions(given.input()));
            boolean isKnown = uses.globals().stream()
                    .allMatch(read ->
                            names.contains(read) ? names.indexOf(read) < level : read.kind() == Variable.Kind.CONST);
            if (isKnown && given.input() instanceof InputType.Int stated) {
                bounds.put(given.variable(), stated);
                if (Uses.of(stated.high()).reads(Variable.Kind.GIVEN)) {
                    dependent.add(given.variable());
                }
            }
        }
    }

    /** One value past each bound stays, so that the user hears of the cut; but {@code k=1..} under {@code k: 1..n} means it. */
    ValueShape.Int clip(Binding.Range range, ValueShape.Int ends, Case earlier) {
        InputType.Int stated = bounds.get(range.variable());
        if (stated == null || ends.isEmpty()) {
            return ends;
        }
        try {
            long low = (Long) evaluator.evaluate(stated.low(), earlier);
            long high = (Long) evaluator.evaluate(stated.high(), earlier);
            long from = ends.nearest(low == Long.MIN_VALUE ? low : low - 1);
            return range.isOpen() && dependent.contains(range.variable())
                    ? new ValueShape.Int(from, high)
                    : new ValueShape.Int(from, Math.max(from, ends.nearest(high == Long.MAX_VALUE ? high : high + 1)));
        } catch (Mistake senseless) {
            return ends; // The bound fails again where it is stated, if a case gets that far.
        }
    }
}
