package whowins.lang.ir;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** Reads what a {@link WordWriter} wrote, in the same order. */
public final class WordReader {
    private final long[] words;
    private int next;

    public WordReader(long[] words) {
        this.words = words;
    }

    public long word() {
        return words[next++];
    }

    public int count() {
        return Math.toIntExact(word());
    }

    public boolean flag() {
        return word() != 0;
    }

    public Object value(Type type) {
        if (type.isScalar()) {
            return word();
        }
        int length = count();
        if (type.isFlat()) {
            next += length;
            return Arrays.copyOfRange(words, next - length, next);
        }
        Object[] nested = new Object[length];
        Arrays.setAll(nested, i -> value(type.at(i)));
        return nested;
    }

    public Piece piece(List<Variable> state) {
        Object[] values = new Object[state.size()];
        Arrays.setAll(values, i -> value(state.get(i).type()));
        return new Piece(values);
    }

    public BigInteger integer() {
        int length = count();
        ByteBuffer bytes = ByteBuffer.allocate(length * Long.BYTES);
        for (int i = length - 1; i >= 0; i--) {
            bytes.putLong(i * Long.BYTES, word());
        }
        return new BigInteger(bytes.array());
    }

    public BigFraction fraction() {
        return BigFraction.of(integer(), integer());
    }
}
