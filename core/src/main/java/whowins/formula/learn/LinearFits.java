package whowins.formula.learn;

import static whowins.formula.learn.Echelon.PRIME;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.formula.terms.Condition;
import whowins.formula.terms.IntTerm;

/** Solves for the coefficients of a sum of terms that equals the answer, or that is 0 in the rows of one answer. */
final class LinearFits {
    /** How many more rows than unknowns an elimination needs. */
    private static final int SURPLUS = 10;

    private static final int MOST_SUMMANDS = 6;
    private static final int SKETCH = 6;
    private static final int SKETCHED_ROWS = 32;
    private static final int THIRD_TERMS = 8;
    private static final int MOST_SOLVED = 40;
    private static final int PIECE_TERMS = 5;
    private static final int MOST_PIECES = 6;
    private static final int PIECE_SAMPLES = 300;
    private static final long TICKS_PER_PRODUCT = 3;
    private static final long TICKS_PER_DIRECTION = 150;

    private final int rowCount;
    private final Meter meter;

    LinearFits(int rowCount, Meter meter) {
        this.rowCount = rowCount;
        this.meter = meter;
    }

    /** A sum of any of the first terms, by elimination. O(terms * rank * rows). */
    @Nullable
    IntTerm dense(List<IntTerm> terms, long[] answers, int[] rows, int mostRank) {
        Basis basis = new Basis(rows, mostRank);
        for (int i = 0; i < terms.size() && basis.hasRoom(); i++) {
            basis.add(terms.get(i));
        }
        return basis.fit(answers, rows);
    }

    /**
     * A sum of at most three terms, however dear. Each term is sketched by a few random sums of its rows; with the answer
     * projected out, two terms that span it are parallel, and meet in a hash table. O(terms).
     */
    @Nullable
    IntTerm sparse(List<IntTerm> terms, long[] answers, int[] rows) {
        long[][] weights = weights(Math.min(rows.length, SKETCHED_ROWS));
        meter.spend(TICKS_PER_PRODUCT * terms.size() * SKETCH * weights[0].length / 2);
        long[][] sketches =
                terms.stream().map(term -> sketch(term.values(), rows, weights)).toArray(long[][]::new);
        long[] wanted = sketch(answers, rows, weights);
        IntTerm best = null;
        for (int third = -1; third < Math.min(THIRD_TERMS, terms.size()) && best == null; third++) {
            long[][] left = third < 0 ? sketches : projected(sketches, sketches[third]);
            long[] target = third < 0 ? wanted : projected(new long[][] {wanted}, sketches[third])[0];
            long[] own = directions(left);
            long[] beside = directions(projected(left, target));
            Set<Long> seen = new HashSet<>(Set.of(0L));
            Map<Long, IntTerm> partners = new HashMap<>();
            for (int i = 0, solved = 0; i < own.length && solved < MOST_SOLVED; i++) {
                IntTerm partner = !seen.add(own[i])
                        ? null
                        : beside[i] == 0 ? terms.get(i) : partners.putIfAbsent(beside[i], terms.get(i));
                if (partner != null) {
                    solved++;
                    IntTerm fit = dense(
                            List.of(partner, terms.get(i), third < 0 ? partner : terms.get(third)), answers, rows, 3);
                    best = fit != null && (best == null || fit.cost() < best.cost()) ? fit : best;
                }
            }
        }
        return best;
    }

    /** The linear pieces of a piecewise linear answer, one after another, by random sample consensus over the variables. */
    List<IntTerm> pieces(List<IntTerm> terms, long[] answers) {
        List<IntTerm> few = terms.stream()
                .filter(term -> term.cost() == 1)
                .limit(PIECE_TERMS)
                .toList();
        List<IntTerm> found = new ArrayList<>();
        Random random = new Random(1);
        int[] left = IntStream.range(0, rowCount).toArray();
        while (found.size() < MOST_PIECES && !few.isEmpty() && left.length > SURPLUS) {
            int[] rows = left;
            IntTerm widest = null;
            for (int i = 0; i < PIECE_SAMPLES; i++) {
                // One row more than there are unknowns rules out nearly every sample that spans two pieces.
                int[] sample = random.ints(0, rows.length)
                        .distinct()
                        .limit(few.size() + 2L)
                        .map(at -> rows[at])
                        .toArray();
                Basis basis = new Basis(sample, few.size(), 0);
                few.forEach(basis::add);
                IntTerm piece = basis.fit(answers, sample);
                int[] missed = piece == null
                        ? rows
                        : Arrays.stream(rows)
                                .filter(row -> piece.values()[row] != answers[row])
                                .toArray();
                if (missed.length < Math.min(left.length, rows.length - SURPLUS)) {
                    widest = piece;
                    left = missed;
                }
            }
            if (widest == null) {
                break;
            }
            found.add(widest);
        }
        return found;
    }

    /** An equation that holds in the wanted rows and in no other. */
    @Nullable
    Split equation(List<IntTerm> terms, int[] wanted, int[] others, int mostRank) {
        Basis basis = new Basis(wanted, mostRank);
        Split best = null;
        for (int i = 0; i < terms.size() && basis.hasRoom(); i++) {
            IntTerm term = terms.get(i);
            long[] coefficients = basis.add(term);
            LinearCombination sum = coefficients == null ? null : basis.sum(coefficients);
            if (coefficients == null || sum == null) {
                continue;
            }
            long factor = coefficients[coefficients.length - 1];
            IntPredicate holds = row -> factor * term.values()[row] == sum.at(row);
            if (Arrays.stream(others).noneMatch(holds) && Arrays.stream(wanted).allMatch(holds)) {
                IntTerm right = sum.over(1, rowCount);
                int cost = term.cost() + LinearCombination.costOf(factor - 1) + right.cost();
                best = Split.cheaper(
                        best,
                        new Split(
                                Condition.equal(LinearCombination.times(factor, term.phrase()), right.phrase(), cost),
                                ExampleSets.where(rowCount, holds)));
            }
        }
        return best;
    }

    /** The constant 1, and terms that are independent in some rows. */
    private final class Basis {
        private final List<IntTerm> terms = new ArrayList<>();
        private final int room;
        private final int[] rows;
        private final Echelon echelon;

        Basis(int[] rows, int mostRank) {
            this(rows, mostRank, SURPLUS);
        }

        Basis(int[] all, int mostRank, int surplus) {
            room = surplus == 0 ? mostRank : Math.min(mostRank, (all.length - surplus) / 2);
            rows = Arrays.copyOf(all, Math.min(all.length, 2 * mostRank + 3 * SURPLUS));
            echelon = new Echelon(rows.length, Math.max(0, room) + 1);
            echelon.add(IntTerm.tabulate(rows.length, row -> 1));
        }

        boolean hasRoom() {
            return terms.size() < room;
        }

        long @Nullable [] add(IntTerm term) {
            meter.spend(Ticks.THOUSAND + TICKS_PER_PRODUCT * echelon.rank() * (rows.length + echelon.rank()));
            long[] coefficients = echelon.add(select(term.values()));
            if (coefficients == null) {
                terms.add(term);
            }
            return coefficients;
        }

        @Nullable
        LinearCombination sum(long[] coefficients) {
            LinearCombination sum = coefficients.length == 0 ? null : LinearCombination.of(terms, coefficients);
            return sum == null || sum.terms().size() > MOST_SUMMANDS ? null : sum;
        }

        @Nullable
        IntTerm fit(long[] answers, int[] checked) {
            long[] coefficients = echelon.express(select(answers));
            LinearCombination sum = coefficients == null ? null : sum(coefficients);
            IntTerm fit = coefficients == null || sum == null
                    ? null
                    : sum.over(coefficients[coefficients.length - 1], rowCount);
            return fit != null && Arrays.stream(checked).allMatch(row -> fit.values()[row] == answers[row])
                    ? fit
                    : null;
        }

        private long[] select(long[] values) {
            return IntTerm.tabulate(rows.length, i -> values[rows[i]]);
        }
    }

    /** Each row of weights adds up to 0, so that a sketch is blind to constants. */
    private static long[][] weights(int count) {
        Random random = new Random(1);
        long[][] weights = new long[SKETCH][];
        for (int i = 0; i < SKETCH; i++) {
            weights[i] = random.longs(count, -1000, 1000).toArray();
            weights[i][0] -= Arrays.stream(weights[i]).sum();
        }
        return weights;
    }

    private static long[] sketch(long[] values, int[] rows, long[][] weights) {
        long[] sketch = new long[SKETCH];
        for (int j = 0; j < weights[0].length; j++) {
            long value = values[rows[j]] % PRIME;
            for (int i = 0; i < SKETCH; i++) {
                sketch[i] += weights[i][j] * value;
            }
        }
        for (int i = 0; i < SKETCH; i++) {
            sketch[i] = Math.floorMod(sketch[i], PRIME);
        }
        return sketch;
    }

    /** The vectors with one direction taken out, and so with one coordinate fewer. */
    private static long[][] projected(long[][] vectors, long[] out) {
        long[][] rest = new long[vectors.length][out.length - 1];
        for (int v = 0; v < vectors.length; v++) {
            for (int i = 1; i < out.length; i++) {
                rest[v][i - 1] = Math.floorMod(vectors[v][i] * out[0] - out[i] * vectors[v][0], PRIME);
            }
        }
        return rest;
    }

    /** A key that parallel vectors share; 0 for the zero vector. One inversion serves them all. */
    private long[] directions(long[][] vectors) {
        meter.spend(TICKS_PER_DIRECTION * vectors.length);
        long[] keys = new long[vectors.length];
        long product = 1;
        for (int v = 0; v < keys.length; v++) {
            keys[v] = product;
            product = product * Math.max(1, vectors[v][0]) % PRIME;
        }
        long inverse = Echelon.inverse(product);
        for (int v = keys.length - 1; v >= 0; v--) {
            long scale = inverse * keys[v] % PRIME;
            inverse = inverse * Math.max(1, vectors[v][0]) % PRIME;
            keys[v] =
                    vectors[v][0] == 0 ? 0 : 1 + vectors[v][1] * scale % PRIME * PRIME + vectors[v][2] * scale % PRIME;
        }
        return keys;
    }
}
