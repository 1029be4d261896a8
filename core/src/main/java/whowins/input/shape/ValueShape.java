package whowins.input.shape;

import java.util.Arrays;
import java.util.List;
import whowins.base.SaturatingMath;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/** An input type with its bounds worked out, for one case. */
public sealed interface ValueShape {
    /** Whether a value of the right type is within the bounds. */
    boolean admits(Object value);

    /** Whether a value is admitted, and would be read back as it is written. */
    default boolean canHold(Object value) {
        if (this instanceof Text text) {
            return admits(value) && text.isWritable((long[]) value);
        }
        boolean holds = admits(value);
        if (value instanceof Object[] nested && !(this instanceof Tree)) {
            for (int i = 0; holds && i < nested.length; i++) {
                holds = at(i).canHold(nested[i]);
            }
        }
        return holds;
    }

    /** The shape of the element at an index of a list, bag or tuple. */
    default ValueShape at(int index) {
        return this instanceof Tuple tuple ? tuple.elements().get(index) : ((Sequence) this).element();
    }

    /** The size of an admitted value, as the language defines it; {@link Long#MAX_VALUE} where that is more. */
    long size(Object value);

    record Int(long low, long high) implements ValueShape {
        public boolean isEmpty() {
            return low > high;
        }

        public long nearestZero() {
            return Math.max(low, Math.min(high, 0));
        }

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
        public boolean admits(Object value) {
            for (int i = 0; i < elements.size(); i++) {
                if (!elements.get(i).admits(Values.element(value, i))) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public long size(Object value) {
            long size = 0;
            for (int i = 0; i < elements.size(); i++) {
                size = SaturatingMath.plus(size, elements.get(i).size(Values.element(value, i)));
            }
            return size;
        }
    }

    /** A list or a bag. It is counted when its length stands in the input before it. */
    record Sequence(Int length, boolean counted, ValueShape element, Type type) implements ValueShape {
        public boolean isBag() {
            return type instanceof Type.BagOf;
        }

        @Override
        public boolean admits(Object value) {
            int count = Values.length(value);
            for (int i = 0; i < count; i++) {
                if (!element.admits(Values.element(value, i))) {
                    return false;
                }
            }
            return length.contains(count);
        }

        @Override
        public long size(Object value) {
            long size = Values.length(value);
            for (int i = 0; i < Values.length(value); i++) {
                size = SaturatingMath.plus(size, element.size(Values.element(value, i)));
            }
            return size;
        }
    }

    /** A word or a line. */
    record Text(boolean isLine, Int length, Alphabet alphabet) implements ValueShape {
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
            return length.contains(word.length) && alphabet.firstStranger(word) < 0;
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

    record Tree(long vertices, Type type) implements ValueShape {
        /** What a tree is apart from having no cycle: a list of pairs of vertices. */
        public Sequence edges() {
            Int vertex = new Int(1, vertices);
            long count = Math.max(vertices, 0) - 1;
            return new Sequence(new Int(count, count), false, new Tuple(List.of(vertex, vertex), type.at(0)), type);
        }

        @Override
        public boolean admits(Object value) {
            return edges().admits(value) && firstCycle((Object[]) value) < 0;
        }

        @Override
        public long size(Object value) {
            return edges().size(value);
        }

        /** The index of the first edge that closes a cycle, or -1. The vertices must be within their bounds. */
        public static int firstCycle(Object[] edges) {
            UnionFind components = new UnionFind(edges.length + 1);
            for (int i = 0; i < edges.length; i++) {
                long[] edge = (long[]) edges[i];
                if (!components.join((int) edge[0], (int) edge[1])) {
                    return i;
                }
            }
            return -1;
        }
    }

    record Choice(List<String> words) implements ValueShape {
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
