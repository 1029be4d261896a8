package whowins.input.generate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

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
        Case changed = withGraphsCut(theCase, given, value);
        boolean hasLostEdges = !changed.equals(theCase);
        for (int i = hasLostEdges ? 0 : given; i < shapes.count(); i++) {
            if (i == given || hasLostEdges || shapes.isDependent(i)) {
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

    /** A graph that loses vertices loses their edges, and the given that counts those must follow. */
    private Case withGraphsCut(Case theCase, int given, Object value) {
        Case changed = theCase;
        for (int i = given + 1; i < shapes.count(); i++) {
            Variable count = shapes.lengthOf(i);
            if (count != null
                    && shapes.input(i) instanceof InputType.Structure graph
                    && graph.kind().countsEdges()
                    && graph.vertices() instanceof Expr.Read read
                    && read.variable().equals(shapes.variable(given))) {
                Object[] edges = StructureEdits.within((Object[]) theCase.get(shapes.variable(i)), (Long) value);
                changed = changed.with(shapes.variable(i), edges).with(count, (long) edges.length);
            }
        }
        return changed;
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
            case STRUCTURE -> fitStructure(given, (ValueShape.Structure) shape, value, cut);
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

    private @Nullable Object fitStructure(int given, ValueShape.Structure shape, Object value, int cut) {
        if (!shape.isPossible()) {
            return null;
        }
        Object kept = shape.form().countsEdges() ? StructureEdits.within((Object[]) value, shape.vertices()) : value;
        if (Values.length(kept) < shape.length()) {
            return filler.make(given, shape);
        }
        int length = (int) shape.length();
        kept = StructureEdits.without(shape.form(), kept, Math.min(cut, length), Values.length(kept) - length);
        return shape.label() == null ? kept : fitSequence(given, shape.list(), kept, cut);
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
}
