package whowins.compile.keys;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Type;

/** The ranges and lengths that the values of one type were seen to have, and the narrowest codec that holds them. */
final class ObservedRange {
    private static final int BYTE_LETTERS = 256;
    private static final int MOST_SYMBOLS = 8;

    /** A staircase this wide is hashed anyway, so more width is free, and saves packing again. */
    private static final int WIDE_STAIRCASE = 20;

    /**
     * How much room to leave for values not yet seen.
     *
     * @param fromZero whether an interval of positive numbers reaches down to 0, as most games count down
     * @param spareBits more bits for an int that is no element of a list
     * @param spareSteps more bits for a wide staircase
     */
    record Headroom(boolean fromZero, int spareBits, int spareSteps) {
        private Headroom inList() {
            return new Headroom(fromZero, 0, 0);
        }
    }

    private final Type type;
    private final List<ObservedRange> inner = new ArrayList<>();
    private final BitSet letters = new BitSet();

    /** Of a scalar's value, or of a list's length. */
    private long least = Long.MAX_VALUE;

    private long greatest = Long.MIN_VALUE;

    /** The greatest sum of a flat bag's length and its last element. */
    private long highestStep = Long.MIN_VALUE;

    ObservedRange(Type type) {
        this.type = type;
        if (type instanceof Type.TupleOf tuple) {
            tuple.elements().forEach(element -> inner.add(new ObservedRange(element)));
        } else if (type instanceof Type.Sequence sequence) {
            inner.add(new ObservedRange(sequence.element()));
        }
    }

    void add(Object value) {
        if (value instanceof Long scalar) {
            addNumber(scalar);
        } else if (value instanceof long[] flat) {
            addNumber(flat.length);
            for (int i = 0; i < flat.length; i++) {
                at(i).addNumber(flat[i]);
            }
            if (flat.length > 0) {
                highestStep = Math.max(highestStep, flat[flat.length - 1] + flat.length);
            }
        } else {
            Object[] nested = (Object[]) value;
            addNumber(nested.length);
            for (int i = 0; i < nested.length; i++) {
                at(i).add(nested[i]);
            }
        }
    }

    /** Null when no codec of at most 64 bits holds what was seen. */
    @Nullable
    ValueCodec codec(Headroom room) {
        if (type.isScalar()) {
            return scalar(room);
        }
        if (type instanceof Type.TupleOf) {
            return fields(inner, type.isFlat(), room);
        }
        ValueCodec row = row(room);
        ValueCodec.Staircase stairs = staircase();
        if (stairs == null || (row != null && row.width() <= stairs.width())) {
            return row;
        }
        int width = stairs.width() + (stairs.width() < WIDE_STAIRCASE ? 0 : room.spareSteps());
        return width > Long.SIZE ? null : new ValueCodec.Staircase(stairs.low(), width);
    }

    static ValueCodec.@Nullable Fields fields(List<ObservedRange> ranges, boolean flat, Headroom room) {
        List<ValueCodec> fields = new ArrayList<>();
        for (ObservedRange range : ranges) {
            ValueCodec field = range.codec(room);
            if (field == null) {
                return null;
            }
            fields.add(field);
        }
        ValueCodec.Fields all = new ValueCodec.Fields(List.copyOf(fields), flat);
        return all.width() > Long.SIZE ? null : all;
    }

    private ObservedRange at(int index) {
        return inner.get(type instanceof Type.TupleOf ? index : 0);
    }

    private void addNumber(long number) {
        least = Math.min(least, number);
        greatest = Math.max(greatest, number);
        if (type == Type.LETTER && number < BYTE_LETTERS) {
            letters.set((int) number);
        }
    }

    private ValueCodec scalar(Headroom room) {
        if (type == Type.BOOL || least > greatest) {
            return new ValueCodec.Interval(0, 1);
        }
        if (type == Type.LETTER) {
            return letter();
        }
        int spare = type == Type.INT ? room.spareBits() : 0;
        if (!room.fromZero()) {
            return new ValueCodec.Interval(least, widthOf(greatest - least));
        }
        if (least >= 0) {
            return new ValueCodec.Interval(0, Math.min(widthOf(greatest) + spare, Long.SIZE));
        }
        // The codes left over are shared between the two ends.
        int width = Math.min(widthOf(greatest - least) + spare, Long.SIZE);
        return new ValueCodec.Interval(least - ((BitFields.mask(width) - (greatest - least)) >>> 1), width);
    }

    private ValueCodec letter() {
        int count = letters.cardinality();
        if (greatest >= BYTE_LETTERS || count > MOST_SYMBOLS || widthOf(count - 1L) >= widthOf(greatest - least)) {
            return new ValueCodec.Interval(least, widthOf(greatest - least));
        }
        long bytes = 0;
        for (int letter = letters.length() - 1; letter >= 0; letter = letters.previousSetBit(letter - 1)) {
            bytes = (bytes << 8) | letter;
        }
        return new ValueCodec.Symbols(bytes, count, widthOf(count - 1L));
    }

    private @Nullable ValueCodec row(Headroom room) {
        ValueCodec element = at(0).codec(room.inList());
        if (element == null || greatest > Long.SIZE) {
            return null;
        }
        int longest = (int) Math.max(1, greatest);
        ValueCodec row =
                least == longest ? new ValueCodec.Fixed(longest, element) : new ValueCodec.Growing(longest, element);
        return row.width() > Long.SIZE ? null : row;
    }

    private ValueCodec.@Nullable Staircase staircase() {
        if (!(type instanceof Type.BagOf && type.isFlat()) || greatest <= 0) {
            return null;
        }
        ObservedRange elements = at(0);
        boolean small = elements.least > Integer.MIN_VALUE && elements.greatest < Integer.MAX_VALUE;
        return small && highestStep - elements.least <= Long.SIZE
                ? new ValueCodec.Staircase(elements.least, (int) (highestStep - elements.least))
                : null;
    }

    /** The bits for the codes from 0 to this one, taken as unsigned; at least 1. */
    private static int widthOf(long greatestCode) {
        return Long.SIZE - Long.numberOfLeadingZeros(greatestCode | 1);
    }
}
