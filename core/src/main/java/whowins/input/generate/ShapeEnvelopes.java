package whowins.input.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.stream.LongStream;
import whowins.base.Mistake;
import whowins.input.shape.Edges;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.ValueBounds;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.StructureKind;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/**
 * For each given, a shape whose sizes span those of every value that it has in a valid case, whatever the givens before it are.
 * Bounds that read a given are widened by interval arithmetic.
 */
final class ShapeEnvelopes {
    private static final ValueShape.Int ANY = new ValueShape.Int(Long.MIN_VALUE, Long.MAX_VALUE);
    private static final Type NUMBERS = new Type.ListOf(Type.INT);

    private final GivenShapes shapes;
    private final List<ValueShape> found = new ArrayList<>();

    ShapeEnvelopes(GivenShapes shapes) {
        this.shapes = shapes;
        for (Rules.Given given : shapes.format().rules().givens()) {
            found.add(widen(given.input(), given.variable().type(), shapes.required(found.size())));
        }
    }

    static List<ValueShape> of(GivenShapes shapes) {
        List<ValueShape> found = new ShapeEnvelopes(shapes).found;
        if (shapes.counter() >= 0 && shapes.isHeld(shapes.counter())) {
            found.set(shapes.counter(), new ValueShape.Int(0, 0));
        }
        return found;
    }

    private ValueShape widen(InputType input, Type type, ValueBounds required) {
        return input.accept(new InputType.Visitor<>() {
            @Override
            public ValueShape visit(InputType.Int range) {
                return required.clip(range(range));
            }

            @Override
            public ValueShape visit(InputType.Tuple tuple) {
                List<ValueShape> elements = new ArrayList<>();
                tuple.elements()
                        .forEach(element -> elements.add(
                                widen(element, type.at(elements.size()), required.field(elements.size()))));
                return new ValueShape.Tuple(elements, type);
            }

            @Override
            public ValueShape visit(InputType.Sequence list) {
                return new ValueShape.Sequence(
                        required.clip(length(list.length())),
                        true,
                        widen(list.element(), type.at(0), required.element()),
                        type);
            }

            @Override
            public ValueShape visit(InputType.Text text) {
                long letters = constant(text.alphabet()) instanceof long[] known ? known.length : Integer.MAX_VALUE;
                return new ValueShape.Sequence(
                        required.clip(length(text.length())), true, new ValueShape.Int(0, letters - 1), NUMBERS);
            }

            @Override
            public ValueShape visit(InputType.Structure structure) {
                ValueShape.Int vertices = span(structure.vertices());
                ValueShape label = structure.label() == null
                        ? null
                        : widen(structure.label(), type.at(0).at(2), ValueBounds.ANY);
                if (structure.edges() != null) {
                    ValueShape.Int edges = span(structure.edges());
                    ValueShape.Int lengths = new ValueShape.Int(
                            Math.max(0, edges.low()),
                            Math.min(edges.high(), Edges.most(structure.kind(), vertices.high())));
                    ValueShape edge = ValueShape.Structure.of(structure.kind(), vertices.high(), 0, label, type)
                            .list()
                            .element();
                    return new ValueShape.Sequence(lengths, true, edge, type);
                }
                long fewest = Math.max(structure.kind() == StructureKind.PERMUTATION ? 0 : 1, vertices.low());
                ValueCursor least =
                        ValueCursor.of(ValueShape.Structure.of(structure.kind(), fewest, 0, label, type), () -> {});
                ValueCursor most = ValueCursor.of(
                        ValueShape.Structure.of(structure.kind(), vertices.high(), 0, label, type), () -> {});
                // Where no label is possible, a tree of one vertex still is.
                return new ValueShape.Int(least.least, Math.max(least.most, most.most));
            }

            @Override
            public ValueShape visit(InputType.Choice choice) {
                return new ValueShape.Choice(choice.words());
            }
        });
    }

    ValueShape.Int range(InputType.Int range) {
        return new ValueShape.Int(span(range.low()).low(), span(range.high()).high());
    }

    ValueShape.Int length(InputType.Length length) {
        return new ValueShape.Int(
                Math.max(0, span(length.low()).low()), span(length.high()).high());
    }

    /** A range that holds every value of an expression in a bound. */
    private ValueShape.Int span(Expr expr) {
        if (constant(expr) instanceof Long known) {
            return new ValueShape.Int(known, known);
        } else if (expr instanceof Expr.Read read) {
            for (int i = 0; i < found.size(); i++) {
                if (shapes.variable(i).equals(read.variable()) && found.get(i) instanceof ValueShape.Int range) {
                    return range;
                }
            }
        } else if (expr instanceof Expr.Arithmetic arithmetic) {
            return switch (arithmetic.operator()) {
                case ADD -> corners(arithmetic, Math::addExact);
                case SUBTRACT -> corners(arithmetic, Math::subtractExact);
                case MULTIPLY -> corners(arithmetic, Math::multiplyExact);
                case DIVIDE -> span(arithmetic.right()).low() > 0 ? corners(arithmetic, Math::floorDiv) : ANY;
                default -> ANY;
            };
        }
        return ANY;
    }

    /** Interval arithmetic: each of these operators has its extremes at the corners of its operands' ranges. */
    private ValueShape.Int corners(Expr.Arithmetic arithmetic, LongBinaryOperator operator) {
        ValueShape.Int left = span(arithmetic.left());
        ValueShape.Int right = span(arithmetic.right());
        try {
            long[] corners = LongStream.of(left.low(), left.high())
                    .flatMap(a -> LongStream.of(right.low(), right.high()).map(b -> operator.applyAsLong(a, b)))
                    .sorted()
                    .toArray();
            return new ValueShape.Int(corners[0], corners[3]);
        } catch (ArithmeticException overflow) {
            return ANY;
        }
    }

    /** The value of an expression that reads no given, or else {@link #ANY}. */
    private Object constant(Expr expr) {
        try {
            return Uses.of(expr).reads(Variable.Kind.GIVEN) ? ANY : shapes.constant(expr);
        } catch (Mistake failing) {
            return ANY;
        }
    }
}
