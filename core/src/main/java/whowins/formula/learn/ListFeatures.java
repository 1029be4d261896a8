package whowins.formula.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import whowins.compile.runtime.NumberTheory;
import whowins.formula.learn.Phrase.Level;
import whowins.lang.ir.Values;

/** What a person would look at in a list of ints. */
final class ListFeatures {
    private static final long NONE = IntTerm.UNDEFINED;
    /** Stands for an element that a short list lacks. */
    private static final long BEYOND = 1_000_000_000_000_000_000L;

    private static final int MOST_PARAMETERS = 3;

    private final List<IntTerm> found;

    ListFeatures(List<IntTerm> found) {
        this.found = found;
    }

    /** @param parameters the ints that stand beside the list */
    void describe(ListTerm list, boolean isSorted, List<IntTerm> parameters) {
        summarise(list);
        ListTerm sorted = isSorted ? list : list.sorted(1);
        ends(list);
        byPlace(list);
        if (!isSorted) {
            byPlace(sorted);
            firstPlaces(list);
            steps(list);
            oddPlaces(list);
        }
        hook(sorted);
        binaryColumns(list);
        secondElements(sorted);
        byFrequency(list);
        byElement(list);
        for (IntTerm parameter : withSums(parameters)) {
            byParameter(list, parameter, parameters);
        }
        for (IntTerm index : parameters) {
            addElement(list, index, 0);
            addElement(list, index, 1);
        }
    }

    /** The plainest features. */
    void summarise(ListTerm list) {
        found.add(list.reduce("len(@0)", 1, xs -> xs.length));
        fold(list);
        found.add(list.reduce("gcd(~0)", 1, xs -> reduce(xs, (a, b) -> NumberTheory.gcd(a, b))));
        found.add(list.reduce("mex(~0)", 2, ListFeatures::mex));
    }

    void fold(ListTerm list) {
        totals(list);
        found.add(least(list));
        found.add(greatest(list));
    }

    void totals(ListTerm list) {
        found.add(sum(list));
        found.add(xor(list));
    }

    static IntTerm sum(ListTerm list) {
        return list.reduce("sum(~0)", 1, xs -> reduce(xs, Long::sum));
    }

    /** The sum over the first half, less that over the second. */
    static IntTerm balance(ListTerm list) {
        return list.reduce(
                "sum(_y[_i] - _y[len(_y) - 1 - _i] for _y in [@0] for _i in 0..len(_y) / 2 - 1)",
                3,
                xs -> reduce(ListTerm.tabulate(xs.length / 2, i -> xs[i] - xs[xs.length - 1 - i]), Long::sum));
    }

    void ends(ListTerm list) {
        if (list.shortest() > 0) {
            found.add(list.reduce("!0[0]", 1, xs -> xs[0]));
            found.add(list.reduce("last(~0)", 1, xs -> xs[xs.length - 1]));
        }
    }

    private void byPlace(ListTerm list) {
        alternates(list, 1);
        found.add(balance(list));
        found.add(list.reduce(
                "sum(_x * _i for _y in [@0] for (_i, _x) in zip(indices(_y), _y))",
                3,
                xs -> reduce(ListTerm.tabulate(xs.length, i -> xs[i] * i), Long::sum)));
        for (ListTerm from : List.of(list, list.reversed(0))) {
            found.add(from.reduce(
                    "sum(_x if _i % 2 == 0 else -_x for _y in [@0] for (_i, _x) in zip(indices(_y), _y))",
                    2, xs -> reduce(ListTerm.tabulate(xs.length, i -> i % 2 == 0 ? xs[i] : -xs[i]), Long::sum)));
        }
        for (ListTerm gaps : List.of(list.gaps(0, 0, 2), list.gaps(0, 1, 2), list.gaps(-1, 1, 2))) {
            fold(gaps);
            alternates(gaps, 0);
        }
    }

    private void alternates(ListTerm list, int cost) {
        for (ListTerm from : List.of(list, list.reversed(0))) {
            for (int start = 0; start < 2; start++) {
                totals(from.alternate(start, cost));
                found.add(greatest(from.alternate(start, cost + 1)));
                found.add(least(from.alternate(start, cost + 1)));
            }
        }
    }

    /** How far neighbours lie apart. */
    private void steps(ListTerm list) {
        ListTerm steps = list.derive(
                "[abs(_x - _y) for (_x, _y) in zip(@0, !0[1..])]",
                2,
                xs -> ListTerm.tabulate(xs.length - 1, i -> Math.abs(xs[i] - xs[i + 1])));
        fold(steps);
        found.add(steps.reduce("last([0] + @0)", 1, xs -> xs.length == 0 ? 0 : xs[xs.length - 1]));
        found.add(steps.reduce("(@0 + [0])[0]", 1, xs -> xs.length == 0 ? 0 : xs[0]));
    }

    /** Where the list counts the counters on each square, two on one square often cancel. */
    private void oddPlaces(ListTerm list) {
        ListTerm places = list.derive(
                "[_i for _i in indices(@0) if !0[_i] % 2 == 1]",
                2,
                xs -> LongStream.range(0, xs.length)
                        .filter(i -> (xs[(int) i] & 1) == 1)
                        .toArray());
        totals(places);
        totals(places.map("_x + 1", 0, x -> x + 1));
    }

    /** Of the list drawn as a Young diagram: the side of its largest square, and what lies beyond that square's corner. */
    private void hook(ListTerm sorted) {
        String side = "len([_i for _y in [reverse(@0)] for _i in indices(_y) if _y[_i] > _i])";
        ToLongFunction<long[]> square = xs -> IntStream.range(0, xs.length)
                .filter(i -> xs[xs.length - 1 - i] > i)
                .count();
        found.add(sorted.reduce(side, 3, square));
        found.add(sorted.reduce("sum(!0[len(@0) - _x] - _x for _x in [" + side + "])", 3, xs -> {
            int d = (int) square.applyAsLong(xs);
            return d == 0 ? NONE : xs[xs.length - d] - d;
        }));
        found.add(sorted.reduce("sum(len([_y for _y in @0 if _y >= _x]) - _x for _x in [" + side + "])", 3, xs -> {
            long d = square.applyAsLong(xs);
            return Arrays.stream(xs).filter(x -> x >= d).count() - d;
        }));
    }

    /** The xor counts each binary column by twos. This counts them by threes and fours. */
    private void binaryColumns(ListTerm list) {
        for (int modulus = 3; modulus <= 4; modulus++) {
            int m = modulus;
            found.add(list.reduce("max(sum(_x >> _i & 1 for _x in @0) % " + m + " for _i in 0..62)", m, xs -> {
                long most = 0;
                for (long bits = reduce(xs, (a, b) -> a | b); bits > 0; bits &= bits - 1) {
                    int column = Long.numberOfTrailingZeros(bits);
                    most = Math.max(most, reduce(xs, (sum, x) -> sum + (x >> column & 1)) % m);
                }
                return most;
            }));
        }
    }

    /** Where a forced opening ends, and where the least and the greatest stand. */
    private void firstPlaces(ListTerm list) {
        for (ListTerm from : List.of(list, list.reversed(1))) {
            found.add(run(from, "0", xs -> 0));
            found.add(run(from, "1", xs -> 1));
        }
        found.add(firstPlace(list, "min", xs -> Arrays.stream(xs).min().orElse(0)));
        found.add(firstPlace(list, "max", xs -> Arrays.stream(xs).max().orElse(0)));
    }

    /** How many elements at the start are this value. */
    static IntTerm run(ListTerm list, String value, ToLongFunction<long[]> wanted) {
        return list.reduce(
                "min(_i for _y in [@0] for _i in 0..len(_y) if _i == len(_y) or _y[_i] != " + value + ")",
                2,
                xs -> Arrays.stream(xs)
                        .takeWhile(x -> x == wanted.applyAsLong(xs))
                        .count());
    }

    private static IntTerm firstPlace(ListTerm list, String extreme, ToLongFunction<long[]> wanted) {
        return list.reduce("min(_i for _y in [" + extreme + "(~0)] for _i in indices(@0) if !0[_i] == _y)", 2, xs -> {
            long value = wanted.applyAsLong(xs);
            return xs.length == 0
                    ? NONE
                    : Arrays.stream(xs).takeWhile(x -> x != value).count();
        });
    }

    private void secondElements(ListTerm sorted) {
        found.add(sorted.reduce("(sorted(@0) + [1e18, 1e18])[1]", 2, xs -> xs.length < 2 ? BEYOND : xs[1]));
        found.add(sorted.reduce("(reverse(@0) + [0, 0])[1]", 2, xs -> xs.length < 2 ? 0 : xs[xs.length - 2]));
        found.add(sorted.reduce("!0[len(@0) / 2]", 3, xs -> xs.length == 0 ? NONE : xs[xs.length / 2]));
        found.add(sorted.reduce("!0[(len(@0) - 1) / 2]", 3, xs -> xs.length == 0 ? NONE : xs[(xs.length - 1) / 2]));
    }

    private void byFrequency(ListTerm list) {
        ListTerm distinct = list.derive(
                "distinct(~0)", 1, xs -> Arrays.stream(xs).distinct().sorted().toArray());
        found.add(distinct.reduce("len(@0)", 1, xs -> xs.length));
        totals(distinct);
        found.add(distinct.reduce(
                "mex([0] + @0)",
                1,
                xs -> mex(LongStream.concat(LongStream.of(0), Arrays.stream(xs)).toArray())));
        ListTerm counts = list.derive("[count(@0, _x) for _x in distinct(@0)]", 1, ListTerm::multiplicities);
        fold(counts);
        ends(counts);
        found.add(count(counts, "_x % 2 == 1", 0, x -> x % 2 == 1));
        found.add(count(counts, "_x == 1", 1, x -> x == 1));
        ListTerm unique = list.derive("[_x for _x in distinct(@0) if count(@0, _x) == 1]", 0, ListFeatures::unrepeated);
        secondElements(unique);
    }

    private void byElement(ListTerm list) {
        for (long small = 0; small <= 2; small++) {
            long value = small;
            found.add(list.reduce(
                    "count(@0, " + value + ")",
                    2,
                    xs -> Arrays.stream(xs).filter(x -> x == value).count()));
        }
        found.add(count(list, "_x > 1", 1, x -> x > 1));
        for (int modulus = 2; modulus <= 4; modulus++) {
            int m = modulus;
            for (int remainder = 0; remainder < m; remainder++) {
                int r = remainder;
                found.add(count(list, "_x % " + m + " == " + r, m / 4, x -> Math.floorMod(x, m) == r));
            }
            fold(list.map("_x % " + m, 2, x -> Math.floorMod(x, m)));
        }
        for (int parity = 0; parity < 2; parity++) {
            int r = parity;
            fold(list.filter("_x % 2 == " + r, 2, x -> (x & 1) == r));
        }
        totals(list.map("_x - 1", 2, x -> x - 1));
        totals(list.map("_x + 1", 2, x -> x + 1));
        totals(list.map("_x / 2", 2, x -> x >> 1));
        totals(list.map("bitlength(abs(_x))", 3, x -> NumberTheory.bitlength(Math.abs(x))));
        totals(list.map("popcount(abs(_x))", 3, x -> Long.bitCount(Math.abs(x))));
        totals(list.map("bitlength(_x & -_x)", 3, x -> NumberTheory.bitlength(x & -x)));
        totals(list.map("len(factors(max(_x, 1)))", 3, x -> NumberTheory.factors(Math.max(x, 1), 0).length));
        // Nim's own argument turns on the elements that hold the leading bit of the xor.
        ListTerm leading = list.map("1 if (_x ^ _y) < _x else 0", xor(list), 1, (x, y) -> (x ^ y) < x ? 1 : 0);
        found.add(sum(Objects.requireNonNull(leading)));
    }

    private void byParameter(ListTerm list, IntTerm parameter, List<IntTerm> bounds) {
        int cost = (parameter.cost() + 1) / 2;
        ListTerm remainders = list.map("_x % _y", parameter, cost, (x, y) -> y < 1 ? NONE : Math.floorMod(x, y));
        ListTerm quotients = list.map("_x / _y", parameter, cost, (x, y) -> y < 1 ? NONE : Math.floorDiv(x, y));
        if (remainders != null && quotients != null) {
            fold(remainders);
            totals(quotients);
            bounds.forEach(bound -> countReaching(remainders, bound, 0));
        }
        countReaching(list, parameter, cost);
    }

    private void countReaching(ListTerm list, IntTerm bound, int cost) {
        found.add(sum(Objects.requireNonNull(list.map("1 if _x >= _y else 0", bound, cost, (x, y) -> x >= y ? 1 : 0))));
    }

    /** The element at an index that is counted from {@code base}. */
    void addElement(ListTerm list, IntTerm index, int base) {
        long[] values = ListTerm.tabulate(list.rows().length, row -> {
            long at = index.values()[row] - base;
            return at < 0 || at >= list.rows()[row].length ? NONE : list.rows()[row][(int) at];
        });
        found.add(new IntTerm(
                Phrase.atom(base == 0 ? "!0[@1]" : "!0[@1 - 1]", list.phrase(), index.phrase()),
                list.cost() + 1,
                values));
    }

    static List<IntTerm> withSums(List<IntTerm> parameters) {
        List<IntTerm> few = parameters.subList(0, Math.min(parameters.size(), MOST_PARAMETERS));
        List<IntTerm> all = new ArrayList<>(few);
        for (int i = 0; i < few.size(); i++) {
            long[] xs = few.get(i).values();
            Phrase name = few.get(i).phrase();
            all.add(new IntTerm(
                    Phrase.of(Level.SUM, "#0 + 1", name), 2, ListTerm.tabulate(xs.length, row -> xs[row] + 1)));
            for (IntTerm other : few.subList(0, i)) {
                long[] sums = ListTerm.tabulate(xs.length, row -> xs[row] + other.values()[row]);
                all.add(new IntTerm(Phrase.of(Level.SUM, "#0 + #1", other.phrase(), name), 2, sums));
            }
        }
        return all;
    }

    static IntTerm count(ListTerm list, String condition, int more, LongPredicate holds) {
        return list.filter(condition, more, holds).reduce("len(@0)", 1, xs -> xs.length);
    }

    private static IntTerm xor(ListTerm list) {
        return list.reduce("xor(~0)", 1, xs -> reduce(xs, (a, b) -> a ^ b));
    }

    private static IntTerm least(ListTerm list) {
        return list.reduce(
                list.shortest() > 0 ? "min(~0)" : "min(@0 + [1e18])",
                1,
                xs -> Arrays.stream(xs).min().orElse(BEYOND));
    }

    private static IntTerm greatest(ListTerm list) {
        return list.shortest() > 0
                ? list.reduce("max(~0)", 1, xs -> Arrays.stream(xs).max().orElseThrow())
                : list.reduce("max(@0 + [0])", 1, xs -> reduce(xs, Math::max));
    }

    private static long reduce(long[] values, LongBinaryOperator function) {
        long result = 0;
        for (long value : values) {
            result = function.applyAsLong(result, value);
        }
        return result;
    }

    private static long[] unrepeated(long[] values) {
        long[] xs = (long[]) Values.sorted(values);
        return IntStream.range(0, xs.length)
                .filter(i -> (i == 0 || xs[i - 1] != xs[i]) && (i == xs.length - 1 || xs[i + 1] != xs[i]))
                .mapToLong(i -> xs[i])
                .toArray();
    }

    private static long mex(long[] values) {
        long missing = 0;
        for (long value : (long[]) Values.sorted(values)) {
            missing += value == missing ? 1 : 0;
        }
        return missing;
    }
}
