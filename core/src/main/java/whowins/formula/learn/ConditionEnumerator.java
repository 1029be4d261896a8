package whowins.formula.learn;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import whowins.base.Meter;
import whowins.compile.runtime.NumberTheory;
import whowins.formula.learn.Phrase.Level;

/** The questions that a formula may ask of its terms. */
final class ConditionEnumerator {
    /** Terms up to this cost are asked more. */
    private static final int PLAIN = 3;

    private static final int SMALL = 4;
    private static final long TICKS_PER_COMPARISON = 2_500;
    private static final int RATIO_TERMS = 600;
    private static final int LARGEST_RATIO = 20;

    private final Catalogue<Condition> found = new Catalogue<>();
    private final int rows;
    private final long[] everyRow;
    private final Meter meter;

    private ConditionEnumerator(int rows, Meter meter) {
        this.rows = rows;
        this.meter = meter;
        everyRow = ExampleSets.where(rows, row -> true);
    }

    /** @param classes the rows of each answer, where answers are few */
    static Catalogue<Condition> of(
            Features features, TermEnumerator terms, Set<Long> constants, List<long[]> classes, Meter meter) {
        ConditionEnumerator conditions = new ConditionEnumerator(features.rows(), meter);
        features.facts().forEach((fact, rows) -> conditions.add(rows, fact.cost(), () -> fact));
        terms.all().forEach(term -> conditions.ask(term, constants));
        conditions.comparePairs(terms);
        for (long[] rows : classes) {
            conditions.equalOn(ExampleSets.list(rows), terms);
            conditions.proportionalOn(ExampleSets.list(rows), features.terms());
        }
        conditions.found.seal();
        return conditions.found;
    }

    private void ask(IntTerm term, Set<Long> constants) {

        long[] values = term.values();
        int cost = term.cost();
        long[] odd = new long[ExampleSets.WORDS];
        for (int row = 0; row < rows; row++) {
            odd[row >> 6] |= (values[row] & 1) << row;
        }
        add(odd, cost + 1, () -> {
            Phrase parity = Phrase.of(Level.PRODUCT, "#0 % 2", term.phrase());
            return new Condition(is(parity, 1), is(parity, 0), cost + 1);
        });
        compare(term, 0, cost);
        compare(term, 1, cost + 1);
        if (cost <= PLAIN + 2) {
            for (int constant = 2; constant <= SMALL; constant++) {
                compare(term, constant, cost + (constant == 2 ? 1 : 2));
            }
        }
        if (cost <= PLAIN) {
            constants.forEach(constant -> compare(term, constant, cost + 2));
            add(
                    ExampleSets.where(rows, row -> NumberTheory.prime(values[row]) != 0),
                    cost + 2,
                    () -> Condition.that(Phrase.atom("prime(@0)", term.phrase()), cost + 2));
        }
    }

    private static Phrase is(Phrase phrase, long value) {
        return Condition.equal(phrase, Phrase.number(value), 0).yes();
    }

    private void compare(IntTerm term, long constant, int cost) {
        long[] values = new long[rows];
        Arrays.fill(values, constant);
        compare(term, new IntTerm(Phrase.number(constant), 0, values), cost);
    }

    private void compare(IntTerm left, IntTerm right, int cost) {
        meter.spend(TICKS_PER_COMPARISON);
        long[] less = new long[ExampleSets.WORDS];
        long[] more = new long[ExampleSets.WORDS];
        long[] xs = left.values();
        long[] ys = right.values();
        for (int row = 0; row < rows; row++) {
            less[row >> 6] |= ((xs[row] - ys[row]) >>> 63) << row;
            more[row >> 6] |= ((ys[row] - xs[row]) >>> 63) << row;
        }
        Phrase x = left.phrase();
        Phrase y = right.phrase();
        add(
                ExampleSets.within(ExampleSets.within(everyRow, less, false), more, false),
                cost,
                () -> Condition.equal(x, y, cost));
        add(more, cost, () -> Condition.comparing(x, ">", "<=", y, cost));
        add(less, cost, () -> Condition.comparing(x, "<", ">=", y, cost));
    }

    /** As many pairs as there are terms, twice over, cheapest first. */
    private void comparePairs(TermEnumerator terms) {
        long left = 2L * terms.all().size();
        for (int both = 2; !terms.costing(both / 2).isEmpty() || both < 2 * PLAIN + 2; both++) {
            for (int cheaper = both / 2; cheaper >= 1; cheaper--) {
                List<IntTerm> xs = terms.costing(both - cheaper);
                List<IntTerm> ys = terms.costing(cheaper);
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

    /** Dearer pairs are worth asking when they are equal in every row of one answer. */
    private void equalOn(int[] chosen, TermEnumerator terms) {
        Map<Long, IntTerm> cheapest = new HashMap<>();
        for (IntTerm term : terms.all()) {
            IntTerm twin = cheapest.putIfAbsent(IntTerm.fingerprint(term.values(), chosen), term);
            if (twin != null) {
                compare(twin, term, twin.cost() + term.cost());
            }
        }
    }

    /** Likewise two features that keep one ratio there. */
    private void proportionalOn(int[] chosen, List<IntTerm> features) {
        List<IntTerm> plain = features.stream()
                .sorted(Comparator.comparingInt(IntTerm::cost))
                .limit(RATIO_TERMS)
                .toList();
        for (int i = 0; i < plain.size(); i++) {
            long[] xs = plain.get(i).values();
            int witness = Arrays.stream(chosen)
                    .filter(row -> xs[row] != 0)
                    .findFirst()
                    .orElse(-1);
            for (int j = 0; j < i && witness >= 0; j++) {
                long[] ys = plain.get(j).values();
                long common = NumberTheory.gcd(xs[witness], ys[witness]) * (ys[witness] < 0 ? -1 : 1);
                long a = ys[witness] / common;
                long b = xs[witness] / common;
                if (a != 0
                        && Math.max(a, Math.abs(b)) <= LARGEST_RATIO
                        && Arrays.stream(chosen).allMatch(row -> a * xs[row] == b * ys[row])) {
                    compare(
                            times(a, plain.get(i)),
                            times(b, plain.get(j)),
                            plain.get(i).cost() + plain.get(j).cost() + 2);
                }
            }
        }
    }

    private IntTerm times(long factor, IntTerm term) {
        Phrase phrase = factor == 1 ? term.phrase() : Phrase.of(Level.PRODUCT, factor + " * $0", term.phrase());
        return new IntTerm(phrase, term.cost(), ListTerm.tabulate(rows, row -> factor * term.values()[row]));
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
