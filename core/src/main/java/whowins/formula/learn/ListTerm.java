package whowins.formula.learn;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import whowins.formula.learn.Phrase.Level;
import whowins.lang.ir.Values;

/** A list of ints, with its value in each example, and the lists that can be made of it. */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
record ListTerm(Phrase phrase, int cost, long[][] rows) {
    /** How often each value occurs, in ascending order of the values. */
    static long[] multiplicities(long[] values) {
        Map<Long, Long> counts = new TreeMap<>();
        for (long value : values) {
            counts.merge(value, 1L, Long::sum);
        }
        return counts.values().stream().mapToLong(Long::longValue).toArray();
    }

    /** The list of {@code count} values, by index. */
    static long[] tabulate(int count, IntToLongFunction element) {
        long[] values = new long[Math.max(0, count)];
        for (int i = 0; i < count; i++) {
            values[i] = element.applyAsLong(i);
        }
        return values;
    }

    ListTerm derive(String template, int more, UnaryOperator<long[]> function) {
        long[][] derived = new long[rows.length][];
        Arrays.setAll(derived, row -> function.apply(rows[row]));
        Level level = template.startsWith("[") && template.endsWith("]") ? Level.COMPREHENSION : Level.ATOM;
        return new ListTerm(Phrase.of(level, template, phrase), cost + more, derived);
    }

    ListTerm map(String element, int more, LongUnaryOperator function) {
        return derive(
                "[" + element + " for _x in @0]", more, xs -> tabulate(xs.length, i -> function.applyAsLong(xs[i])));
    }

    ListTerm filter(String condition, int more, LongPredicate holds) {
        return derive(
                "[_x for _x in @0 if " + condition + "]",
                more,
                xs -> Arrays.stream(xs).filter(holds).toArray());
    }

    /** Maps each element with an int, {@code _y}, that is computed once. Null where that is undefined. */
    @Nullable
    ListTerm map(String element, IntTerm other, int more, LongBinaryOperator function) {
        long[][] mapped = new long[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            long[] xs = rows[row];
            long y = other.values()[row];
            mapped[row] = tabulate(xs.length, i -> function.applyAsLong(xs[i], y));
            for (long value : mapped[row]) {
                if (value == IntTerm.UNDEFINED) {
                    return null;
                }
            }
        }
        String template = other.phrase().text().contains("(")
                ? "[" + element + " for _y in [@1] for _x in @0]"
                : "[" + element.replace("_y", "!1") + " for _x in @0]";
        return new ListTerm(Phrase.of(Level.COMPREHENSION, template, phrase, other.phrase()), cost + more, mapped);
    }

    ListTerm sorted(int more) {
        return derive("sorted(~0)", more, xs -> (long[]) Values.sorted(xs));
    }

    ListTerm reversed(int more) {
        return derive("reverse(~0)", more, xs -> tabulate(xs.length, i -> xs[xs.length - 1 - i]));
    }

    /** Every other element, from this index. */
    ListTerm alternate(int start, int more) {
        String template = phrase.arguments().isEmpty()
                ? "[@0[_i] for _i in indices(@0) if _i % 2 == " + start + "]"
                : "[_x for _y in [@0] for (_i, _x) in zip(indices(_y), _y) if _i % 2 == " + start + "]";
        return derive(template, more, xs -> tabulate((xs.length + 1 - start) / 2, i -> xs[2 * i + start]));
    }

    /** The steps between neighbours, less {@code width}, with the first step taken from {@code origin}. */
    ListTerm gaps(long origin, long width, int more) {
        String step = width == 0 ? "_x - _y" : "_x - _y - " + width;
        return derive(
                "[" + step + " for (_y, _x) in zip([" + origin + "] + [_x for _x in @0], @0)]",
                more,
                xs -> tabulate(xs.length, i -> xs[i] - (i == 0 ? origin : xs[i - 1]) - width));
    }

    IntTerm reduce(String template, int more, ToLongFunction<long[]> function) {
        return new IntTerm(
                Phrase.atom(template, phrase),
                cost + more,
                tabulate(rows.length, row -> function.applyAsLong(rows[row])));
    }

    int shortest() {
        return Arrays.stream(rows).mapToInt(row -> row.length).min().orElse(0);
    }
}
