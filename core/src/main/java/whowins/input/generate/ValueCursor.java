package whowins.input.generate;

import java.util.List;
import whowins.base.SaturatingMath;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Values;

/** Steps through the values of one shape that have one size, and that can be written down. */
abstract class ValueCursor {
    /** No value is smaller. Where there is no value at all, this is more than {@link #most}. */
    abstract long least();

    /** No value is larger. */
    abstract long most();

    /** Goes to the first value of this size, which is between the least and the most; false if there is none. */
    abstract boolean start(long size);

    /** Goes to the next value of the same size; false if there is none. */
    abstract boolean advance();

    abstract Object value();

    final boolean isEmpty() {
        return least() > most();
    }

    /** @param tick runs at each step of the search */
    static ValueCursor of(ValueShape shape, Runnable tick) {
        if (shape instanceof ValueShape.Int range) {
            return new OfInt(range);
        } else if (shape instanceof ValueShape.Tuple tuple) {
            return new TupleCursor(tuple, tick);
        } else if (shape instanceof ValueShape.Sequence list) {
            return new SequenceCursor(list, tick);
        } else if (shape instanceof ValueShape.Text text) {
            return new OfText(text, tick);
        } else if (shape instanceof ValueShape.Tree tree) {
            return new TreeCursor(tree, tick);
        }
        return new OfChoice(((ValueShape.Choice) shape).words());
    }

    /** The positive number of a size, then the negative one. */
    private static final class OfInt extends ValueCursor {
        private final ValueShape.Int range;
        private long number;

        OfInt(ValueShape.Int range) {
            this.range = range;
        }

        @Override
        long least() {
            return SaturatingMath.of(range.nearestZero());
        }

        @Override
        long most() {
            return range.isEmpty() ? -1 : Math.max(SaturatingMath.of(range.low()), SaturatingMath.of(range.high()));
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
        }

        @Override
        long least() {
            return 0;
        }

        @Override
        long most() {
            return words.size() - 1L;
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
        }

        @Override
        long least() {
            return indices.least();
        }

        @Override
        long most() {
            return indices.most();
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
