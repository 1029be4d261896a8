package whowins.formula.learn;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.formula.terms.IntTerm;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;
import whowins.lang.ir.Type;

/** Solves for a period: the answer is a table of some term's remainder, and a number may grow by a fixed step in each period. */
final class PeriodicFits {
    private static final int LONGEST = 12;
    private static final int LONGEST_OF_A_VARIABLE = 40;

    /** How many rows must bear out each entry of a table. */
    private static final int ROWS_PER_ENTRY = 5;

    private static final long TICKS_PER_PERIOD = 70;

    private PeriodicFits() {}

    /** The cheapest below the bound, or null. */
    static @Nullable DecisionTree of(
            List<IntTerm> terms, long[] answers, int[] rows, Type type, int bound, Meter meter) {
        DecisionTree best = null;
        long[] entries = new long[LONGEST_OF_A_VARIABLE];
        long[] rounds = new long[LONGEST_OF_A_VARIABLE];
        for (IntTerm term : terms) {
            int longest = Math.min(term.cost() == 1 ? LONGEST_OF_A_VARIABLE : LONGEST, rows.length / ROWS_PER_ENTRY);
            meter.spend(TICKS_PER_PERIOD * longest);
            for (int period = 2;
                    period <= longest && term.cost() + 2 < (best == null ? bound : best.cost());
                    period++) {
                DecisionTree tree = fit(term, period, answers, rows, type, entries, rounds);
                best = tree != null && tree.cost() < (best == null ? bound : best.cost()) ? tree : best;
            }
        }
        return best;
    }

    /** The last two arrays are scratch space: the first answer seen for each remainder, and its quotient. */
    private static @Nullable DecisionTree fit(
            IntTerm term, int period, long[] answers, int[] rows, Type type, long[] entries, long[] rounds) {
        long seen = 0;
        long step = 0;
        boolean knowsStep = type != Type.INT;
        for (int row : rows) {
            long round = Math.floorDiv(term.values()[row], period);
            int at = (int) (term.values()[row] - round * period);
            if ((seen >> at & 1) == 0) {
                seen |= 1L << at;
                entries[at] = answers[row];
                rounds[at] = round;
            } else if (!knowsStep && round != rounds[at]) {
                step = (answers[row] - entries[at]) / (round - rounds[at]);
                knowsStep = true;
            }
            if (answers[row] != entries[at] + step * (round - rounds[at])) {
                return null;
            }
        }
        long growth = step;
        return Long.bitCount(seen) < period || !knowsStep
                ? null
                : formula(
                        term.phrase(),
                        IntTerm.tabulate(period, at -> entries[at] - growth * rounds[at]),
                        step,
                        type,
                        term.cost());
    }

    /** {@code table[index % period] + index / period * step}, where the period is the table's length. */
    static DecisionTree formula(Phrase index, long[] table, long step, Type type, int indexCost) {
        int period = table.length;
        boolean isLevel = Arrays.stream(table).allMatch(entry -> entry == table[0]);
        long odd = period
                - Arrays.stream(table)
                        .map(entry -> Arrays.stream(table)
                                .filter(other -> other == entry)
                                .count())
                        .max()
                        .orElse(0);
        int cost = indexCost + 2 + (int) Math.min(odd - 1, period / 3);
        DecisionTree rule = isLevel
                ? FormulaWriter.constant(table[0], type)
                : LookupFormulas.lookUp(Phrase.of(Level.PRODUCT, "#0 % " + period, index), table, type, cost);
        if (step == 0) {
            return rule;
        }
        Phrase rounds = period == 1 ? index : Phrase.of(Level.PRODUCT, "#0 / " + period, index);
        return isLevel
                ? new DecisionTree.Leaf(LinearCombination.sum(List.of(rounds), List.of(step), table[0]), indexCost + 3)
                : new DecisionTree.Leaf(
                        LinearCombination.sum(List.of(rounds, FormulaWriter.value(rule, type)), List.of(step, 1L), 0),
                        rule.cost() + 2);
    }
}
