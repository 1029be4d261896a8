package whowins.input.generate;

import java.util.List;
import whowins.base.SaturatingMath;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Values;

/** Enumerates the values of a shape that have a given size, leaving out those that would not read back as written. */
abstract class ValueCursor {
    /** Bounds on the size of a value, which the constructor sets. Where there is no value at all, least > most. */
    long least;

    long most;

    /** Goes to the first value of this size, which is between the least and the most; false if there is none. */
    abstract boolean start(long size);

    /** Goes to the next value of the same size; false if there is none. */
    abstract boolean advance();

    abstract Object value();

    final boolean isEmpty() {
        return least > most;
    }

    /** @param tick runs at each step of the search */
    static ValueCursor of(ValueShape shape, Runnable tick) {
        return switch (shape.kind()) {
            case INT -> new OfInt((ValueShape.Int) shape);
            case TUPLE -> new TupleCursor((ValueShape.Tuple) shape, tick);
            case SEQUENCE -> new SequenceCursor((ValueShape.Sequence) shape, tick);
            case TEXT -> new OfText((ValueShape.Text) shape, tick);
            case STRUCTURE -> of((ValueShape.Structure) shape, tick);
            case CHOICE -> new OfChoice(((ValueShape.Choice) shape).words());
        };
    }

    private static ValueCursor of(ValueShape.Structure shape, Runnable tick) {
        return switch (shape.form()) {
            case PERMUTATION -> new PermutationCursor(shape.vertices(), tick);
            case PARENTS -> new ParentsCursor(shape, tick);
            case TREE -> new EdgeListCursor(shape, new TreeCursor(shape.vertices(), tick), tick);
            case GRAPH, DIGRAPH, DAG -> new EdgeListCursor(shape, new EdgeSetCursor(shape, tick), tick);
        };
    }

    /** The positive number of a size, then the negative one. */
    private static final class OfInt extends ValueCursor {
        private final ValueShape.Int range;
        private long number;

        OfInt(ValueShape.Int range) {
            this.range = range;
            least = SaturatingMath.of(range.nearestZero());
            most = range.isEmpty() ? -1 : SaturatingMath.of(range.farthest());
        }

        @Override
        boolean start(long size) {
            number = size;
            return range.contains(number) || advance();
        }

        @Override
        boolean advance() {
            number = -number;
            return number < 0 && range.contains(number);
        }

        @Override
        Object value() {
            return number;
        }
    }

    private static final class OfChoice extends ValueCursor {
        private final List<String> words;
        private int index;

        OfChoice(List<String> words) {
            this.words = words;
            most = words.size() - 1L;
        }

        @Override
        boolean start(long size) {
            index = (int) size;
            return words.indexOf(words.get(index)) == index;
        }

        @Override
        boolean advance() {
            return false;
        }

        @Override
        Object value() {
            return Values.word(words.get(index));
        }
    }

    /** A word is a list of indices into its alphabet, and has that list's size. */
    private static final class OfText extends ValueCursor {
        private final ValueShape.Text text;
        private final ValueCursor indices;
        private long[] word = {};

        OfText(ValueShape.Text text, Runnable tick) {
            this.text = text;
            indices = new SequenceCursor(text.indices(), tick);
            least = indices.least;
            most = indices.most;
        }

        @Override
        boolean start(long size) {
            return indices.start(size) && (spell() || advance());
        }

        @Override
        boolean advance() {
            while (indices.advance()) {
                if (spell()) {
                    return true;
                }
            }
            return false;
        }

        @Override
        Object value() {
            return word;
        }

        private boolean spell() {
            long[] chosen = (long[]) indices.value();
            word = text.spell(chosen);
            for (int i = 0; i < word.length; i++) {
                if (text.alphabet().indexOf(word[i]) != chosen[i]) {
                    return false;
                }
            }
            return text.isWritable(word);
        }
    }
}
