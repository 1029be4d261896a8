package whowins.input.generate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.UnionFind;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Values;

/** Changes one given of a case, then clamps, cuts or pads the later givens to fit their new bounds. */
final class CaseRepair {
    /** Makes an element for a given's list that has to grow, or null to give the case up. */
    interface Filler {
        @Nullable
        Object make(int given, ValueShape shape);
    }

    private final GivenShapes shapes;
    private final Filler filler;

    CaseRepair(GivenShapes shapes, Filler filler) {
        this.shapes = shapes;
        this.filler = filler;
    }

    /**
     * The changed case, or null where that is no case.
     *
     * @param cut where a list that has to get shorter loses its elements; past its end means at its end
     */
    @Nullable
    Case change(Case theCase, int given, Object value, int cut) {
        Case changed = theCase;
        for (int i = given; i < shapes.count(); i++) {
            if (i == given || shapes.isDependent(i)) {
                ValueShape shape = shapes.tryOf(i, changed);
                if (shape == null) {
                    return null;
                }
                Object fitted = i == given ? value : fit(i, shape, changed.get(shapes.variable(i)), cut);
                if (fitted == null || !shape.canHold(fitted)) {
                    return null;
                }
                changed = shapes.with(changed, i, fitted);
            }
        }
        return shapes.isSentinel(changed) ? null : changed;
    }

    private @Nullable Object fit(int given, ValueShape shape, Object value, int cut) {
        if (shape.admits(value)) {
            return value;
        }
        return switch (shape.kind()) {
            case INT -> ((ValueShape.Int) shape).nearest((Long) value);
            case TUPLE -> fitTuple(given, (ValueShape.Tuple) shape, value, cut);
            case SEQUENCE -> fitSequence(given, (ValueShape.Sequence) shape, value, cut);
            case TEXT -> {
                ValueShape.Text text = (ValueShape.Text) shape;
                Object indices = fit(given, text.indices(), text.indicesOf((long[]) value), cut);
                yield indices == null || text.alphabet().size() == 0 ? null : text.spell((long[]) indices);
            }
            case TREE -> fitTree(given, (ValueShape.Tree) shape, (Object[]) value, cut);
            case CHOICE -> null;
        };
    }

    private @Nullable Object fitTuple(int given, ValueShape.Tuple tuple, Object value, int cut) {
        List<Object> elements = new ArrayList<>();
        for (ValueShape element : tuple.elements()) {
            Object fitted = fit(given, element, Values.element(value, elements.size()), cut);
            if (fitted == null) {
                return null;
            }
            elements.add(fitted);
        }
        return Values.compose(tuple.type(), elements);
    }

    private @Nullable Object fitTree(int given, ValueShape.Tree tree, Object[] edges, int cut) {
        if (tree.vertices() < 1) {
            return null;
        }
        int surplus = edges.length + 1 - (int) Math.min(tree.vertices(), Integer.MAX_VALUE);
        return surplus > 0 ? contract(edges, Math.min(cut, edges.length - surplus), surplus) : filler.make(given, tree);
    }

    private @Nullable Object fitSequence(int given, ValueShape.Sequence list, Object value, int cut) {
        if (list.length().isEmpty() || list.length().low() > Values.length(value) + 1000L) {
            return null;
        }
        List<Object> old = new ArrayList<>(Values.elements(value));
        int surplus = (int) Math.max(0, old.size() - list.length().high());
        int from = Math.min(cut, old.size() - surplus);
        old.subList(from, from + surplus).clear();
        List<Object> elements = new ArrayList<>();
        for (int i = 0; i < Math.max(old.size(), list.length().low()); i++) {
            Object element =
                    i < old.size() ? fit(given, list.element(), old.get(i), cut) : filler.make(given, list.element());
            if (element == null) {
                return null;
            }
            elements.add(element);
        }
        return Values.compose(list.type(), elements);
    }

    /** The tree with {@code count} edges contracted, and its vertices renumbered. */
    private static Object[] contract(Object[] edges, int from, int count) {
        UnionFind merged = new UnionFind(edges.length + 1);
        for (int i = from; i < from + count; i++) {
            merged.join((long[]) edges[i]);
        }
        long[] labels = new long[edges.length + 2];
        long used = 0;
        for (int vertex = 1; vertex < labels.length; vertex++) {
            if (labels[merged.root(vertex)] == 0) {
                labels[merged.root(vertex)] = ++used;
            }
        }
        Object[] kept = new Object[edges.length - count];
        for (int i = 0; i < kept.length; i++) {
            long[] edge = (long[]) edges[i < from ? i : i + count];
            kept[i] = new long[] {labels[merged.root(edge[0])], labels[merged.root(edge[1])]};
        }
        return kept;
    }
}
