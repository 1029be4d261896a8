package whowins.input.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Deletes or contracts one vertex of a graph in a case, and renumbers the others in every given. One int given, {@code
 * n}, counts the vertices. The graph is inferred from the bounds that change when {@code n} drops by one: such an int
 * is a vertex, a list of {@code n} has an element for each, and a list of {@code n - 1} has one for each but the first.
 */
final class VertexRemoval {
    private final GivenShapes shapes;
    private final Case theCase;
    private final int given;
    private final int count;
    private final List<ValueShape> before = new ArrayList<>();
    private final List<ValueShape> after = new ArrayList<>();
    private final List<TreeSet<Integer>> neighbours = new ArrayList<>();
    private boolean hasLabels;

    private VertexRemoval(GivenShapes shapes, Case theCase, int given, int count) {
        this.shapes = shapes;
        this.theCase = theCase;
        this.given = given;
        this.count = count;
        IntStream.range(0, count).forEach(vertex -> neighbours.add(new TreeSet<>()));
    }

    /** Null unless this given counts vertices, and can be one less. */
    static @Nullable VertexRemoval of(GivenShapes shapes, Case theCase, int given) {
        if (!(theCase.get(shapes.variable(given)) instanceof Long count)
                || count < 2
                || count > 4 * shapes.values(theCase)) {
            return null;
        }
        VertexRemoval removal = new VertexRemoval(shapes, theCase, given, count.intValue());
        Case fewer = theCase.with(shapes.variable(given), count - 1);
        for (int i = given + 1; i < shapes.count(); i++) {
            // A label is known by its stated bounds, which a `require` such as `s < t` would blur.
            ValueShape smaller = shapes.stated().tryOf(i, fewer);
            if (smaller == null) {
                return null;
            }
            ValueShape shape = shapes.stated().of(i, theCase);
            removal.before.add(shape instanceof ValueShape.Structure structure ? structure.list() : shape);
            removal.after.add(smaller instanceof ValueShape.Structure structure ? structure.list() : smaller);
            removal.findEdges(
                    removal.before.get(i - given - 1),
                    removal.after.get(i - given - 1),
                    theCase.get(shapes.variable(i)));
        }
        return removal.hasLabels && shapes.of(given, theCase).admits(count - 1) ? removal : null;
    }

    int count() {
        return count;
    }

    /** Vertices count from 0 here, however the input writes them. */
    List<Integer> neighbours(int vertex) {
        return List.copyOf(neighbours.get(vertex));
    }

    /**
     * The case without a vertex, or null where that is no case.
     *
     * @param heir the neighbour that takes over its edges, which contracts the edge between them; -1 to drop them all
     */
    @Nullable
    Case without(int vertex, int heir) {
        Case changed = theCase.with(shapes.variable(given), count - 1L);
        for (int i = 0; i < before.size(); i++) {
            Variable later = shapes.variable(given + 1 + i);
            Object value = new Edit(vertex, heir).apply(before.get(i), after.get(i), theCase.get(later));
            if (value == null) {
                return null;
            }
            // A contraction joins the two edges to a common neighbour.
            if (shapes.input(given + 1 + i) instanceof InputType.Structure graph
                    && graph.kind().countsEdges()) {
                value = StructureEdits.withoutRepeats(graph.kind(), (Object[]) value);
            }
            changed = changed.with(later, value);
        }
        return shapes.recounted(changed);
    }

    private boolean isLabel(ValueShape shape, ValueShape smaller) {
        return shape instanceof ValueShape.Int range
                && smaller instanceof ValueShape.Int fewer
                && fewer.high() == range.high() - 1
                && (range.high() == count || range.high() == count - 1)
                && fewer.low() == range.low();
    }

    /** The label of vertex 0. */
    private long first(ValueShape label) {
        ValueShape.Int range = (ValueShape.Int) label;
        return range.low() == 0 && range.high() == count - 1 ? 0 : 1;
    }

    private boolean isEdge(ValueShape shape, ValueShape smaller) {
        return shape instanceof ValueShape.Tuple tuple
                && tuple.elements().size() >= 2
                && isLabel(tuple.at(0), smaller.at(0))
                && isLabel(tuple.at(1), smaller.at(1));
    }

    /** The vertex that a list's first element belongs to, or -1 where its elements belong to none. */
    private int firstOwner(ValueShape.Sequence list, ValueShape.Sequence smaller) {
        long length = list.length().low();
        boolean follows = !list.counted() && smaller.length().low() == length - 1;
        return follows && !isEdge(list.element(), smaller.element()) && (length == count || length == count - 1)
                ? (int) (count - length)
                : -1;
    }

    private void findEdges(ValueShape shape, ValueShape smaller, Object value) {
        if (!(shape instanceof ValueShape.Sequence list) || !(smaller instanceof ValueShape.Sequence fewer)) {
            return;
        }
        ValueShape element = list.element();
        int owner = firstOwner(list, fewer);
        boolean hasRows = element instanceof ValueShape.Sequence
                && isLabel(element.at(0), fewer.element().at(0));
        hasLabels |= owner == 0 && GraphShapes.isSquare(Values.elements(value));
        for (int i = 0; i < Values.length(value); i++) {
            Object each = Values.element(value, i);
            if (isEdge(element, fewer.element())) {
                join(
                        (Long) Values.element(each, 0) - first(element.at(0)),
                        (Long) Values.element(each, 1) - first(element.at(1)));
            } else if (owner >= 0 && isLabel(element, fewer.element())) {
                join(owner + i, (Long) each - first(element));
            } else if (owner >= 0 && hasRows) {
                for (long label : (long[]) each) {
                    join(owner + i, label - first(element.at(0)));
                }
            }
        }
    }

    private void join(long a, long b) {
        hasLabels = true;
        if (a != b && Math.min(a, b) >= 0 && Math.max(a, b) < count) {
            neighbours.get((int) a).add((int) b);
            neighbours.get((int) b).add((int) a);
        }
    }

    /** One removal. A value comes out null when it names the vertex and nothing takes its place. */
    private final class Edit {
        private final int vertex;
        private final int heir;

        Edit(int vertex, int heir) {
            this.vertex = vertex;
            this.heir = heir;
        }

        @Nullable
        Object apply(ValueShape shape, ValueShape smaller, Object value) {
            return switch (shape.kind()) {
                case INT -> isLabel(shape, smaller) ? label((Long) value, first(shape)) : value;
                case TUPLE -> tuple((ValueShape.Tuple) shape, smaller, value);
                case SEQUENCE -> list((ValueShape.Sequence) shape, (ValueShape.Sequence) smaller, value);
                case TEXT -> list(((ValueShape.Text) shape).indices(), ((ValueShape.Text) smaller).indices(), value);
                // A structure that is a whole given comes here as its list.
                case STRUCTURE, CHOICE -> value;
            };
        }

        private @Nullable Object tuple(ValueShape.Tuple tuple, ValueShape smaller, Object value) {
            List<Object> fields = new ArrayList<>();
            for (ValueShape field : tuple.elements()) {
                Object changed = apply(field, smaller.at(fields.size()), Values.element(value, fields.size()));
                if (changed == null) {
                    return null;
                }
                fields.add(changed);
            }
            boolean contracted = isEdge(tuple, smaller)
                    && fields.get(0).equals(fields.get(1))
                    && !Values.element(value, 0).equals(Values.element(value, 1));
            return contracted ? null : Values.compose(tuple.type(), fields);
        }

        private @Nullable Long label(long label, long first) {
            long merged = label - first == vertex ? heir : label - first;
            return label - first == vertex && heir < 0
                    ? null
                    : (Long) (first + (merged > vertex ? merged - 1 : merged));
        }

        private Object list(ValueShape.Sequence list, ValueShape.Sequence smaller, Object value) {
            int owner = firstOwner(list, smaller);
            ValueShape element = list.element();
            List<Object> old = new ArrayList<>(Values.elements(value));
            boolean merges = owner == 0 && heir >= 0 && GraphShapes.isAdjacency(list, count);
            if (merges) {
                old.set(heir, merged((long[]) old.get(heir), (long[]) old.get(vertex), first(element.at(0))));
            }
            if (owner >= 0) {
                old.remove(Math.max(0, vertex - owner));
            }
            List<Object> kept = new ArrayList<>();
            for (Object each : old) {
                Object changed = apply(element, smaller.element(), each);
                if (changed != null) {
                    kept.add(merges ? asSet((long[]) changed) : changed);
                }
            }
            return Values.compose(list.type(), kept);
        }

        private static long[] asSet(long[] row) {
            return Arrays.stream(row).distinct().sorted().toArray();
        }

        private long[] merged(long[] row, long[] other, long first) {
            return List.of(row, other).stream()
                    .flatMapToLong(Arrays::stream)
                    .filter(label -> label != first + vertex && label != first + heir)
                    .toArray();
        }
    }
}
