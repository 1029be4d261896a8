package whowins.input.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.SaturatingMath;
import whowins.base.SourceLocation;
import whowins.input.shape.Edges;
import whowins.input.shape.ShapeErrors;
import whowins.input.shape.StructureFault;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Values;

/** Parses one value of a shape by recursive descent, and checks its bounds. Bags stay in their written order. */
final class ValueReader {
    /** A token is given up this far past its longest, which leaves room for any sentinel and for leading zeros. */
    private static final int SLACK = 1024;

    private final TokenReader tokens;
    private final boolean skipBlankLines;
    private final boolean linesMayBeMissing;

    /** The indices that lead from the named value to the one being read. */
    private long[] path = new long[4];

    private int depth;
    private String name = "";
    private boolean readingCount;
    private TokenReader.@Nullable Mark start;

    /** The trail that the next token joins. */
    private TokenReader.@Nullable Trail trail;

    private boolean deferring;
    private @Nullable Mistake deferred;

    ValueReader(TokenReader tokens, boolean skipBlankLines, boolean linesMayBeMissing) {
        this.tokens = tokens;
        this.skipBlankLines = skipBlankLines;
        this.linesMayBeMissing = linesMayBeMissing;
    }

    /** Reads a value, and sets the mark to its first token, or to the one before it if it has none. */
    Object read(String valueName, ValueShape shape, TokenReader.Mark mark) {
        name = valueName;
        depth = 0;
        readingCount = false;
        start = mark;
        mark.set(tokens.last());
        return value(shape);
    }

    /** From now on a value out of bounds is recorded and not thrown, since it may belong to a sentinel. */
    void deferFaults() {
        deferring = true;
    }

    boolean hasDeferredFault() {
        return deferred != null;
    }

    /** Stops deferring, and gives the first fault since it began. */
    @Nullable
    Mistake takeDeferredFault() {
        Mistake first = deferred;
        deferred = null;
        deferring = false;
        return first;
    }

    private Object value(ValueShape shape) {
        return switch (shape.kind()) {
            case INT -> integer((ValueShape.Int) shape);
            case TUPLE -> tuple((ValueShape.Tuple) shape);
            case SEQUENCE -> sequence((ValueShape.Sequence) shape);
            case TEXT -> text((ValueShape.Text) shape);
            case STRUCTURE -> structure((ValueShape.Structure) shape);
            case CHOICE -> choice(shape);
        };
    }

    private long[] choice(ValueShape shape) {
        found(tokens.nextToken(SLACK), shape);
        long[] word = tokens.text();
        if (!shape.admits(word)) {
            outOfBounds(tokens.place(tokens.last()), fault(shape, word));
        }
        return word;
    }

    private long integer(ValueShape.Int range) {
        found(tokens.nextToken(SLACK), range);
        int length = tokens.length();
        boolean negative = tokens.letter(0) == '-';
        int first = length > 1 && (negative || tokens.letter(0) == '+') ? 1 : 0;
        // Accumulated as a negative number, so that Long.MIN_VALUE fits.
        long number = 0;
        boolean overflows = length > SLACK;
        for (int i = first; i < length; i++) {
            long digit = tokens.letter(i) - '0';
            if (digit < 0 || digit > 9) {
                throw notAnInteger(range, tokens.letter(i));
            }
            overflows |= number < Long.MIN_VALUE / 10 || number * 10 < Long.MIN_VALUE + digit;
            number = number * 10 - digit;
        }
        if (overflows || (!negative && number == Long.MIN_VALUE)) {
            throw unreadable(range, ShapeErrors.quoted(tokens.text()) + " is too large for 64 bits");
        }
        number = negative ? number : -number;
        if (!range.contains(number)) {
            outOfBounds(tokens.place(tokens.last()), fault(range, number));
        }
        return number;
    }

    private Mistake notAnInteger(ValueShape.Int range, long stranger) {
        String found = "found " + ShapeErrors.quoted(tokens.text());
        Mistake mistake = unreadable(range, stranger < 127 ? found : found + ", with " + ShapeErrors.letter(stranger));
        return stranger == ',' || stranger == ';' ? mistake.withNote("Only blanks may separate values.") : mistake;
    }

    private Object tuple(ValueShape.Tuple tuple) {
        int count = tuple.elements().size();
        long[] flat = tuple.type().isFlat() ? new long[count] : null;
        Object[] nested = new Object[flat == null ? count : 0];
        descend();
        for (int i = 0; i < count; i++) {
            path[depth - 1] = i;
            if (flat != null) {
                flat[i] = integer((ValueShape.Int) tuple.elements().get(i));
            } else {
                nested[i] = value(tuple.elements().get(i));
            }
        }
        depth--;
        return flat != null ? flat : nested;
    }

    private Object sequence(ValueShape.Sequence list) {
        long count = list.length().high();
        if (list.counted()) {
            readingCount = true;
            count = integer(list.length());
            readingCount = false;
        } else if (count < 0) {
            outOfBounds(tokens.place(tokens.last()), "this gives " + name() + " a length of " + count);
        }
        descend();
        Object elements = list.element() instanceof ValueShape.Int range ? integers(range, count) : values(list, count);
        depth--;
        return elements;
    }

    private long[] integers(ValueShape.Int range, long count) {
        long[] numbers = new long[(int) Math.max(0, Math.min(count, 1024))];
        for (int i = 0; i < count; i++) {
            if (i == numbers.length) {
                numbers = Arrays.copyOf(numbers, (int) Math.min(count, Math.min(2L * i, Integer.MAX_VALUE)));
            }
            path[depth - 1] = i;
            numbers[i] = integer(range);
        }
        return numbers;
    }

    private Object[] values(ValueShape.Sequence list, long count) {
        List<Object> elements = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            path[depth - 1] = i;
            elements.add(value(list.element()));
        }
        return elements.toArray();
    }

    private Object structure(ValueShape.Structure shape) {
        if (!shape.isPossible()) {
            outOfBounds(tokens.place(tokens.last()), ShapeErrors.impossible(name(), shape));
        }
        ValueShape element = shape.list().element();
        TokenReader.Trail starts = new TokenReader.Trail();
        List<Object> elements = new ArrayList<>();
        descend();
        for (long i = 0; i < shape.length(); i++) {
            path[depth - 1] = i;
            trail = starts;
            elements.add(value(element));
        }
        depth--;
        Object value = Values.compose(shape.type(), elements);
        StructureFault fault = deferred == null ? StructureFault.first(shape, value) : null;
        if (fault != null) {
            Object wrong = elements.get(fault.index());
            String text = wrong instanceof Long ? wrong.toString() : Edges.from(wrong) + " " + Edges.to(wrong);
            outOfBounds(tokens.place(starts, fault.index(), text), ShapeErrors.expected(name(), shape, fault.reason()));
        }
        return value;
    }

    private long[] text(ValueShape.Text text) {
        long limit = SaturatingMath.plus(Math.max(0, text.length().high()), SLACK);
        if (text.isLine()) {
            boolean present = (!skipBlankLines || tokens.hasToken()) && tokens.nextLine(limit);
            if (!present && linesMayBeMissing && text.length().contains(0)) {
                return new long[0];
            }
            found(present, text);
        } else if (text.length().high() == 0) {
            return new long[0];
        } else {
            found(tokens.nextToken(limit), text);
        }
        long[] word = tokens.text();
        if (!text.admits(word)) {
            int stranger = text.alphabet().firstOutside(word);
            if (stranger >= 0) {
                int column = Values.text(Arrays.copyOf(word, stranger)).length();
                outOfBounds(tokens.place(tokens.last(), column, 1), fault(text, word));
            } else if (word.length <= limit) {
                outOfBounds(tokens.place(tokens.last()), fault(text, word));
            }
            if (word.length > limit) {
                throw unreadable(text, "found a longer one");
            }
        }
        return word;
    }

    private void found(boolean present, ValueShape shape) {
        if (!present) {
            throw Mistake.inInput(tokens.placeOfEnd(), ShapeErrors.expected(name(), shape, "the input ends here"));
        }
        if (start != null) {
            start.set(tokens.last());
            start = null;
        }
        if (trail != null) {
            trail.add(tokens.last());
            trail = null;
        }
    }

    private void descend() {
        if (depth == path.length) {
            path = Arrays.copyOf(path, 2 * depth);
        }
        depth++;
    }

    private String name() {
        StringBuilder whole = new StringBuilder(readingCount ? "the length of " : "").append(name);
        for (int i = 0; i < depth; i++) {
            whole.append('[').append(path[i]).append(']');
        }
        return whole.toString();
    }

    private String fault(ValueShape shape, Object value) {
        return Objects.requireNonNull(ShapeErrors.of(name(), shape, value));
    }

    private Mistake unreadable(ValueShape shape, String instead) {
        return mistake(tokens.place(tokens.last()), ShapeErrors.expected(name(), shape, instead));
    }

    private void outOfBounds(SourceLocation place, String reason) {
        if (!deferring) {
            throw mistake(place, reason);
        }
        if (deferred == null) {
            deferred = mistake(place, reason);
        }
    }

    private static Mistake mistake(SourceLocation place, String reason) {
        Mistake mistake = Mistake.inInput(place, reason);
        boolean garbled =
                place.lineText().indexOf('\0') >= 0 || place.lineText().indexOf('\uFFFD') >= 0;
        return garbled ? mistake.withNote("This is not UTF-8 text; save the file as UTF-8.") : mistake;
    }
}
