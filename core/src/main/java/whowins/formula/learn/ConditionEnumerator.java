package whowins.formula.learn;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import whowins.base.Meter;
import whowins.compile.runtime.NumberTheory;
import whowins.formula.terms.Condition;
import whowins.formula.terms.IntTerm;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.TermPool;

/** The questions that a decision tree may ask of its terms: parity, sign, small values, and the order of two terms. */
final class ConditionEnumerator {
    /** Terms up to this cost are asked more. */
    private static final int PLAIN = 3;

    private static final int SMALL = 4;
    private static final long TICKS_PER_COMPARISON = 500;
    private static final long TICKS_PER_ROW = 3;

    private final Catalogue<Condition> found;
    private final int rows;
    private final long[] everyRow;
    private final Meter meter;

    private ConditionEnumerator(int rows, Meter meter) {
        this.rows = rows;
        this.meter = meter;
        found = new Catalogue<>(rows);
        everyRow = ExampleSets.where(rows, row -> true);
    }

    /** @param pairs how many pairs of terms to compare, cheapest first */
    static Catalogue<Condition> of(TermPool terms, Set<Long> constants, int pairs, Meter meter) {
        ConditionEnumerator conditions = new ConditionEnumerator(terms.rows(), meter);
        for (TermPool.Fact fact : terms.facts()) {
            conditions.add(
                    ExampleSets.where(terms.rows(), row -> fact.holds()[row] != 0),
                    fact.condition().cost(),
                    fact::condition);
        }
        // Of two questions alike, the first stays, and two plain terms explain more than one deep one.
        conditions.comparePairs(terms, pairs);
        terms.ints().forEach(term -> conditions.ask(term, constants));
        conditions.found.seal();
        return conditions.found;
    }

    private void ask(IntTerm term, Set<Long> constants) {
        long[] values = term.values();
        int cost = term.cost();
        long[] odd = new long[everyRow.length];
        for (int row = 0; row < rows; row++) {
            odd[row >> 6] |= (values[row] & 1) << row;
        }
        add(odd, cost + 1, () -> Condition.odd(term.phrase(), cost + 1));
        compare(term, 0, cost);
        if (cost <= PLAIN + 2) {
            compare(term, 1, cost + 1);
        }
        for (int constant = 2; constant <= SMALL && cost <= PLAIN + 1; constant++) {
            compare(term, constant, cost + (constant == 2 ? 1 : 2));
        }
        if (cost <= PLAIN) {
            constants.forEach(constant -> compare(term, constant, cost + 2));
        }
        if (cost < PLAIN) {
            add(
                    ExampleSets.where(rows, row -> NumberTheory.prime(values[row]) != 0),
                    cost + 2,
                    () -> Condition.that(Phrase.atom("prime(@0)", term.phrase()), cost + 2));
        }
    }

    private void compare(IntTerm term, long constant, int cost) {
        long[] values = new long[rows];
        Arrays.fill(values, constant);
        compare(term, new IntTerm(Phrase.number(constant), 0, values), cost);
    }

    private void compare(IntTerm left, IntTerm right, int cost) {
        meter.spend(TICKS_PER_COMPARISON + TICKS_PER_ROW * rows);
        long[] less = new long[everyRow.length];
        long[] more = new long[everyRow.length];
        long[] equal = new long[everyRow.length];
        long[] xs = left.values();
        long[] ys = right.values();
        for (int w = 0; w < less.length; w++) {
            long below = 0;
            long above = 0;
            for (int row = w << 6, end = Math.min(rows, row + Long.SIZE); row < end; row++) {
                long difference = xs[row] - ys[row];
                below |= (difference >>> 63) << row;
                above |= (-difference >>> 63) << row;
            }
            less[w] = below;
            more[w] = above;
            equal[w] = everyRow[w] & ~(below | above);
        }
        Phrase x = left.phrase();
        Phrase y = right.phrase();
        add(equal, cost, () -> Condition.equal(x, y, cost));
        add(more, cost, () -> Condition.greater(x, y, cost));
        add(less, cost, () -> Condition.less(x, y, cost));
    }

    private void comparePairs(TermPool terms, int pairs) {
        int left = pairs;
        int dearest = terms.ints().isEmpty()
                ? 0
                : terms.ints().get(terms.ints().size() - 1).cost();
        for (int both = 2; both <= 2 * dearest; both++) {
            for (int cheaper = 1; cheaper <= both / 2; cheaper++) {
                List<IntTerm> xs = terms.intsCosting(both - cheaper);
                List<IntTerm> ys = terms.intsCosting(cheaper);
                for (int i = 0; i < xs.size(); i++) {
                    for (int j = 2 * cheaper == both ? i + 1 : 0; j < ys.size(); j++) {
                        if (left-- == 0) {
                            return;
                        }
                        compare(xs.get(i), ys.get(j), both);
                    }
                }
            }
        }
    }

    /** A question and its negation are one; that which holds of the first row stands for both. */
    private void add(long[] holds, int cost, Supplier<Condition> condition) {
        int count = ExampleSets.count(holds);
        if (count == 0 || count == rows) {
            return;
        }
        if ((holds[0] & 1) != 0) {
            found.add(holds, cost, condition);
        } else {
            found.add(
                    ExampleSets.within(everyRow, holds, false),
                    cost,
                    () -> condition.get().negated());
        }
    }
}
