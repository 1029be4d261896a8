package whowins.input.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import whowins.base.SaturatingMath;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.StructureKind;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/**
 * Shrinks a failing case by delta debugging: it greedily takes the first smaller variant that still fails, trying large
 * steps first. The result is a local minimum.
 */
public final class CaseShrinker {
    /** Winners often depend on a remainder, so every short step is tried as well as the halving ones. */
    private static final int SHORT_STEPS = 12;

    private static final int CUTS = 64;

    /**
     * A variant that is no case costs the caller nothing, so its limit would not stop a quadratic run of them, as in a
     * dense graph. One step may copy this many values for such variants, and {@link #WASTED_COPIES} whole cases.
     */
    private static final long WASTED_VALUES = 2_000_000;

    private static final long WASTED_COPIES = 8;

    private final GivenShapes shapes;
    private final CaseRepair repair;
    private final Predicate<Case> fails;
    private final BooleanSupplier givesUp;
    private Case best;
    private long bestSize;
    private final int first;
    private long spareVariants = Long.MAX_VALUE;

    /** @param first the givens before this one stay as they are */
    public CaseShrinker(GivenShapes shapes, Case start, int first, Predicate<Case> fails, BooleanSupplier givesUp) {
        this.first = first;
        this.shapes = shapes;
        this.fails = fails;
        this.givesUp = givesUp;
        repair = new CaseRepair(shapes, (given, shape) -> null);
        best = start;
        bestSize = shapes.size(start);
    }

    public Case shrink() {
        for (boolean shrunk = true; shrunk && !givesUp.getAsBoolean(); ) {
            shrunk = false;
            for (int i = first; i < shapes.count(); i++) {
                int given = i;
                while (!givesUp.getAsBoolean() && step(() -> shrinkGiven(given))) {
                    shrunk = true;
                }
            }
            shrunk = shrunk || step(this::shrinkTogether);
        }
        return best;
    }

    /** Whether a search for one step took one. */
    private boolean step(BooleanSupplier search) {
        Case before = best;
        spareVariants = WASTED_COPIES + WASTED_VALUES / (1 + shapes.values(best));
        return search.getAsBoolean() && !best.equals(before);
    }

    private boolean shrinkGiven(int given) {
        ValueShape shape = shapes.of(given, best);
        Object value = best.get(shapes.variable(given));
        VertexRemoval vertices = VertexRemoval.of(shapes, best, given);
        // Vertices go one at a time, so a large graph is first cut down by larger steps.
        boolean isFew = vertices != null && vertices.count() <= CUTS;
        if (vertices != null && isFew && anyVertexRemoved(vertices)) {
            return true;
        }
        if (anySmaller(shape, value, smaller -> offer(given, smaller, Integer.MAX_VALUE))) {
            return true;
        }
        if (shapes.isCount(given) && value instanceof Long count) {
            for (long step = Math.max(1, count / 2); step >= 1; step = step == 3 ? 2 : step / 2) {
                for (long cut = 0; cut < Math.min(count, CUTS * step); cut += step > 2 ? step : 1) {
                    if (offer(given, count - step, (int) cut)) {
                        return true;
                    }
                }
            }
        }
        return vertices != null && !isFew && anyVertexRemoved(vertices);
    }

    /** Drops a vertex with its edges, or else contracts an edge. */
    private boolean anyVertexRemoved(VertexRemoval vertices) {
        for (int vertex = vertices.count() - 1; vertex >= 0; vertex--) {
            if (offer(vertices.without(vertex, -1))) {
                return true;
            }
        }
        for (int vertex = vertices.count() - 1; vertex >= 0; vertex--) {
            for (int heir : vertices.neighbours(vertex)) {
                if (heir < vertex && offer(vertices.without(vertex, heir))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Offers an undirected graph's adjacency lists with one edge fewer, which changes two of them. */
    private static boolean anyEdgeRemoved(ValueShape.Sequence list, Object value, Predicate<Object> taken) {
        if (!GraphShapes.isAdjacency(list, Values.length(value))) {
            return false;
        }
        Object[] rows = (Object[]) value;
        long first = GraphShapes.labels(list).low();
        for (int vertex = rows.length - 1; vertex >= 0; vertex--) {
            for (long label : (long[]) rows[vertex]) {
                if (label - first < vertex
                        && taken.test(GraphShapes.toggled(rows, first, vertex, (int) (label - first)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Lowers two int givens at once, which keeps their difference or their ratio. */
    private boolean shrinkTogether() {
        for (int i = first; i < shapes.count(); i++) {
            for (int j = i + 1; j < shapes.count(); j++) {
                if (best.get(shapes.variable(i)) instanceof Long a
                        && best.get(shapes.variable(j)) instanceof Long b
                        && anyLowered(new long[] {a, b}, offerOfPair(i, j))) {
                    return true;
                }
            }
        }
        return false;
    }

    private Predicate<Object> offerOfPair(int first, int second) {
        return pair -> {
            Case half = repair.change(best, first, ((long[]) pair)[0], Integer.MAX_VALUE);
            return half != null && offer(repair.change(half, second, ((long[]) pair)[1], Integer.MAX_VALUE));
        };
    }

    private boolean offer(int given, Object value, int cut) {
        return givesUp.getAsBoolean() || offer(repair.change(best, given, value, cut));
    }

    /** True ends the search for a step: one was taken, or it is time to give up. */
    private boolean offer(@Nullable Case candidate) {
        if (candidate == null) {
            return --spareVariants < 0 || givesUp.getAsBoolean();
        }
        long size = shapes.size(candidate);
        // Sizes past 64 bits cannot be told apart, but every step leads down all the same.
        if ((size < bestSize || bestSize == Long.MAX_VALUE) && fails.test(candidate)) {
            best = candidate;
            bestSize = size;
            return true;
        }
        return givesUp.getAsBoolean();
    }

    /** Offers smaller values, the largest steps first, until one is taken. */
    private boolean anySmaller(ValueShape shape, Object value, Predicate<Object> taken) {
        return switch (shape.kind()) {
            case INT -> anySmallerInt((ValueShape.Int) shape, (Long) value, taken);
            case TUPLE -> anyElementSmaller(shape, ((ValueShape.Tuple) shape).type(), value, taken);
            case SEQUENCE -> {
                ValueShape.Sequence list = (ValueShape.Sequence) shape;
                yield anyEdgeRemoved(list, value, taken)
                        || anyShorter(list, value, taken)
                        || anyElementSmaller(list, list.type(), value, taken);
            }
            case TEXT -> {
                ValueShape.Text text = (ValueShape.Text) shape;
                Predicate<Object> spelt =
                        indices -> text.indices().admits(indices) && taken.test(text.spell((long[]) indices));
                yield anySmaller(text.indices(), text.indicesOf((long[]) value), spelt);
            }
            case STRUCTURE -> {
                ValueShape.Structure structure = (ValueShape.Structure) shape;
                // All permutations of one length have one size.
                yield structure.form() != StructureKind.PERMUTATION && anySmaller(structure.list(), value, taken);
            }
            case CHOICE ->
                ((ValueShape.Choice) shape)
                        .words().stream()
                                .limit(shape.size(value))
                                .map(Values::word)
                                .anyMatch(taken);
        };
    }

    private static boolean anySmallerInt(ValueShape.Int range, long number, Predicate<Object> taken) {
        long distance = number - range.nearestZero();
        for (long step = distance; SaturatingMath.of(step) > SHORT_STEPS; step /= 2) {
            if (taken.test(number - step) || taken.test(number - step + Long.signum(step))) {
                return true;
            }
        }
        for (long step = Math.min(SHORT_STEPS, SaturatingMath.of(distance)); step > 0; step--) {
            if (taken.test(number - Long.signum(distance) * step)) {
                return true;
            }
        }
        return false;
    }

    private static boolean anyShorter(ValueShape.Sequence list, Object value, Predicate<Object> taken) {
        List<Object> elements = Values.elements(value);
        int spare = (int) Math.max(0, elements.size() - list.length().low());
        for (int run = spare; run >= 1; run = run == 3 ? 2 : run / 2) {
            for (int from = elements.size() - run; from >= 0; from -= run > 2 ? run : 1) {
                List<Object> shorter = new ArrayList<>(elements);
                shorter.subList(from, from + run).clear();
                if (taken.test(Values.compose(list.type(), shorter))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean anyElementSmaller(ValueShape whole, Type type, Object value, Predicate<Object> taken) {
        if (value instanceof long[] numbers && numbers.length > 1 && anyLowered(numbers, taken)) {
            return true;
        }
        List<Object> elements = Values.elements(value);
        TreeSet<Object> seen = new TreeSet<>(Values::compare);
        for (int i = 0; i < elements.size(); i++) {
            int at = i;
            Object old = elements.get(i);
            ValueShape shape = whole.at(i);
            // Equal elements often matter for being equal, so a repeated one also changes with all its copies.
            boolean repeated = whole instanceof ValueShape.Sequence && !seen.add(old);
            if (anySmaller(shape, old, smaller -> {
                List<Object> changed = new ArrayList<>(elements);
                changed.set(at, smaller);
                if (taken.test(Values.compose(type, changed))) {
                    return true;
                }
                if (repeated) {
                    changed.replaceAll(each -> Values.equal(each, old) ? smaller : each);
                }
                return repeated && taken.test(Values.compose(type, changed));
            })) {
                return true;
            }
        }
        return false;
    }

    /** Offers the numbers all halved, or all lowered by one amount. */
    private static boolean anyLowered(long[] numbers, Predicate<Object> taken) {
        List<LongUnaryOperator> changes = new ArrayList<>();
        if (Arrays.stream(numbers).anyMatch(number -> SaturatingMath.of(number) > 1)) {
            changes.addAll(List.of(number -> number / 2, number -> number - number / 2));
        }
        for (long step = Arrays.stream(numbers).min().orElse(0); step > 0; step /= 2) {
            long by = step;
            changes.add(number -> number - by);
        }
        return changes.stream()
                .anyMatch(
                        change -> taken.test(Arrays.stream(numbers).map(change).toArray()));
    }
}
