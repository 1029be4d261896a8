package whowins.formula.learn;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.formula.terms.IntTerm;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;

/**
 * The number {@code (p + sqrt(d)) / q}, as the slope of a line between two answers or of a Beatty sequence. It is a fraction
 * where {@code d} is 0.
 */
record Slope(long p, long d, long q) {
    private static final int LARGEST_FRACTION = 20;
    private static final int LARGEST_PART = 4;
    private static final int LARGEST_RADICAND = 32;

    /** There are some hundreds of surds, so one falls into a wider interval by chance. */
    private static final double WIDEST_FOR_A_SURD = 0.002;

    /** The simplest in {@code [low, high)}, or null. A fraction explains more than a surd does, so it goes first. */
    static @Nullable Slope within(double low, double high) {
        if (!(low < high) || low <= 0 || low > LARGEST_FRACTION * LARGEST_FRACTION) {
            return null;
        }
        for (int q = 1; q <= LARGEST_FRACTION; q++) {
            double p = Math.ceil(low * q - 1e-9);
            if (p >= 1 && p / q < high && p <= LARGEST_FRACTION * LARGEST_FRACTION / 4.0) {
                return new Slope((long) p, 0, q);
            }
        }
        for (int d = 2; d <= LARGEST_RADICAND && high - low < WIDEST_FOR_A_SURD; d++) {
            for (int q = 1; q <= LARGEST_PART; q++) {
                Slope surd = new Slope(Math.round(low * q - Math.sqrt(d)), d, q);
                if (Math.abs(surd.p) <= LARGEST_PART && low <= surd.value() && surd.value() < high) {
                    return surd;
                }
            }
        }
        return null;
    }

    /** The simplest whose multiples of the {@code xs}, which are not negative, round down to the {@code ys} in these rows. */
    static @Nullable Slope through(long[] xs, long[] ys, int[] rows) {
        double low = 0;
        double high = Double.POSITIVE_INFINITY;
        for (int i = 0; i < rows.length && low < high; i++) {
            low = Math.max(low, ratio(ys[rows[i]], xs[rows[i]]));
            high = Math.min(high, ratio(ys[rows[i]] + 1, xs[rows[i]]));
        }
        return within(low, high);
    }

    static double ratio(long y, long x) {
        return y == 0 ? 0 : (double) y / (double) x;
    }

    double value() {
        return (p + Math.sqrt((double) d)) / q;
    }

    /** The term times the slope, rounded down. It must not be negative. */
    IntTerm times(IntTerm term) {
        long[] values = IntTerm.tabulate(
                term.values().length,
                row -> d == 0
                        ? Math.floorDiv(p * term.values()[row], q)
                        : (long) Math.floor(value() * (double) term.values()[row]));
        return new IntTerm(times(term.phrase()), term.cost() + cost(), values);
    }

    Phrase times(Phrase term) {
        Phrase root = Phrase.atom("isqrt(" + d + " * !0 ** 2)", term);
        Phrase sum = LinearCombination.sum(List.of(term, root), List.of(p, d == 0 ? 0L : 1L), 0);
        return q == 1 ? sum : Phrase.of(Level.PRODUCT, "#0 / " + q, sum);
    }

    int cost() {
        return d == 0 ? LinearCombination.costOf(p - 1) + LinearCombination.costOf(q - 1) : 3;
    }
}
