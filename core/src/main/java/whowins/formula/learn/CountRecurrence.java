package whowins.formula.learn;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.compile.runtime.NumberTheory;
import whowins.formula.terms.IntTerm;
import whowins.formula.terms.ListFolds;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;

/**
 * Solves for a recurrence of a fast-growing sequence, such as a count: each term is a short sum of earlier terms, of those times
 * the index, and of powers, central binomial coefficients and factorials. Such sequences have few known terms, so the shortest
 * sum is taken, and it must leave equations to spare.
 */
final class CountRecurrence {
    private static final int MOST_TERMS = 20;
    private static final int LEAST_TERMS = 6;
    private static final int DEEPEST = 3;
    private static final int MOST_SUMMANDS = 4;
    private static final int SPARE = 2;

    /** A sequence that stays below this is left to the other learners. */
    private static final long LEAST_GROWTH = 100;

    /** The product of two residues must fit 64 bits. */
    private static final long LARGEST_MODULUS = Integer.MAX_VALUE;

    /** No index is larger, since the language makes no longer list. */
    private static final long LONGEST_LIST = 1 << 27;

    private static final long TICKS_PER_SUM = 8_000;

    /**
     * A possible summand, whose words read the index {@code _n} and the last few terms {@code _xs}.
     *
     * @param lag how far back it reads
     */
    private record Summand(
            IntFunction<String> exact, @Nullable String modular, int lag, IntToLongFunction value) {}

    private final Variable variable;
    private final long start;
    private final long stride;
    private final long[] terms;
    private final long modulus;
    private final Meter meter;
    private final List<Summand> summands = new ArrayList<>();

    private CountRecurrence(Variable variable, long start, long stride, long[] terms, long modulus, Meter meter) {
        this.variable = variable;
        this.start = start;
        this.stride = stride;
        this.terms = terms;
        this.modulus = modulus;
        this.meter = meter;
        summands.add(new Summand(order -> "1", null, 0, i -> 1));
        summands.add(new Summand(order -> "_n", null, 0, this::index));
        for (int back = 1; back <= DEEPEST; back++) {
            int lag = back;
            summands.add(new Summand(order -> "_xs[" + (order - lag) + "]", null, lag, i -> terms[i - lag]));
            summands.add(
                    new Summand(order -> "_n * _xs[" + (order - lag) + "]", null, lag, i -> index(i) * terms[i - lag]));
        }
        for (int base = 2; base <= 4; base++) {
            BigInteger big = BigInteger.valueOf(base);
            add(base + " ** _n", "_power(" + base + ", _n, " + modulus + ")", 0, n -> big.pow((int) n));
        }
        add("_factorial(_n)", "_multiplied(1.._n, " + modulus + ")", 0, CountRecurrence::factorial);
        // A binomial coefficient is found by dividing, which needs a modulus above its index.
        if (modulus == 0 || modulus > LONGEST_LIST) {
            addBinomials();
        }
    }

    private void addBinomials() {
        for (int lag = 0; lag <= 1; lag++) {
            String n = lag == 0 ? "_n" : "(_n - " + stride + ")";
            addChoice(n + ", " + n + " / 2", lag, m -> choose(m, m / 2));
            addChoice("2 * " + n + ", " + n, lag, m -> choose(2 * m, m));
        }
        // Neighbouring coefficients differ by a ballot number, such as a Catalan number.
        add(
                "_choose(2 * _n, _n + 1)",
                "_choose_mod(2 * _n, _n + 1, " + modulus + ")",
                0,
                n -> n == 0 ? BigInteger.ZERO : choose(2 * n, n + 1));
    }

    /**
     * Null unless the variable tells the examples apart, its values are evenly spaced, and a recurrence fits.
     *
     * @param modulus by which the formula may reduce its value, or 0
     */
    static @Nullable DecisionTree of(Variable variable, List<Example> examples, long modulus, Meter meter) {
        NavigableMap<Long, Long> known = new TreeMap<>();
        examples.forEach(example -> known.put((Long) example.values().get(variable), example.answer()));
        long start = known.firstKey();
        long stride = Objects.requireNonNullElse(known.higherKey(start), start + 1) - start;
        long[] terms = LongStream.iterate(start, known::containsKey, n -> n + stride)
                .limit(MOST_TERMS)
                .map(n -> known.getOrDefault(n, 0L))
                .toArray();
        boolean applies = terms.length >= LEAST_TERMS
                && start >= 0
                && start + stride <= MOST_TERMS
                && Math.abs(terms[terms.length - 1]) >= LEAST_GROWTH;
        boolean reduces = modulus > 0 && modulus <= LARGEST_MODULUS && NumberTheory.prime(modulus) != 0;
        CountRecurrence sequence =
                applies ? new CountRecurrence(variable, start, stride, terms, reduces ? modulus : 0, meter) : null;
        DecisionTree found = null;
        for (int size = 1; sequence != null && size <= MOST_SUMMANDS && found == null; size++) {
            found = sequence.cheapest(List.of(), 0, size);
        }
        return found;
    }

    private long index(int place) {
        return start + stride * place;
    }

    private void addChoice(String arguments, int lag, LongFunction<BigInteger> value) {
        add("_choose(" + arguments + ")", "_choose_mod(" + arguments + ", " + modulus + ")", lag, value);
    }

    private void add(String exact, String modular, int lag, LongFunction<BigInteger> value) {
        BigInteger prime = BigInteger.valueOf(Echelon.PRIME);
        long[] values = IntTerm.tabulate(
                terms.length,
                i -> i < lag ? 0 : value.apply(index(i - lag)).mod(prime).longValue());
        summands.add(new Summand(order -> exact, modular, lag, i -> values[i]));
    }

    /** Of the sums that extend the chosen summands to this size. */
    private @Nullable DecisionTree cheapest(List<Summand> chosen, int from, int size) {
        if (chosen.size() == size) {
            return fit(chosen);
        }
        DecisionTree best = null;
        for (int i = from; i < summands.size(); i++) {
            DecisionTree tree = cheapest(Terms.joined(chosen, List.of(summands.get(i))), i + 1, size);
            best = tree != null && (best == null || tree.cost() < best.cost()) ? tree : best;
        }
        return best;
    }

    private @Nullable DecisionTree fit(List<Summand> chosen) {
        meter.spend(TICKS_PER_SUM);
        int order = chosen.stream().mapToInt(Summand::lag).max().orElseThrow();
        int equations = terms.length - order;
        Echelon echelon = new Echelon(equations, chosen.size());
        for (Summand summand : chosen) {
            if (equations < chosen.size() + SPARE
                    || echelon.add(IntTerm.tabulate(
                                    equations, i -> summand.value().applyAsLong(i + order)))
                            != null) {
                return null;
            }
        }
        long[] coefficients = echelon.express(Arrays.copyOfRange(terms, order, terms.length));
        return coefficients == null || coefficients.length == 0 ? null : formula(chosen, coefficients, order);
    }

    private DecisionTree formula(List<Summand> chosen, long[] coefficients, int order) {
        long denominator = coefficients[chosen.size()];
        List<Phrase> words = new ArrayList<>();
        for (Summand summand : chosen) {
            String text = modulus > 0 && summand.modular() != null
                    ? summand.modular()
                    : summand.exact().apply(order);
            words.add(Phrase.of(text.contains(" * _xs") ? Level.PRODUCT : Level.ATOM, text));
        }
        Phrase sum = LinearCombination.sum(
                words, Arrays.stream(coefficients, 0, chosen.size()).boxed().toList(), 0);
        String divided = modulus == 0
                ? "#0 / " + denominator
                : "#0 % " + modulus + " * _power(" + denominator + ", " + (modulus - 2) + ", " + modulus + ") % "
                        + modulus;
        Phrase next = denominator > 1
                ? Phrase.of(Level.PRODUCT, divided, sum)
                : modulus > 0 ? Phrase.of(Level.PRODUCT, "#0 % " + modulus, sum) : sum;
        int cost = Arrays.stream(coefficients)
                        .mapToInt(factor -> 1 + LinearCombination.costOf(Math.abs(factor) - 1))
                        .sum()
                + order;
        Phrase name = Phrase.name(variable);
        if (order == 0) {
            return new DecisionTree.Leaf(new Phrase.Definition("term", "_n", next).call("_self(@0)", name), cost);
        }
        // The state holds the last few terms, and each step of the scan moves it on by one.
        Phrase step = new Phrase.Definition("step", "_xs, _n", Phrase.of(Level.SUM, "_xs[1..] + [@0]", next))
                .call("_self(_s, _x)");
        Phrase first = Phrase.numbers(Arrays.stream(terms, 0, order).boxed().toList());
        Phrase place = stride == 1
                ? LinearCombination.sum(List.of(name), List.of(1L), -start)
                : Phrase.of(Level.PRODUCT, "#0 / " + stride, LinearCombination.sum(List.of(name), List.of(1L), -start));
        Phrase indices = Phrase.of(
                Level.COMPREHENSION,
                "[@0 for _i in " + order + "..!1]",
                LinearCombination.sum(List.of(Phrase.atom("_i")), List.of(stride), start),
                place);
        return new DecisionTree.Leaf(
                ListFolds.scan(step).call("_self(@0, @1)[min(@2, " + (order - 1) + ")]", first, indices, place), cost);
    }

    private static BigInteger factorial(long n) {
        return LongStream.rangeClosed(1, n).mapToObj(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);
    }

    private static BigInteger choose(long n, long k) {
        return factorial(n).divide(factorial(k).multiply(factorial(n - k)));
    }
}
