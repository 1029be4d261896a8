package whowins.formula.terms;

import static whowins.formula.terms.IntTerm.tabulate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import whowins.compile.runtime.NumberTheory;
import whowins.formula.terms.Phrase.Level;
import whowins.lang.ir.Values;

/** What can be done to a list of ints as a whole: the lists and the ints that can be made of it. */
final class ListOperations {
    /** @param needsMarks whether it is only for lists of 0 and 1 */
    record Rearrangement(String template, int cost, boolean needsMarks, UnaryOperator<long[]> function) {
        ListTerm of(ListTerm list) {
            Level level = template.startsWith("[") ? Level.COMPREHENSION : Level.ATOM;
            return list.derive(Phrase.of(level, template, list.phrase), list.cost + cost, function);
        }
    }

    /** @param total the words for a list that may be empty */
    record Reduction(String template, String total, int cost, ToLongFunction<long[]> function) {
        Phrase words(Phrase list, boolean mayBeEmpty) {
            return Phrase.atom(mayBeEmpty ? total : template, list);
        }

        IntTerm of(ListTerm list) {
            return list.reduce(words(list.phrase, list.shortest == 0), list.cost + cost, function);
        }
    }

    private static final long ABOVE_ALL = 1_000_000_000_000_000_000L;

    /** Where the budget ends within a cost, the earlier ones have been applied. */
    static final List<Rearrangement> REARRANGEMENTS = List.of(
            new Rearrangement("_blocks(@0)", 1, true, ListOperations::blocks),
            any("_alternate(@0)", 1, xs -> tabulate((xs.length + 1) / 2, i -> xs[2 * i])),
            any("_alternate(reverse(~0))", 1, xs -> tabulate((xs.length + 1) / 2, i -> xs[xs.length - 1 - 2 * i])),
            any("reverse(sorted(~0))", 1, xs -> reversed(sorted(xs))),
            any("sorted(~0)", 1, ListOperations::sorted),
            any("_alternate(!0[1..])", 1, xs -> tabulate(xs.length / 2, i -> xs[2 * i + 1])),
            any("_spaces(@0)", 1, xs -> tabulate(xs.length, i -> xs[i] - (i == 0 ? -1 : xs[i - 1]) - 1)),
            any("_gaps(@0)", 1, xs -> tabulate(xs.length - 1, i -> xs[i + 1] - xs[i])),
            any("_gaps([0] + !0)", 1, xs -> tabulate(xs.length, i -> xs[i] - (i == 0 ? 0 : xs[i - 1]))),
            any("reverse(~0)", 1, ListOperations::reversed),
            any("_counts(@0)", 1, xs -> runs(sorted(xs))),
            any("distinct(~0)", 1, xs -> squeezed(sorted(xs))),
            any("_unpaired(@0)", 1, xs -> byCount(xs, count -> count % 2 == 1)),
            any("_runs(@0)", 1, ListOperations::runs),
            any("!0[1..]", 1, xs -> tabulate(xs.length - 1, i -> xs[i + 1])),
            new Rearrangement("_places(@0)", 1, true, xs -> keep(tabulate(xs.length, i -> i), i -> xs[i] == 1)),
            any("[?0[_i] - _i for _i in indices(?0)]", 1, xs -> tabulate(xs.length, i -> xs[i] - i)),
            any(
                    "_conjugate(@0)",
                    1,
                    xs -> tabulate(xs.length, i -> fold(xs, 0, (count, x) -> x > i ? count + 1 : count))),
            any("?0[..len(?0) - 2]", 1, xs -> tabulate(xs.length - 1, i -> xs[i])),
            any("_singles(@0)", 1, xs -> byCount(xs, count -> count == 1)),
            any("_sums(@0)", 2, xs -> prefixFold(xs, Long::sum)),
            any("_minima(@0)", 2, xs -> prefixFold(xs, Math::min)),
            any("_maxima(@0)", 2, xs -> prefixFold(xs, Math::max)),
            any("[_x for (_x, _y) in zip(?0, _minima(?0)) if _x != _y]", 2, xs -> withoutRecords(xs, Math::min)),
            any("[_x for (_x, _y) in zip(?0, _maxima(?0)) if _x != _y]", 2, xs -> withoutRecords(xs, Math::max)),
            any("_front(@0)", 2, xs -> Arrays.copyOf(xs, xs.length / 2)),
            any("_back(@0)", 2, xs -> Arrays.copyOfRange(xs, xs.length / 2, xs.length)),
            any("_squeezed(@0)", 2, ListOperations::squeezed),
            any("[?0[_i] * _i for _i in indices(?0)]", 2, xs -> tabulate(xs.length, i -> xs[i] * i)));

    /** The index of the last of the common rearrangements. */
    static final int COMMON = 5;

    static final Reduction LENGTH = total("len(@0)", 1, xs -> xs.length);
    static final Reduction SUM = total("sum(~0)", 1, xs -> fold(xs, 0, Long::sum));
    static final Reduction XOR = total("xor(~0)", 1, xs -> fold(xs, 0, (a, b) -> a ^ b));
    static final Reduction MEX = total("mex(~0)", 1, ListOperations::mex);
    static final Reduction MAX =
            new Reduction("max(~0)", "max(!0 + [0])", 1, xs -> xs.length == 0 ? 0 : fold(xs, xs[0], Math::max));
    static final Reduction MIN = new Reduction("min(~0)", "min(!0 + [1e18])", 1, xs -> fold(xs, ABOVE_ALL, Math::min));

    /** For a list of differences, whose signs say on which side each element lies. */
    private static final List<Reduction> OF_POSITIVES = List.of(
            total("len([_x for _x in !0 if _x > 0])", 2, xs -> fold(xs, 0, (count, x) -> x > 0 ? count + 1 : count)),
            total("sum(_x for _x in !0 if _x > 0)", 2, xs -> fold(xs, 0, (sum, x) -> sum + Math.max(x, 0))),
            total(
                    "min([_x for _x in !0 if _x > 0] + [1e18])",
                    2,
                    xs -> fold(xs, ABOVE_ALL, (least, x) -> x > 0 ? Math.min(least, x) : least)));

    /** For a list of few values. */
    private static final List<Reduction> COUNTS = LongStream.range(0, 4)
            .mapToObj(value -> total(
                    "count(@0, " + value + ")", 1, xs -> fold(xs, 0, (count, x) -> x == value ? count + 1 : count)))
            .toList();

    private static final Reduction MAX_OR_ZERO =
            new Reduction("max(!0 + [0])", "max(!0 + [0])", 1, xs -> fold(xs, 0, Math::max));

    private static final List<Reduction> OTHERS = List.of(
            new Reduction("!0[0]", "_head(@0)", 1, xs -> xs.length == 0 ? 0 : xs[0]),
            new Reduction("last(~0)", "last([0] + !0)", 1, xs -> xs.length == 0 ? 0 : xs[xs.length - 1]),
            total("_alternating_sum(@0)", 2, ListOperations::alternatingSum),
            total("gcd(~0)", 1, ListOperations::gcd),
            total("_streak(@0)", 1, ListOperations::streak),
            total("_median(@0)", 2, xs -> xs.length == 0 ? 0 : sorted(xs)[xs.length / 2]),
            total("len(distinct(_minima(@0)))", 3, xs -> squeezed(prefixFold(xs, Math::min)).length),
            total("len(distinct(_maxima(@0)))", 3, xs -> squeezed(prefixFold(xs, Math::max)).length));

    private ListOperations() {}

    /** The reductions of a list, whose words depend on whether it can be empty. */
    static List<Reduction> reductions(ListTerm list) {
        List<Reduction> all = new ArrayList<>(List.of(LENGTH, SUM));
        if (list.least >= 0 && list.greatest < COUNTS.size() && (list.isMarks() || list.cost == 1)) {
            all.addAll(COUNTS.subList(0, list.isMarks() ? 1 : (int) list.greatest + 1));
        }
        all.addAll(List.of(XOR, list.shortest == 0 ? MAX_OR_ZERO : MAX, MIN));

        if (list.least < 0) {
            all.addAll(OF_POSITIVES);
        }
        all.addAll(OTHERS);
        all.add(MEX);
        return all;
    }

    static long[] keep(long[] xs, IntPredicate atIndex) {
        long[] kept = new long[xs.length];
        int count = 0;
        for (int i = 0; i < xs.length; i++) {
            kept[count] = xs[i];
            count += atIndex.test(i) ? 1 : 0;
        }
        return Arrays.copyOf(kept, count);
    }

    static long fold(long[] xs, long start, LongBinaryOperator step) {
        long state = start;
        for (long x : xs) {
            state = step.applyAsLong(state, x);
        }
        return state;
    }

    private static Rearrangement any(String template, int cost, UnaryOperator<long[]> function) {
        return new Rearrangement(template, cost, false, function);
    }

    private static Reduction total(String template, int cost, ToLongFunction<long[]> function) {
        return new Reduction(template, template, cost, function);
    }

    private static long[] sorted(long[] xs) {
        return (long[]) Values.sorted(xs);
    }

    private static long[] reversed(long[] xs) {
        return tabulate(xs.length, i -> xs[xs.length - 1 - i]);
    }

    private static long[] squeezed(long[] xs) {
        return keep(xs, i -> i == 0 || xs[i] != xs[i - 1]);
    }

    private static long[] runs(long[] xs) {
        long[] lengths = new long[xs.length];
        int count = 0;
        for (int i = 0; i < xs.length; i++) {
            count += i == 0 || xs[i] != xs[i - 1] ? 1 : 0;
            lengths[count - 1]++;
        }
        return Arrays.copyOf(lengths, count);
    }

    private static long[] blocks(long[] marks) {
        return keep(runs(marks), i -> (i + marks[0]) % 2 == 1);
    }

    private static long[] byCount(long[] xs, LongPredicate holds) {
        long[] ascending = sorted(xs);
        long[] counts = runs(ascending);
        return keep(squeezed(ascending), i -> holds.test(counts[i]));
    }

    private static long[] prefixFold(long[] xs, LongBinaryOperator step) {
        long[] folds = xs.clone();
        for (int i = 1; i < folds.length; i++) {
            folds[i] = step.applyAsLong(folds[i - 1], xs[i]);
        }
        return folds;
    }

    private static long[] withoutRecords(long[] xs, LongBinaryOperator extreme) {
        long[] records = prefixFold(xs, extreme);
        return keep(xs, i -> xs[i] != records[i]);
    }

    private static long alternatingSum(long[] xs) {
        long sum = 0;
        for (int i = 0; i < xs.length; i++) {
            sum += i % 2 == 0 ? xs[i] : -xs[i];
        }
        return sum;
    }

    private static long gcd(long[] xs) {
        long common = 0;
        for (int i = 0; i < xs.length && common != 1; i++) {
            common = NumberTheory.gcd(common, xs[i]);
        }
        return Math.abs(common);
    }

    private static long streak(long[] xs) {
        int count = 0;
        while (count < xs.length && xs[count] != 0) {
            count++;
        }
        return count;
    }

    private static long mex(long[] xs) {
        if (xs.length >= Long.SIZE) {
            return fold(sorted(xs), 0, (missing, x) -> x == missing ? missing + 1 : missing);
        }
        long seen = 0;
        for (long x : xs) {
            seen |= x >= 0 && x < Long.SIZE ? 1L << x : 0;
        }
        return Long.numberOfTrailingZeros(~seen);
    }
}
