package whowins.tools.tabulate;

import java.util.BitSet;
import java.util.List;
import java.util.function.ObjIntConsumer;
import whowins.base.Meter;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Variable;

/**
 * The order in which a table's cells are solved. Under a limit it is in growing squares from the first corner, since the end
 * of an early row is often harder than the start of all the later ones. Otherwise it is row by row.
 */
final class CellOrder {
    private final RangeBindings bindings;
    private final List<AnswerTable.Axis> axes;
    private final Meter meter;

    CellOrder(RangeBindings bindings, List<AnswerTable.Axis> axes, Meter meter) {
        this.bindings = bindings;
        this.axes = axes;
        this.meter = meter;
    }

    /** Sets the index of each cell within the ranges. O(rows) steps. */
    void markInRange(BitSet cells) {
        RangeWalk.run(bindings, meter, new RangeWalk.Visitor() {
            @Override
            public ValueShape.Int narrow(Binding.Range range, ValueShape.Int ends, Case earlier) {
                if (ends.isEmpty() || !range.variable().equals(name(axes.size() - 1))) {
                    return ends;
                }
                int first = index(earlier.with(range.variable(), ends.low()));
                cells.set(first, first + (int) (ends.high() - ends.low()) + 1);
                return TableAxes.NOTHING;
            }

            @Override
            public boolean visit(Case values) {
                return true;
            }
        });
    }

    /** Gives each cell within the ranges once, with its index. */
    void forEach(ObjIntConsumer<Case> action) {
        int longest = Math.max(axes.get(0).size(), axes.get(axes.size() - 1).size());
        int done = 0;
        while (done < longest) {
            // Geometric growth keeps the passes over the rows few.
            int side = growsSquares() ? done + 1 + done / 8 : longest;
            between(done, side, action);
            done = side;
        }
    }

    /** Not where each row is a game of its own, whose transposition table would be lost between passes. */
    private boolean growsSquares() {
        List<Variable> constants = bindings.changedConstants();
        return axes.size() == 2
                && (meter.limitsPositions() || meter.timeLimitInTicks() != Meter.UNLIMITED)
                && (constants.isEmpty() || constants.contains(name(1)));
    }

    /** The cells in the square of side {@code outer} that are not in that of side {@code inner}. */
    private void between(int inner, int outer, ObjIntConsumer<Case> action) {
        RangeWalk.run(bindings, meter, new RangeWalk.Visitor() {
            @Override
            public ValueShape.Int narrow(Binding.Range range, ValueShape.Int ends, Case earlier) {
                boolean isDown = range.variable().equals(name(0));
                AnswerTable.Axis axis = axes.get(isDown ? 0 : 1);
                int skipped = !isDown && offset(earlier, 0) < inner ? inner : 0;
                return skipped >= axis.size()
                        ? TableAxes.NOTHING
                        : new ValueShape.Int(
                                Math.max(ends.low(), axis.from() + skipped),
                                Math.min(ends.high(), axis.from() + (Math.min(outer, axis.size()) - 1)));
            }

            @Override
            public boolean visit(Case values) {
                action.accept(values, index(values));
                return true;
            }
        });
    }

    private int index(Case values) {
        return axes.size() == 1
                ? offset(values, 0)
                : offset(values, 0) * axes.get(1).size() + offset(values, 1);
    }

    private int offset(Case values, int axis) {
        return (int) ((Long) values.get(name(axis)) - axes.get(axis).from());
    }

    private Variable name(int axis) {
        return bindings.ranges.get(axis).variable();
    }
}
