package whowins.input.generate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import whowins.base.SaturatingMath;
import whowins.input.shape.Edges;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Values;

/**
 * Mutates a case by one small random change. It keeps the bounds, keeps a tree a tree, and mostly keeps an undirected
 * graph undirected.
 */
final class CaseMutator {
    private final GivenShapes shapes;
    private final Random random;
    private final IntSampler numbers;

    CaseMutator(GivenShapes shapes, Random random) {
        this.shapes = shapes;
        this.random = random;
        numbers = new IntSampler(random);
    }

    /**
     * The case with one given changed, and the later ones fitted to it; or null where that is no case.
     *
     * @param first the givens before this one stay as they are
     * @param grows whether lists should mostly get longer
     */
    @Nullable
    Case mutate(Case theCase, int first, List<SampleScale> scales, boolean grows) {
        if (first == shapes.count()) {
            return null;
        }
        int given = first + random.nextInt(shapes.count() - first);
        // A change of a count remakes much of a case, so it is rare.
        for (int i = 0; i < 3 && ((!grows && shapes.isCount(given)) || shapes.isHeld(given)); i++) {
            given = first + random.nextInt(shapes.count() - first);
        }
        SampleScale scale = scales.get(given);
        ValueShape shape = shapes.of(given, theCase);
        Object old = theCase.get(shapes.variable(given));
        Object value = shape instanceof ValueShape.Int range && shapes.isCount(given)
                ? (Object) recount(range.within(scale.length()), (Long) old, grows)
                : change(shape, old, scale, grows);
        return new CaseRepair(shapes, (later, element) -> fresh(element, scales.get(later)))
                .change(theCase, given, value, Integer.MAX_VALUE);
    }

    private long recount(ValueShape.Int range, long count, boolean grows) {
        long next = count + (random.nextInt(grows ? 4 : 2) == 0 ? -1 : 1) * (1L + random.nextInt(2));
        return range.contains(next) ? next : count;
    }

    private Object change(ValueShape shape, Object value, SampleScale scale, boolean grows) {
        return switch (shape.kind()) {
            case INT -> move((ValueShape.Int) shape, (Long) value, scale);
            case TUPLE -> {
                List<Object> fields = new ArrayList<>(Values.elements(value));
                int at = random.nextInt(fields.size());
                fields.set(at, change(shape.at(at), fields.get(at), scale, grows));
                yield Values.compose(((ValueShape.Tuple) shape).type(), fields);
            }
            case SEQUENCE -> changeList((ValueShape.Sequence) shape, value, scale, grows);
            case TEXT -> {
                ValueShape.Text text = (ValueShape.Text) shape;
                SampleScale anyLetter = new SampleScale(Long.MAX_VALUE, scale.length());
                yield text.alphabet().size() == 0
                        ? fresh(shape, scale)
                        : text.spell((long[]) change(text.indices(), text.indicesOf((long[]) value), anyLetter, grows));
            }
            case STRUCTURE -> changeStructure((ValueShape.Structure) shape, value, scale, grows);
            case CHOICE -> fresh(shape, scale);
        };
    }

    /** A step of one, a step of any size, or a fresh number. */
    private long move(ValueShape.Int bounds, long number, SampleScale scale) {
        ValueShape.Int range =
                bounds.within(Math.max(scale.magnitude(), SaturatingMath.of(number - bounds.nearestZero())));
        int kind = random.nextInt(3);
        long step =
                kind == 0 ? 1 : numbers.uniform(numbers.narrowed(new ValueShape.Int(1, Math.max(1, range.reach()))));
        long next = random.nextBoolean() ? number + step : number - step;
        return kind < 2 && range.contains(next) ? next : numbers.any(range);
    }

    /** One element is added, dropped, changed, copied or swapped. */
    private Object changeList(ValueShape.Sequence list, Object value, SampleScale scale, boolean grows) {
        if (GraphShapes.isAdjacency(list, Values.length(value)) && random.nextInt(4) > 0) {
            return rewire((Object[]) value, GraphShapes.labels(list).low());
        }
        List<Object> elements = new ArrayList<>(Values.elements(value));
        int count = elements.size();
        int at = random.nextInt(Math.max(1, count));
        int kind = random.nextInt(12);
        if (count < list.length().within(scale.length()).high() && (count == 0 || kind < (grows ? 9 : 2))) {
            elements.add(
                    random.nextInt(3) > 0 ? count : at,
                    fresh(list.element(), new SampleScale(Math.max(scale.magnitude(), count), scale.length())));
        } else if (count == 0) {
            return value;
        } else if (kind == 2 && !grows && count > list.length().low()) {
            elements.remove(at);
        } else if (kind == 3) {
            elements.set(at, elements.get(random.nextInt(count)));
        } else if (kind >= 10) {
            Collections.swap(elements, at, random.nextInt(count));
        } else {
            boolean mirrors =
                    random.nextInt(4) > 0 && GraphShapes.isSquare(elements) && GraphShapes.isSymmetric(elements);
            elements.set(at, change(list.element(), elements.get(at), scale, grows));
            if (mirrors && GraphShapes.isSquare(elements)) {
                copyRowToColumn(elements, at);
            }
        }
        return Values.compose(list.type(), elements);
    }

    /** Mostly uniform: a legal move to add to a game is no likelier to be small or round. */
    private Object fresh(ValueShape element, SampleScale scale) {
        ValueSampler.Aim aim = random.nextInt(4) == 0 ? ValueSampler.Aim.ANYWHERE : ValueSampler.Aim.HIGH;
        StyleChooser styles = new StyleChooser(random.nextLong(), StyleChooser.NO_TOUR);
        return new ValueSampler(random, styles, new IntSampler(random), scale, aim)
                .value(element, ValueSampler.MOST_VALUES);
    }

    private static void copyRowToColumn(List<Object> rows, int at) {
        long[] source = (long[]) rows.get(at);
        for (int i = 0; i < rows.size(); i++) {
            long[] row = ((long[]) rows.get(i)).clone();
            row[at] = source[i];
            rows.set(i, row);
        }
    }

    /** Adds or removes one edge, and sometimes a second at the same vertex. */
    private Object[] rewire(Object[] rows, long first) {
        int a = random.nextInt(rows.length);
        Object[] changed = rows;
        for (int left = 1 + random.nextInt(2); left > 0 && rows.length > 1; left--) {
            changed = GraphShapes.toggled(changed, first, a, (a + 1 + random.nextInt(rows.length - 1)) % rows.length);
        }
        return changed;
    }

    private Object changeStructure(ValueShape.Structure shape, Object value, SampleScale scale, boolean grows) {
        if (shape.label() == null || Values.length(value) == 0 || random.nextBoolean()) {
            return StructureEdits.mutated(shape, value, random);
        }
        Object[] edges = ((Object[]) value).clone();
        int at = random.nextInt(edges.length);
        Object label = change(shape.label(), Values.element(edges[at], 2), scale, grows);
        edges[at] = Edges.labelled(edges[at], label);
        return edges;
    }
}
