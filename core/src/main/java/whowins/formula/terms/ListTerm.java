package whowins.formula.terms;

import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.LongBinaryOperator;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import whowins.formula.terms.Phrase.Level;

/** An expression for a list of ints, with its value in each example. Each operation takes O(all their elements). */
public final class ListTerm {
    private static final long MIX = 0x9E3779B97F4A7C15L;

    public final Phrase phrase;
    public final int cost;
    public final long[][] rows;
    public final long least;
    public final long greatest;
    public final int longest;
    final int shortest;
    final long elements;

    /** Equal for two terms whose lists are equally long in every example. */
    final long shape;

    final long fingerprint;

    ListTerm(Phrase phrase, int cost, long[][] rows) {
        this.phrase = phrase;
        this.cost = cost;
        this.rows = rows;
        long low = Long.MAX_VALUE;
        long high = Long.MIN_VALUE;
        int fewest = Integer.MAX_VALUE;
        int most = 0;
        long total = 0;
        long lengths = 0;
        long hash = 0;
        for (long[] row : rows) {
            fewest = Math.min(fewest, row.length);
            most = Math.max(most, row.length);
            total += row.length;
            lengths = (lengths + row.length + 1) * MIX;
            for (long value : row) {
                low = Math.min(low, value);
                high = Math.max(high, value);
                hash = Long.rotateLeft((hash + value + 1) * MIX, 29);
            }
        }
        least = low;
        greatest = high;
        shortest = fewest;
        longest = most;
        elements = total;
        shape = lengths;
        fingerprint = hash ^ lengths;
    }

    /** Whether every element is 0 or 1. */
    boolean isMarks() {
        return least >= 0 && greatest <= 1;
    }

    ListTerm derive(Phrase words, int newCost, UnaryOperator<long[]> function) {
        return byRow(words, newCost, row -> function.apply(rows[row]));
    }

    /** @param element reads {@link Phrase#X}, as the function reads its first argument; the second is the row's parameter */
    ListTerm map(Phrase element, int newCost, LongBinaryOperator function, long[] parameters) {
        return byRow(Phrase.of(Level.COMPREHENSION, "[@1 for _x in !0]", phrase, element), newCost, row -> {
            long[] mapped = new long[rows[row].length];
            for (int i = 0; i < mapped.length; i++) {
                mapped[i] = function.applyAsLong(rows[row][i], parameters[row]);
            }
            return mapped;
        });
    }

    /** Keeps the elements for which the test is not 0. */
    ListTerm filter(Phrase condition, int newCost, LongBinaryOperator test, long[] parameters) {
        return byRow(Phrase.of(Level.COMPREHENSION, "[_x for _x in !0 if @1]", phrase, condition), newCost, row -> {
            long[] kept = new long[rows[row].length];
            int count = 0;
            for (long value : rows[row]) {
                kept[count] = value;
                count += test.applyAsLong(value, parameters[row]) != 0 ? 1 : 0;
            }
            return count == kept.length ? rows[row] : Arrays.copyOf(kept, count);
        });
    }

    /** The element at an index, which costs no more than the list; null unless every example has one there. */
    @Nullable
    IntTerm at(IntTerm index) {
        long[] places = index.values();
        for (int row = 0; row < rows.length; row++) {
            if (places[row] < 0 || places[row] >= rows[row].length) {
                return null;
            }
        }
        return new IntTerm(
                Phrase.atom("!0[@1]", phrase, index.phrase()),
                cost,
                IntTerm.tabulate(rows.length, row -> rows[row][(int) places[row]]));
    }

    /** The elements before the place that an int gives, or those from it on. */
    ListTerm cut(String template, IntTerm place, int newCost, boolean keepsFront) {
        return byRow(Phrase.atom(template, phrase, place.phrase()), newCost, row -> {
            int at = (int) Math.max(0, Math.min(place.values()[row], rows[row].length));
            return Arrays.copyOfRange(rows[row], keepsFront ? 0 : at, keepsFront ? at : rows[row].length);
        });
    }

    /** @param other of the same {@link #shape} */
    ListTerm combine(Phrase words, int newCost, ListTerm other, BinaryOperator<long[]> function) {
        return byRow(words, newCost, row -> function.apply(rows[row], other.rows[row]));
    }

    IntTerm reduce(Phrase words, int newCost, ToLongFunction<long[]> function) {
        long[] values = new long[rows.length];
        for (int row = 0; row < values.length; row++) {
            values[row] = function.applyAsLong(rows[row]);
        }
        return new IntTerm(words, newCost, values);
    }

    private ListTerm byRow(Phrase words, int newCost, IntFunction<long[]> function) {
        long[][] derived = new long[rows.length][];
        for (int row = 0; row < derived.length; row++) {
            derived[row] = function.apply(row);
        }
        return new ListTerm(words, newCost, derived);
    }
}
