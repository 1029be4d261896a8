package whowins.tools.tabulate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Variable;
import whowins.passes.terms.LinearSum;

/**
 * Visits each combination of the ranges' values once, as nested loops. Open ranges are dovetailed: a loop over one takes a step
 * and then waits in a queue, so combinations come in order of the sum of those steps, and each is reached. O(1) for each
 * combination, and memory for each open loop that has begun and not ended.
 */
final class RangeWalk {
    interface Visitor {
        /** Which of a range's values to take, given the values before it. */
        default ValueShape.Int narrow(Binding.Range range, ValueShape.Int ends, Case earlier) {
            return ends;
        }

        /** False ends the walk. */
        boolean visit(Case values);
    }

    /** The rest of a loop over the open range at {@code level}. */
    private record Loop(int level, Case earlier, long next, long last) {}

    private static final long TICKS_PER_STEP = 50;

    private final RangeBindings bindings;
    private final Meter meter;
    private final Visitor visitor;
    private final Queue<Loop> waiting = new ArrayDeque<>();

    /** By level: for an open range, the later ones that stay empty once they are, as {@code b=a..20} does while a rises. */
    private final List<List<Binding.Range>> shrinking = new ArrayList<>();

    private RangeWalk(RangeBindings bindings, Meter meter, Visitor visitor) {
        this.bindings = bindings;
        this.meter = meter;
        this.visitor = visitor;
        for (Binding binding : bindings.all) {
            shrinking.add(binding instanceof Binding.Range range && range.isOpen() ? shrinkingAfter(range) : List.of());
        }
    }

    static void run(RangeBindings bindings, Meter meter, Visitor visitor) {
        RangeWalk walk = new RangeWalk(bindings, meter, visitor);
        boolean goesOn = walk.descend(0, bindings.constants);
        while (goesOn && !walk.waiting.isEmpty()) {
            goesOn = walk.step(walk.waiting.remove());
        }
    }

    private boolean descend(int level, Case earlier) {
        meter.spend(TICKS_PER_STEP);
        if (level == bindings.all.size()) {
            return visitor.visit(earlier);
        } else if (bindings.all.get(level) instanceof Binding.Value binding) {
            Object value = placed(level, earlier, () -> bindings.value(binding, earlier));
            return descend(level + 1, earlier.with(binding.variable(), value));
        }
        Binding.Range range = (Binding.Range) bindings.all.get(level);
        ValueShape.Int ends =
                visitor.narrow(range, placed(level, earlier, () -> bindings.ends(range, earlier)), earlier);
        if (ends.isEmpty()) {
            return true;
        } else if (range.isOpen()) {
            return step(new Loop(level, earlier, ends.low(), ends.high()));
        }
        // The test comes before the increment, which would overflow at the largest int.
        for (long value = ends.low(); descend(level + 1, earlier.with(range.variable(), value)); value++) {
            if (value == ends.high()) {
                return true;
            }
        }
        return false;
    }

    private boolean step(Loop loop) {
        Case values = loop.earlier.with(bindings.all.get(loop.level).variable(), loop.next);
        for (Binding.Range later : shrinking.get(loop.level)) {
            if (placed(loop.level + 1, values, () -> bindings.ends(later, values))
                    .isEmpty()) {
                return true;
            }
        }
        boolean goesOn = descend(loop.level + 1, values);
        if (loop.next < loop.last) {
            waiting.add(new Loop(loop.level, loop.earlier, loop.next + 1, loop.last));
        }
        return goesOn;
    }

    /** Those whose length is linear in the open range and does not grow with it, and that need no name after it. */
    private List<Binding.Range> shrinkingAfter(Binding.Range open) {
        List<Variable> names = bindings.names();
        List<Variable> later = names.subList(names.indexOf(open.variable()) + 1, names.size());
        return bindings.ranges.stream()
                .filter(range -> later.contains(range.variable())
                        && Collections.disjoint(range.reads(), later)
                        && neverGrows(range, open.variable()))
                .toList();
    }

    private static boolean neverGrows(Binding.Range range, Variable rising) {
        Expr to = range.to();
        try {
            LinearSum length = to == null ? null : LinearSum.of(to).minus(LinearSum.of(range.from()));
            return length != null && length.without(rising) != null && length.coefficient(rising) <= 0;
        } catch (ArithmeticException overflow) {
            return false;
        }
    }

    private <T> T placed(int level, Case earlier, Supplier<T> evaluation) {
        try {
            return evaluation.get();
        } catch (Mistake mistake) {
            String place = bindings.place(earlier, level);
            throw place.isEmpty() ? mistake : mistake.withNote("at " + place);
        }
    }
}
