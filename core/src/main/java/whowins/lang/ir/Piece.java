package whowins.lang.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The values of the variables that play changes, in a fixed order. A position is one piece, or under {@code parts} one
 * for each part, and a solver knows a piece by its key. Immutable, and compared by content.
 *
 * @param values in the form of a nested tuple of {@link Values}; not a copy, so nobody may write to it
 */
@SuppressWarnings("ArrayRecordComponent") // equals and hashCode go by content.
public record Piece(Object[] values) implements Comparable<Piece> {
    public static Piece of(Object... values) {
        return new Piece(values);
    }

    public Object get(int index) {
        return values[index];
    }

    public int size() {
        return values.length;
    }

    @Override
    public int compareTo(Piece other) {
        return Values.compare(values, other.values);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Piece that && Arrays.deepEquals(values, that.values);
    }

    /** Mixes by multiplication, as the usual factor of 31 makes small tuples of small ints collide. */
    @Override
    public int hashCode() {
        int mixed = 0;
        for (Object value : values) {
            int own = value instanceof Long number ? number.hashCode() : Arrays.deepHashCode(new Object[] {value});
            mixed = (mixed + own) * 0x9E3779B1;
        }
        return mixed;
    }

    @Override
    public String toString() {
        return Arrays.deepToString(values);
    }
}
