package whowins.lang.ir;

import java.math.BigInteger;
import java.util.Arrays;
import org.apache.commons.numbers.fraction.BigFraction;

/** Serialises values into a row of 64-bit words, which a {@link WordReader} reads back. Saved tables depend on this form. */
public final class WordWriter {
    private long[] words = new long[8];
    private int size;

    public WordWriter word(long word) {
        if (size == words.length) {
            words = Arrays.copyOf(words, 2 * size);
        }
        words[size++] = word;
        return this;
    }

    public WordWriter flag(boolean flag) {
        return word(flag ? 1 : 0);
    }

    /** A value of play: a scalar, or a list, bag or tuple as its length and then its elements. */
    public WordWriter value(Object value) {
        if (value instanceof Long scalar) {
            return word(scalar);
        }
        word(Values.length(value));
        for (int i = 0; i < Values.length(value); i++) {
            value(Values.element(value, i));
        }
        return this;
    }

    public WordWriter piece(Piece piece) {
        for (Object value : piece.values()) {
            value(value);
        }
        return this;
    }

    /** In two's complement, after its length, with the low words first. */
    public WordWriter integer(BigInteger number) {
        int length = number.bitLength() / Long.SIZE + 1;
        word(length);
        for (int i = 0; i < length; i++) {
            word(number.shiftRight(i * Long.SIZE).longValue());
        }
        return this;
    }

    public WordWriter fraction(BigFraction fraction) {
        return integer(fraction.getNumerator()).integer(fraction.getDenominator());
    }

    public long[] toArray() {
        return Arrays.copyOf(words, size);
    }
}
