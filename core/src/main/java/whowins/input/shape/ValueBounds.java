package whowins.input.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import whowins.input.shape.ValueShape.Int;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/**
 * What is known of a value of any type: the interval domain of abstract interpretation, extended to lists and tuples.
 *
 * @param range holds a scalar, or the length of a list
 * @param each holds every element of a list; null where nothing is known of them
 * @param fields those of a tuple; empty where nothing is known of them
 */
public record ValueBounds(Int range, @Nullable ValueBounds each, List<ValueBounds> fields) {
    public static final ValueBounds ANY = scalar(Intervals.ALL);
    static final ValueBounds NONE = scalar(Intervals.EMPTY);

    static ValueBounds scalar(Int range) {
        return new ValueBounds(range, null, List.of());
    }

    /** Where no element is possible, the empty list still is. */
    static ValueBounds list(Int length, ValueBounds element) {
        return new ValueBounds(
                Intervals.meet(length, new Int(0, element.isEmpty() ? 0 : Long.MAX_VALUE)), element, List.of());
    }

    static ValueBounds tuple(int count, IntFunction<ValueBounds> field) {
        List<ValueBounds> fields = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            fields.add(field.apply(i));
            if (fields.get(i).isEmpty()) {
                return NONE;
            }
        }
        return new ValueBounds(Intervals.ALL, null, fields);
    }

    /** The tightest bounds of one value. O(its size). */
    static ValueBounds around(Object value, Type type) {
        if (type instanceof Type.TupleOf) {
            return tuple(Values.length(value), i -> around(Values.element(value, i), type.at(i)));
        } else if (type instanceof Type.Sequence) {
            ValueBounds element = NONE;
            for (Object one : Values.elements(value)) {
                element = element.join(around(one, type.at(0)));
            }
            return list(Intervals.point(Values.length(value)), element);
        }
        return type.isScalar() ? scalar(Intervals.point((Long) value)) : ANY;
    }

    public ValueBounds element() {
        return each == null ? ANY : each;
    }

    public ValueBounds field(int index) {
        return isEmpty() ? NONE : fields.isEmpty() ? ANY : fields.get(index);
    }

    /** The part of a range, of an int or of a length, that lies within these bounds. */
    public Int clip(Int wider) {
        return Intervals.meet(range, wider);
    }

    boolean isEmpty() {
        return range.isEmpty();
    }

    Int length() {
        return clip(Intervals.atLeast(0));
    }

    /** Holds the values that both hold. */
    ValueBounds meet(ValueBounds other) {
        Int both = clip(other.range);
        if (both.isEmpty()) {
            return NONE;
        } else if (each != null || other.each != null) {
            return list(both, element().meet(other.element()));
        }
        int count = Math.max(fields.size(), other.fields.size());
        return count == 0 ? scalar(both) : tuple(count, i -> field(i).meet(other.field(i)));
    }

    /** Holds the values that either holds. */
    ValueBounds join(ValueBounds other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        Int either = Intervals.hull(range, other.range);
        if (each != null && other.each != null) {
            return list(
                    either, range.high() == 0 ? other.each : other.range.high() == 0 ? each : each.join(other.each));
        }
        int count = Math.min(fields.size(), other.fields.size());
        return count == 0 ? scalar(either) : tuple(count, i -> field(i).join(other.field(i)));
    }

    /** The shape with its ints and lengths clipped. Alphabets and choices stay whole, since sizes are indices into them. */
    ValueShape narrow(ValueShape shape) {
        return switch (shape.kind()) {
            case INT -> clip((Int) shape);
            case TUPLE -> {
                ValueShape.Tuple tuple = (ValueShape.Tuple) shape;
                List<ValueShape> narrowed = new ArrayList<>();
                tuple.elements()
                        .forEach(one -> narrowed.add(field(narrowed.size()).narrow(one)));
                yield new ValueShape.Tuple(narrowed, tuple.type());
            }
            case SEQUENCE -> {
                ValueShape.Sequence list = (ValueShape.Sequence) shape;
                yield new ValueShape.Sequence(
                        clip(list.length()), list.counted(), element().narrow(list.element()), list.type());
            }
            case TEXT -> {
                // Starts from the lengths that can be written, or a limit of 0 would let the empty word in.
                ValueShape.Text text = (ValueShape.Text) shape;
                yield new ValueShape.Text(text.isLine(), clip(text.indices().length()), text.alphabet());
            }
            case STRUCTURE, CHOICE -> shape;
        };
    }
}
