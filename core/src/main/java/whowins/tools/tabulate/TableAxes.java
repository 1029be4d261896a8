package whowins.tools.tabulate;

import java.util.ArrayList;
import java.util.List;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;

/** Finds the least rectangle that holds a table's cells, where its second range may depend on its first. O(rows). */
final class TableAxes implements RangeWalk.Visitor {
    static final ValueShape.Int NOTHING = new ValueShape.Int(1, 0);

    private final RangeBindings bindings;
    private final int mostCells;
    private final List<AnswerTable.Axis> axes = new ArrayList<>();

    private TableAxes(RangeBindings bindings, int mostCells) {
        this.bindings = bindings;
        this.mostCells = mostCells;
    }

    static List<AnswerTable.Axis> of(RangeBindings bindings, int mostCells, Meter meter) {
        int count = bindings.ranges.size();
        if (count == 0 || count > 2) {
            Mistake mistake =
                    Mistake.inInput("a table needs one or two ranges, such as n=0..20, but this has " + count);
            throw count == 0 ? bindings.withAdvice(mistake) : mistake.withNote("`whowins list` takes any number.");
        }
        for (Binding.Range range : bindings.ranges) {
            if (range.isOpen()) {
                throw Mistake.inInput("a table needs an end for the range of `" + range.variable() + "`")
                        .withNote("`whowins list` takes open ranges.");
            }
        }
        TableAxes hull = new TableAxes(bindings, mostCells);
        RangeWalk.run(bindings, meter, hull);
        if (hull.axes.size() < count) {
            throw Mistake.inInput(
                    "the range of `" + bindings.ranges.get(hull.axes.size()).variable() + "` is always empty");
        }
        return hull.axes;
    }

    /** The last range is only measured, so nothing is ever visited. */
    @Override
    public ValueShape.Int narrow(Binding.Range range, ValueShape.Int ends, Case earlier) {
        int index = range.variable().equals(bindings.ranges.get(0).variable()) ? 0 : 1;
        if (!ends.isEmpty()) {
            if (index == axes.size()) {
                axes.add(new AnswerTable.Axis(range.variable().name(), ends.low(), ends.high()));
            }
            AnswerTable.Axis old = axes.get(index);
            axes.set(
                    index,
                    new AnswerTable.Axis(
                            old.name(), Math.min(old.from(), ends.low()), Math.max(old.to(), ends.high())));
            requireRoom();
        }
        return index == bindings.ranges.size() - 1 ? NOTHING : ends;
    }

    @Override
    public boolean visit(Case values) {
        return true;
    }

    private void requireRoom() {
        double cells = 1;
        for (AnswerTable.Axis axis : axes) {
            long span = axis.to() - axis.from();
            cells *= span < 0 ? Double.POSITIVE_INFINITY : span + 1.0;
        }
        if (cells > mostCells) {
            throw Mistake.inInput("a table holds at most " + Phrases.count(Tabulator.MOST_CELLS, "cell")
                    + (mostCells < Tabulator.MOST_CELLS ? ", over all that it shows" : "") + "; use shorter ranges");
        }
    }
}
