package whowins.input.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.ValueBounds;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Values;

/** The {@link InputDimension}s of a game's input, and their values in a case. */
public final class InputDimensions {
    private static final String INDICES = "ijkl";
    private static final int NONE = -1;
    private static final Node PLAIN = new Node(NONE, List.of());

    /** Receives each value of each dimension, with the bounds that it has in this case. */
    interface Reader {
        void read(int dimension, long value, ValueShape.Int bounds);
    }

    /** Mirrors an input type: the index of the dimension of an int or of a length, and what lies inside. */
    private record Node(int dimension, List<Node> inner) {}

    private final GivenShapes shapes;
    private final ShapeEnvelopes envelopes;
    private final List<InputDimension> all = new ArrayList<>();
    private final List<Node> givens = new ArrayList<>();

    public InputDimensions(GivenShapes shapes) {
        this.shapes = shapes;
        envelopes = new ShapeEnvelopes(shapes);
        for (int given = 0; given < shapes.count(); given++) {
            givens.add(
                    shapes.isHeld(given)
                            ? PLAIN
                            : node(
                                    given,
                                    shapes.input(given),
                                    shapes.required(given),
                                    shapes.variable(given).name(),
                                    0));
        }
    }

    List<InputDimension> all() {
        return all;
    }

    /** For each given, the least scale that covers its bounds. */
    public List<SampleScale> fullScales() {
        return scales(i -> new ValueShape.Int(all.get(i).low(), all.get(i).high()).reach());
    }

    /** For each given, the least scale that lets each dimension go this far from its value nearest 0. */
    List<SampleScale> scales(IntToLongFunction reach) {
        long[] magnitudes = new long[shapes.count()];
        long[] lengths = new long[shapes.count()];
        for (int i = 0; i < all.size(); i++) {
            InputDimension dimension = all.get(i);
            long[] room = dimension.isLength() ? lengths : magnitudes;
            room[dimension.given()] = Math.max(room[dimension.given()], reach.applyAsLong(i));
        }
        List<SampleScale> scales = new ArrayList<>();
        for (int given = 0; given < shapes.count(); given++) {
            scales.add(new SampleScale(magnitudes[given], (int) Math.min(ValueSampler.MOST_VALUES, lengths[given])));
        }
        return scales;
    }

    void read(Case theCase, Reader reader) {
        for (int given = 0; given < shapes.count(); given++) {
            read(givens.get(given), shapes.of(given, theCase), theCase.get(shapes.variable(given)), reader);
        }
    }

    private static void read(Node node, ValueShape stated, Object value, Reader reader) {
        ValueShape shape = stated instanceof ValueShape.Structure structure ? structure.list() : stated;
        if (node.dimension != NONE && shape instanceof ValueShape.Int range) {
            reader.read(node.dimension, (Long) value, range);
        } else if (node.dimension != NONE) {
            ValueShape.Int bounds =
                    shape instanceof ValueShape.Text text ? text.length() : ((ValueShape.Sequence) shape).length();
            reader.read(node.dimension, Values.length(value), bounds);
        }
        for (int i = 0; !node.inner.isEmpty() && i < Values.length(value); i++) {
            read(
                    node.inner.get(shape instanceof ValueShape.Tuple ? i : 0),
                    shape.at(i),
                    Values.element(value, i),
                    reader);
        }
    }

    private Node node(int given, InputType input, ValueBounds required, String name, int depth) {
        List<Node> inner = new ArrayList<>();
        int dimension = input.accept(new InputType.Visitor<Integer>() {
            @Override
            public Integer visit(InputType.Int range) {
                boolean counts = shapes.isCount(given) && shapes.input(given) instanceof InputType.Int;
                ValueShape.Int span = required.clip(envelopes.range(range));
                return add(new InputDimension(name, given, counts, span.low(), span.high()));
            }

            @Override
            public Integer visit(InputType.Tuple tuple) {
                for (InputType field : tuple.elements()) {
                    inner.add(node(given, field, required.field(inner.size()), name + "[" + inner.size() + "]", depth));
                }
                return NONE;
            }

            @Override
            public Integer visit(InputType.Sequence list) {
                int length = addLength(given, list.length(), required, name);
                if (envelopes.length(list.length()).high() > 0) {
                    String index = "[" + INDICES.charAt(depth % INDICES.length()) + "]";
                    inner.add(node(given, list.element(), required.element(), name + index, depth + 1));
                }
                return length;
            }

            @Override
            public Integer visit(InputType.Text text) {
                return addLength(given, text.length(), required, name);
            }

            @Override
            public Integer visit(InputType.Structure structure) {
                if (structure.label() != null) {
                    String label = name + "[" + INDICES.charAt(depth % INDICES.length()) + "][2]";
                    inner.add(new Node(
                            NONE,
                            List.of(PLAIN, PLAIN, node(given, structure.label(), ValueBounds.ANY, label, depth + 1))));
                }
                return NONE;
            }

            @Override
            public Integer visit(InputType.Choice choice) {
                return NONE;
            }
        });
        return new Node(dimension, inner);
    }

    /** A length that is no range is fixed by a constant, or by a given that has a dimension of its own. */
    private int addLength(int given, InputType.Length length, ValueBounds required, String name) {
        ValueShape.Int span = required.clip(envelopes.length(length));
        return length.isRange()
                ? add(new InputDimension("len(" + name + ")", given, true, span.low(), span.high()))
                : NONE;
    }

    private int add(InputDimension dimension) {
        all.add(dimension);
        return all.size() - 1;
    }
}
