package whowins.formula.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.formula.terms.Condition;
import whowins.formula.terms.IntTerm;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;
import whowins.formula.terms.TermPool;
import whowins.lang.ir.Type;

/** Finds the leaves and questions of a decision tree that have unknown numbers in them, by solving for those in one node's rows. */
final class NodeSolver {
    /** In fewer rows, too much fits by chance. */
    static final int LEAST_ROWS = 24;

    private static final int LEAST_OF_AN_ANSWER = 6;
    private static final int MOST_ANSWERS = 3;
    private static final int TRENDS = 2;
    private static final int XOR_TERMS = 8;

    /** A trend leaves at most this share of the answers' magnitude unexplained. */
    private static final double LARGEST_RESIDUAL = 0.2;

    private final TermPool terms;
    private final Catalogue<Condition> conditions;
    private final long[] answers;
    private final Type type;
    private final Meter meter;
    private final LinearFits linear;

    NodeSolver(TermPool terms, Catalogue<Condition> conditions, long[] answers, Type type, Meter meter) {
        this.terms = terms;
        this.conditions = conditions;
        this.answers = answers;
        this.type = type;
        this.meter = meter;
        linear = new LinearFits(answers.length, meter);
    }

    /**
     * The cheapest formula below the bound that is right in all these rows; or null.
     *
     * @param breadth how many of the cheapest terms to try, where the work is linear in them
     */
    @Nullable
    DecisionTree leaf(long[] set, int breadth, int bound) {
        int[] rows = ExampleSets.list(set);
        List<IntTerm> plain = terms.cheapest(breadth / 4);
        List<@Nullable DecisionTree> found = new ArrayList<>();
        found.add(PeriodicFits.of(plain, answers, rows, type, bound, meter));
        if (type == Type.INT) {
            found.add(leaf(linear.dense(plain, answers, rows, rank(breadth))));
            found.add(leaf(linear.sparse(terms.cheapest(breadth), answers, rows)));
            plain.stream()
                    .limit(rank(breadth))
                    .map(term -> Separators.line(term, answers, rows))
                    .filter(line ->
                            line != null && Arrays.stream(rows).allMatch(row -> line.values()[row] == answers[row]))
                    .forEach(line -> found.add(leaf(line)));
            trends(plain, rows).forEach(trend -> found.add(withTrend(trend, plain, rows, bound)));
        }
        return found.stream()
                .filter(Objects::nonNull)
                .filter(tree -> tree.cost() < bound)
                .min(Comparator.comparingInt(DecisionTree::cost))
                .orElse(null);
    }

    /** For each answer, where there are few, the cheapest question that sets it apart. */
    List<Split> splits(long[] set, int breadth, int bound) {
        long[] kinds = Arrays.stream(ExampleSets.list(set))
                .mapToLong(row -> answers[row])
                .distinct()
                .toArray();
        List<Split> splits = new ArrayList<>();
        for (int i = 0; i < kinds.length && kinds.length <= MOST_ANSWERS; i++) {
            long kind = kinds[i];
            long[] wantedSet =
                    ExampleSets.within(set, ExampleSets.where(answers.length, row -> answers[row] == kind), true);
            int[] wanted = ExampleSets.list(wantedSet);
            int[] others = ExampleSets.list(ExampleSets.within(set, wantedSet, false));
            if (Math.min(wanted.length, others.length) < LEAST_OF_AN_ANSWER) {
                continue;
            }
            Separators separators = new Separators(answers.length, wanted, others, meter);
            Split best = separators.equality(terms.cheapest(4 * breadth));
            best = Split.cheaper(best, linear.equation(terms.cheapest(breadth / 4), wanted, others, rank(breadth)));
            best = Split.cheaper(best, separators.xorEquality(terms.cheapest(breadth), XOR_TERMS));
            best = Split.cheaper(best, separators.slope(terms.cheapest(3 * rank(breadth))));
            // These two find the complement as well.
            if (i == 0 || kinds.length > 2) {
                best = Split.cheaper(best, separators.threshold(terms.cheapest(breadth), 60 * breadth, bound));
                best = Split.cheaper(best, separators.agreement(conditions, 3 * breadth, set, wantedSet));
            }
            if (best != null) {
                // Among splits of one cost the first wins, and an equation reads best.
                splits.add(best.condition().yes().template().contains("==") ? 0 : splits.size(), best);
            }
        }
        return splits;
    }

    /** How many terms to try where the work is quadratic in them. */
    private static int rank(int breadth) {
        return (int) Math.min(100, Math.sqrt(breadth));
    }

    private static @Nullable DecisionTree leaf(@Nullable IntTerm term) {
        return term == null ? null : new DecisionTree.Leaf(term.phrase(), term.cost());
    }

    /** The terms that nearly are the answer. */
    private List<IntTerm> trends(List<IntTerm> plain, int[] rows) {
        meter.spend(2L * plain.size() * rows.length);
        double whole = distance(new long[answers.length], rows);
        return plain.stream()
                .filter(term -> distance(term.values(), rows) < LARGEST_RESIDUAL * whole)
                .limit(TRENDS)
                .toList();
    }

    private double distance(long[] values, int[] rows) {
        double sum = 0;
        for (int row : rows) {
            sum += (double) Math.abs(answers[row] - values[row]);
        }
        return sum;
    }

    private @Nullable DecisionTree withTrend(IntTerm trend, List<IntTerm> plain, int[] rows, int bound) {
        long[] residuals = IntTerm.tabulate(answers.length, row -> trend.values()[row] - answers[row]);
        DecisionTree rest = PeriodicFits.of(plain, residuals, rows, type, bound - trend.cost() - 1, meter);
        return rest == null
                ? null
                : new DecisionTree.Leaf(
                        Phrase.of(Level.SUM, "#0 - $1", trend.phrase(), FormulaWriter.value(rest, type)),
                        trend.cost() + rest.cost() + 1);
    }
}
