package whowins.compile.keys;

import java.util.List;
import whowins.lang.ir.Values;

/** An injective encoding of some values of one type in {@link #width} bits. Equal codecs encode alike. */
public sealed interface ValueCodec {
    int width();

    /** Throws {@link LayoutOverflow} when the value is not among those that fit */
    long encode(Object value);

    Object decode(long bits);

    /** The codec of a scalar. */
    sealed interface Scalar extends ValueCodec {
        long code(long value);

        long value(long code);

        @Override
        default long encode(Object value) {
            return code((Long) value);
        }

        @Override
        default Object decode(long bits) {
            return value(bits);
        }
    }

    /** The codec of a list whose elements all have one width, with the first in the lowest bits. */
    sealed interface Row extends ValueCodec {
        ValueCodec element();
    }

    /** The numbers from {@code low} on. */
    record Interval(long low, int width) implements Scalar {
        @Override
        public long code(long value) {
            return BitFields.offset(value, low, width);
        }

        @Override
        public long value(long code) {
            return code + low;
        }
    }

    /** Up to eight letters below 256, as their places among the bytes of {@code letters}. */
    record Symbols(long letters, int count, int width) implements Scalar {
        @Override
        public long code(long value) {
            for (int code = 0; code < count; code++) {
                if (value(code) == value) {
                    return code;
                }
            }
            throw new LayoutOverflow();
        }

        @Override
        public long value(long code) {
            return (letters >>> (8 * code)) & 0xff;
        }
    }

    /** A list of one length: {@code | e2 | e1 | e0 |}. */
    record Fixed(int length, ValueCodec element) implements Row {
        @Override
        public int width() {
            return length * element.width();
        }

        @Override
        public long encode(Object value) {
            if (Values.length(value) != length) {
                throw new LayoutOverflow();
            }
            return encodeAll(value, element);
        }

        @Override
        public Object decode(long bits) {
            return decodeAll(bits, length, element);
        }
    }

    /**
     * A list of up to {@code capacity} elements, each at least one bit wide, below a sentinel bit: {@code | 0 0 1 | e1
     * | e0 |}.
     */
    record Growing(int capacity, ValueCodec element) implements Row {
        @Override
        public int width() {
            return capacity * element.width() + 1;
        }

        @Override
        public long encode(Object value) {
            int length = Values.length(value);
            if (length > capacity) {
                throw new LayoutOverflow();
            }
            return encodeAll(value, element) | (1L << (length * element.width()));
        }

        @Override
        public Object decode(long bits) {
            return decodeAll(bits, BitFields.length(bits, element.width()), element);
        }
    }

    /**
     * A sorted bag in stars-and-bars form: element {@code i} sets bit {@code i + value - low}, so a bag takes its
     * length plus its spread in bits. With {@code low} 1, the bag 1 1 3 is {@code 1 0 0 1 1}.
     */
    record Staircase(long low, int width) implements ValueCodec {
        @Override
        public long encode(Object value) {
            long[] bag = (long[]) value;
            if (bag.length == 0) {
                return 0;
            }
            long spread = bag[bag.length - 1] - low;
            if (bag[0] < low || spread < 0 || spread > width - bag.length) {
                throw new LayoutOverflow();
            }
            long bits = 0;
            for (int i = 0; i < bag.length; i++) {
                bits |= 1L << (bag[i] - low + i);
            }
            return bits;
        }

        @Override
        public Object decode(long bits) {
            long[] bag = new long[Long.bitCount(bits)];
            long rest = bits;
            for (int i = 0; i < bag.length; i++, rest &= rest - 1) {
                bag[i] = Long.numberOfTrailingZeros(rest) - i + low;
            }
            return bag;
        }
    }

    /** A tuple, or a position's variables: {@code | third | second | first |}. */
    record Fields(List<ValueCodec> fields, boolean flat) implements ValueCodec {
        /** Where a field starts. */
        public int shift(int index) {
            int shift = 0;
            for (int i = 0; i < index; i++) {
                shift += fields.get(i).width();
            }
            return shift;
        }

        @Override
        public int width() {
            return shift(fields.size());
        }

        @Override
        public long encode(Object value) {
            long bits = 0;
            for (int i = 0, shift = 0;
                    i < fields.size();
                    shift += fields.get(i++).width()) {
                bits |= fields.get(i).encode(Values.element(value, i)) << shift;
            }
            return bits;
        }

        @Override
        public Object decode(long bits) {
            Object tuple = flat ? new long[fields.size()] : new Object[fields.size()];
            for (int i = 0, shift = 0;
                    i < fields.size();
                    shift += fields.get(i++).width()) {
                long code = BitFields.field(bits, shift, fields.get(i).width());
                if (tuple instanceof long[] scalars) {
                    scalars[i] = ((Scalar) fields.get(i)).value(code);
                } else {
                    ((Object[]) tuple)[i] = fields.get(i).decode(code);
                }
            }
            return tuple;
        }
    }

    private static long encodeAll(Object list, ValueCodec element) {
        int width = element.width();
        long bits = 0;
        if (list instanceof long[] flat) {
            for (int i = 0; i < flat.length; i++) {
                bits |= ((Scalar) element).code(flat[i]) << (i * width);
            }
        } else {
            Object[] nested = (Object[]) list;
            for (int i = 0; i < nested.length; i++) {
                bits |= element.encode(nested[i]) << (i * width);
            }
        }
        return bits;
    }

    private static Object decodeAll(long bits, int length, ValueCodec element) {
        int width = element.width();
        if (element instanceof Scalar scalar) {
            long[] flat = new long[length];
            for (int i = 0; i < length; i++) {
                flat[i] = scalar.value(BitFields.field(bits, i * width, width));
            }
            return flat;
        }
        Object[] nested = new Object[length];
        for (int i = 0; i < length; i++) {
            nested[i] = element.decode(BitFields.field(bits, i * width, width));
        }
        return nested;
    }
}
