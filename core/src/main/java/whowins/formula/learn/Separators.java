package whowins.formula.learn;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.formula.terms.Condition;
import whowins.formula.terms.IntTerm;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;

/**
 * Solves for one question that holds in the wanted rows and in no other. A candidate is dropped at the first rows that rule it
 * out, or is found by hashing, so these reach far dearer questions than a {@link Catalogue} can list.
 */
final class Separators {
    private static final int LOOSE_THRESHOLD = 4;
    private static final long TICKS_PER_PAIR = 40;
    private static final long TICKS_PER_HASH = 90;

    private final int rowCount;
    private final int[] wanted;
    private final int[] others;
    private final Meter meter;

    Separators(int rowCount, int[] wanted, int[] others, Meter meter) {
        this.rowCount = rowCount;
        this.wanted = wanted;
        this.others = others;
        this.meter = meter;
    }

    /** Two terms that are equal. O(terms * wanted rows). */
    @Nullable
    Split equality(List<IntTerm> terms) {
        int[] some = Arrays.copyOf(wanted, Math.min(wanted.length, Long.SIZE));
        meter.spend(terms.size() * (TICKS_PER_HASH + some.length));
        Map<Long, IntTerm> cheapest = new HashMap<>();
        Split best = null;
        for (IntTerm term : terms) {
            IntTerm twin = cheapest.putIfAbsent(IntTerm.fingerprint(term.values(), some), term);
            if (twin != null && (best == null || twin.cost() + term.cost() < best.cost())) {
                best = Split.cheaper(
                        best,
                        split(
                                () -> Condition.equal(twin.phrase(), term.phrase(), twin.cost() + term.cost()),
                                row -> twin.values()[row] == term.values()[row]));
            }
        }
        return best;
    }

    /** A term that is the xor of two others, one of them among the first {@code few}. O(terms * few). */
    @Nullable
    Split xorEquality(List<IntTerm> terms, int few) {
        int[] some = Arrays.copyOf(wanted, Math.min(wanted.length, Long.SIZE));
        meter.spend(terms.size() * (TICKS_PER_HASH + some.length + TICKS_PER_PAIR * few / 2));
        // The keys are linear over GF(2), so that the key of a xor is the xor of the keys.
        long[] keys = new long[terms.size()];
        Map<Long, IntTerm> cheapest = new HashMap<>();
        for (int i = 0; i < keys.length; i++) {
            for (int j = 0; j < some.length; j++) {
                keys[i] ^= Long.rotateLeft(terms.get(i).values()[some[j]], 7 * j);
            }
            cheapest.putIfAbsent(keys[i], terms.get(i));
        }
        Split best = null;
        for (int i = 0; i < Math.min(few, keys.length); i++) {
            for (int j = i + 1; j < keys.length && keys[i] != 0; j++) {
                IntTerm one = terms.get(i);
                IntTerm two = terms.get(j);
                IntTerm third = cheapest.get(keys[i] ^ keys[j]);
                int cost = third == null ? Integer.MAX_VALUE : one.cost() + two.cost() + third.cost() + 1;
                if (third != null && (best == null || cost < best.cost())) {
                    best = Split.cheaper(
                            best,
                            split(
                                    () -> Condition.equal(
                                            Phrase.of(Level.BITS, "!0 ^ !1", one.phrase(), two.phrase()),
                                            third.phrase(),
                                            cost),
                                    row -> (one.values()[row] ^ two.values()[row]) == third.values()[row]));
                }
            }
        }
        return best;
    }

    /** A term, or a difference of two, that is above some constant or not. O(pairs). */
    @Nullable
    Split threshold(List<IntTerm> terms, int pairs, int bound) {
        IntTerm zero = new IntTerm(Phrase.number(0), 0, new long[rowCount]);
        Split best = null;
        for (int i = 0; i < terms.size() && terms.get(i).cost() < (best == null ? bound : best.cost()); i++) {
            // The dearer a term, the fewer partners it gets.
            int partners = Math.min(i, pairs / (i + 1) / 4);
            meter.spend(TICKS_PER_PAIR * (partners + 1));
            for (int j = -1; j < partners; j++) {
                best = Split.cheaper(best, threshold(terms.get(i), j < 0 ? zero : terms.get(j)));
            }
        }
        return best;
    }

    private @Nullable Split threshold(IntTerm left, IntTerm right) {
        long[] xs = left.values();
        long[] ys = right.values();
        long wantedLow = Long.MAX_VALUE;
        long wantedHigh = Long.MIN_VALUE;
        long otherLow = Long.MAX_VALUE;
        long otherHigh = Long.MIN_VALUE;
        for (int i = 0; i < Math.max(wanted.length, others.length); i++) {
            int yes = wanted[Math.min(i, wanted.length - 1)];
            int no = others[Math.min(i, others.length - 1)];
            wantedLow = Math.min(wantedLow, xs[yes] - ys[yes]);
            wantedHigh = Math.max(wantedHigh, xs[yes] - ys[yes]);
            otherLow = Math.min(otherLow, xs[no] - ys[no]);
            otherHigh = Math.max(otherHigh, xs[no] - ys[no]);
            if (wantedLow <= otherHigh && otherLow <= wantedHigh) {
                return null;
            }
        }
        long low = Math.min(wantedHigh, otherHigh);
        long high = Math.max(wantedLow, otherLow) - 1;
        long limit = Math.max(low, Math.min(high, 0));
        if (low < high && Math.abs(limit) > LOOSE_THRESHOLD) {
            return null;
        }
        int cost = left.cost() + right.cost() + (limit == -1 ? 0 : LinearCombination.costOf(limit));
        Condition above = right.cost() == 0
                ? Condition.greater(left.phrase(), Phrase.number(limit), cost)
                : limit == -1
                        ? Condition.less(left.phrase(), right.phrase(), cost).negated()
                        : Condition.greater(
                                left.phrase(),
                                LinearCombination.sum(List.of(right.phrase()), List.of(1L), limit),
                                cost);
        return new Split(above, ExampleSets.where(rowCount, row -> xs[row] - ys[row] > limit));
    }

    /** One term is above a multiple of another, or equals it when that is rounded down. O(terms^2). */
    @Nullable
    Split slope(List<IntTerm> terms) {
        List<IntTerm> natural = terms.stream()
                .filter(term -> Arrays.stream(term.values()).allMatch(value -> value >= 0))
                .toList();
        meter.spend(2 * TICKS_PER_PAIR * natural.size() * natural.size());
        Split best = null;
        for (IntTerm x : natural) {
            for (IntTerm y : natural) {
                if (best == null || x.cost() + y.cost() < best.cost()) {
                    best = Split.cheaper(Split.cheaper(best, above(x, y)), onLine(x, y));
                }
            }
        }
        return best;
    }

    private @Nullable Split above(IntTerm x, IntTerm y) {
        double low = 0;
        double high = Double.POSITIVE_INFINITY;
        for (int i = 0; i < Math.max(wanted.length, others.length) && low < high; i++) {
            int yes = wanted[Math.min(i, wanted.length - 1)];
            int no = others[Math.min(i, others.length - 1)];
            high = Math.min(high, Slope.ratio(y.values()[yes], x.values()[yes]));
            low = Math.max(low, Slope.ratio(y.values()[no], x.values()[no]));
        }
        Slope slope = Slope.within(low, high);
        IntTerm line = slope == null ? null : slope.times(x);
        return line == null
                ? null
                : split(
                        () -> Condition.greater(y.phrase(), line.phrase(), y.cost() + line.cost()),
                        row -> y.values()[row] > line.values()[row]);
    }

    private @Nullable Split onLine(IntTerm x, IntTerm y) {
        IntTerm line = x.equals(y) ? null : line(x, y.values(), wanted);
        return line == null
                ? null
                : split(
                        () -> Condition.equal(y.phrase(), line.phrase(), y.cost() + line.cost()),
                        row -> y.values()[row] == line.values()[row]);
    }

    /** A multiple of a term that is not negative, which rounds down to these values; or null. */
    static @Nullable IntTerm line(IntTerm x, long[] values, int[] rows) {
        Slope slope = Slope.through(x.values(), values, rows);
        return slope == null || slope.cost() == 0 ? null : slope.times(x);
    }

    /** Two questions that have the same answer, as two parities often must. O(questions). */
    @Nullable
    Split agreement(Catalogue<Condition> conditions, int count, long[] rows, long[] wantedSet) {
        int end = Math.min(count, conditions.size());
        meter.spend(end * (3 * TICKS_PER_HASH + 4L * rows.length));
        Map<Long, Integer> byRows = new HashMap<>();
        Split best = null;
        for (int i = 0; i < end && (best == null || conditions.cost(i) < best.cost()); i++) {
            long[] holds = conditions.rows(i);
            Integer other = byRows.get(key(xor(holds, wantedSet), rows));
            byRows.putIfAbsent(key(holds, rows), i);
            if (other != null) {
                Condition one = conditions.thing(other);
                Condition two = conditions.thing(i);
                best = Split.cheaper(
                        best,
                        new Split(
                                new Condition(
                                        Phrase.of(Level.IFF, "$0 iff $1", one.yes(), two.no()),
                                        Phrase.of(Level.IFF, "$0 iff $1", one.yes(), two.yes()),
                                        one.cost() + two.cost() + 1),
                                xor(holds, conditions.rows(other))));
            }
        }
        return best;
    }

    /** The same for a set and its complement among the rows. */
    private long key(long[] set, long[] rows) {
        return ExampleSets.fingerprint(ExampleSets.within(rows, set, (set[wanted[0] >> 6] >> wanted[0] & 1) != 0));
    }

    private static long[] xor(long[] one, long[] other) {
        return IntTerm.tabulate(one.length, w -> one[w] ^ other[w]);
    }

    private @Nullable Split split(Supplier<Condition> condition, IntPredicate holds) {
        for (int row : others) {
            if (holds.test(row)) {
                return null;
            }
        }
        return Arrays.stream(wanted).allMatch(holds)
                ? new Split(condition.get(), ExampleSets.where(rowCount, holds))
                : null;
    }
}
