package whowins.input.shape;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Phrases;
import whowins.base.SaturatingMath;
import whowins.lang.ir.StructureKind;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/**
 * An input type with its bounds evaluated for one case. {@link #admits} and {@link #size} take O(the value's size in
 * memory).
 */
public sealed interface ValueShape {
    /** Which record this is. A switch expression on it has no default, so javac finds each one that a new kind needs. */
    enum Kind {
        INT,
        TUPLE,
        SEQUENCE,
        TEXT,
        STRUCTURE,
        CHOICE
    }

    Kind kind();

    /** For messages, as in {@code an integer from 1 to 5}. */
    String describe();

    /** Whether a value of the right type is within the bounds. */
    boolean admits(Object value);

    /** Whether a value is admitted, and would be read back as it is written. */
    default boolean canHold(Object value) {
        return admits(value)
                && switch (kind()) {
                    case INT, CHOICE -> true;
                    case STRUCTURE ->
                        ((Structure) this).label() == null
                                || ((Structure) this).list().canHold(value);
                    case TEXT -> ((Text) this).isWritable((long[]) value);
                    case TUPLE, SEQUENCE ->
                        !(value instanceof Object[] nested)
                                || IntStream.range(0, nested.length).allMatch(i -> at(i).canHold(nested[i]));
                };
    }

    /** The shape of the element at an index of a list, bag or tuple. */
    default ValueShape at(int index) {
        return this instanceof Tuple tuple ? tuple.elements().get(index) : ((Sequence) this).element();
    }

    /** The size of an admitted value, as the language defines it; {@link Long#MAX_VALUE} where that is more. */
    long size(Object value);

    private static boolean admitsElements(ValueShape whole, Object value) {
        for (int i = 0; i < Values.length(value); i++) {
            if (!whole.at(i).admits(Values.element(value, i))) {
                return false;
            }
        }
        return true;
    }

    private static long sizeOfElements(ValueShape whole, Object value) {
        long size = 0;
        for (int i = 0; i < Values.length(value); i++) {
            size = SaturatingMath.plus(size, whole.at(i).size(Values.element(value, i)));
        }
        return size;
    }

    record Int(long low, long high) implements ValueShape {
        @Override
        public Kind kind() {
            return Kind.INT;
        }

        @Override
        public String describe() {
            return low == high ? "the integer " + low : "an integer from " + low + " to " + high;
        }

        /** As a length, as in {@code 1 to 5 letters}. */
        private String amount(String noun) {
            return (low >= high ? "" : Phrases.number(low) + " to ") + Phrases.count(high, noun);
        }

        public boolean isEmpty() {
            return low > high;
        }

        public long nearest(long number) {
            return Math.max(low, Math.min(high, number));
        }

        public long nearestZero() {
            return nearest(0);
        }

        /** The end that is farther from 0. */
        public long farthest() {
            return SaturatingMath.of(low) > SaturatingMath.of(high) ? low : high;
        }

        /** How far the range goes from its number nearest 0. */
        public long reach() {
            return isEmpty() ? 0 : SaturatingMath.of(farthest() - nearestZero());
        }

        /** The part of this range within a distance of its number nearest 0. */
        public Int within(long distance) {
            long centre = nearestZero();
            return isEmpty()
                    ? this
                    : new Int(
                            SaturatingMath.of(centre - low) > distance ? centre - distance : low,
                            high - centre > distance ? centre + distance : high);
        }

        public boolean contains(long number) {
            return number >= low && number <= high;
        }

        @Override
        public boolean admits(Object value) {
            return contains((Long) value);
        }

        @Override
        public long size(Object value) {
            return SaturatingMath.of((Long) value);
        }
    }

    record Tuple(List<ValueShape> elements, Type type) implements ValueShape {
        @Override
        public Kind kind() {
            return Kind.TUPLE;
        }

        @Override
        public String describe() {
            return "a tuple of " + Phrases.count(elements.size(), "value");
        }

        @Override
        public boolean admits(Object value) {
            return admitsElements(this, value);
        }

        @Override
        public long size(Object value) {
            return sizeOfElements(this, value);
        }
    }

    /** A list or a bag. It is counted when its length stands in the input before it. */
    record Sequence(Int length, boolean counted, ValueShape element, Type type) implements ValueShape {
        @Override
        public Kind kind() {
            return Kind.SEQUENCE;
        }

        @Override
        public String describe() {
            return (isBag() ? "a bag of " : "a list of ") + length.amount("value");
        }

        public boolean isBag() {
            return type instanceof Type.BagOf;
        }

        @Override
        public boolean admits(Object value) {
            return length.contains(Values.length(value)) && admitsElements(this, value);
        }

        @Override
        public long size(Object value) {
            return SaturatingMath.plus(Values.length(value), sizeOfElements(this, value));
        }
    }

    /** A word or a line. */
    record Text(boolean isLine, Int length, Alphabet alphabet) implements ValueShape {
        @Override
        public Kind kind() {
            return Kind.TEXT;
        }

        @Override
        public String describe() {
            return (isLine ? "a line of " : "a word of ") + length.amount("letter") + " from " + alphabet;
        }

        /** The texts that can be written, as lists of indices into the alphabet. No token is empty. */
        public Sequence indices() {
            Int lengths = isLine || length.high() == 0 ? length : new Int(Math.max(1, length.low()), length.high());
            return new Sequence(lengths, false, new Int(0, alphabet.size() - 1), new Type.ListOf(Type.INT));
        }

        public long[] indicesOf(long[] word) {
            long[] indices = new long[word.length];
            Arrays.setAll(indices, i -> alphabet.indexOf(word[i]));
            return indices;
        }

        public long[] spell(long[] indices) {
            long[] word = new long[indices.length];
            Arrays.setAll(word, i -> alphabet.letter((int) indices[i]));
            return word;
        }

        /** Whether reading gives the text back: a blank ends a token, and a line is trimmed. */
        public boolean isWritable(long[] word) {
            for (int i = 0; i < word.length; i++) {
                boolean inside = isLine && i > 0 && i < word.length - 1;
                if (inside ? Alphabet.isLineEnd(word[i]) : Alphabet.isBlank(word[i])) {
                    return false;
                }
            }
            return isLine || word.length > 0 || length.high() == 0;
        }

        @Override
        public boolean admits(Object value) {
            long[] word = (long[]) value;
            return length.contains(word.length) && alphabet.firstOutside(word) < 0;
        }

        @Override
        public long size(Object value) {
            long size = 0;
            for (long letter : (long[]) value) {
                size += 1 + alphabet.indexOf(letter);
            }
            return size;
        }
    }

    /**
     * A permutation, a tree or a graph on the vertices from 1.
     *
     * @param length of the list
     * @param label the shape of an edge's third value
     */
    record Structure(
            StructureKind form,
            long vertices,
            long length,
            @Nullable ValueShape label,
            Type type) implements ValueShape {
        /** The length follows from the vertices, unless the kind counts its edges. */
        public static Structure of(
                StructureKind form, long vertices, long edges, @Nullable ValueShape label, Type type) {
            long length = form.countsEdges()
                    ? edges
                    : form == StructureKind.PERMUTATION ? vertices : Math.max(vertices, 0) - 1;
            return new Structure(form, vertices, length, label, type);
        }

        @Override
        public Kind kind() {
            return Kind.STRUCTURE;
        }

        @Override
        public String describe() {
            String on = " on the vertices 1 to " + vertices;
            return switch (form) {
                case PERMUTATION -> "a permutation of 1 to " + vertices;
                case PARENTS -> "the parents in a tree" + on;
                case TREE -> "a tree" + on;
                case GRAPH, DIGRAPH, DAG -> "a " + form.word() + " of " + Phrases.count(length, "edge") + on;
            };
        }

        /** The shape without the rule on the whole: a list of vertices, or of edges. */
        public Sequence list() {
            Int vertex = new Int(1, vertices);
            ValueShape element = form.hasEdges()
                    ? new Tuple(label == null ? List.of(vertex, vertex) : List.of(vertex, vertex, label), type.at(0))
                    : vertex;
            return new Sequence(new Int(length, length), false, element, type);
        }

        /** Whether the vertices have room for a list of this length. */
        public boolean isPossible() {
            return length >= 0 && (!form.countsEdges() || length <= Edges.most(form, vertices));
        }

        @Override
        public boolean admits(Object value) {
            return list().admits(value) && StructureFault.first(this, value) == null;
        }

        @Override
        public long size(Object value) {
            return list().size(value);
        }
    }

    record Choice(List<String> words) implements ValueShape {
        @Override
        public Kind kind() {
            return Kind.CHOICE;
        }

        @Override
        public String describe() {
            return "one of \"" + Phrases.printable(String.join("\", \"", words)) + '"';
        }

        @Override
        public boolean admits(Object value) {
            return size(value) >= 0;
        }

        @Override
        public long size(Object value) {
            return words.indexOf(Values.text((long[]) value));
        }
    }
}
