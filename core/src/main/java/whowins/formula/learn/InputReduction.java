package whowins.formula.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import whowins.base.Meter;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;
import whowins.formula.terms.Vocabulary;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;

/**
 * A way to shrink one input that seems to keep the answer. Numbers from {@code start} on matter only by their remainder; they
 * are an int, each element of a list, or how often each element occurs.
 *
 * @param isWhole whether no number lies below the start
 */
public record InputReduction(Variable variable, Part part, long start, long period, boolean isWhole) {
    private static final int MOST_EXAMPLES = 6000;
    private static final int LONGEST_PERIOD = 6;
    private static final int MOST_EXCEPTIONS = 3;

    /** So many examples must merge with another of the same answer, and so many of those must not have the commonest. */
    private static final int WITNESSES = 80;

    private static final int RARE_WITNESSES = 20;
    private static final long TICKS_PER_EXAMPLE = 400;

    /** Which numbers are reduced. */
    public enum Part {
        VALUES,
        COPIES
    }

    /** The strongest reductions under which the answers of the examples are still a function of the inputs. */
    public static List<InputReduction> find(
            List<Variable> variables, List<Example> all, Set<Long> constants, Meter meter) {
        List<Example> examples = all.stream()
                .sorted(Comparator.comparingLong(Example::size))
                .limit(MOST_EXAMPLES)
                .toList();
        long commonest = Collections.max(
                        examples.stream()
                                .collect(Collectors.groupingBy(Example::answer, TreeMap::new, Collectors.counting()))
                                .entrySet(),
                        Map.Entry.comparingByValue())
                .getKey();
        List<InputReduction> found = new ArrayList<>();
        int[] merged = merges(variables, examples, found, commonest, meter);
        for (Variable variable : variables) {
            for (Part part : Part.values()) {
                for (InputReduction candidate : merged.length == 0
                        ? List.<InputReduction>of()
                        : candidates(variable, part, examples, constants)) {
                    int[] more = merges(variables, examples, Terms.joined(found, List.of(candidate)), commonest, meter);
                    if (more.length > 0 && more[0] >= merged[0] + WITNESSES && more[1] >= merged[1] + RARE_WITNESSES) {
                        found.add(candidate);
                        merged = more;
                        break;
                    }
                }
            }
        }
        return found;
    }

    private static List<InputReduction> candidates(
            Variable variable, Part part, List<Example> examples, Set<Long> constants) {
        boolean isList = variable.type() instanceof Type.Sequence list && list.element() == Type.INT;
        if (!isList && (part == Part.COPIES || variable.type() != Type.INT)) {
            return List.of();
        }
        long least = part == Part.COPIES
                ? 0
                : examples.stream()
                        .map(example -> example.values().get(variable))
                        .flatMapToLong(value ->
                                value instanceof Long number ? LongStream.of(number) : Arrays.stream((long[]) value))
                        .min()
                        .orElse(0);
        List<InputReduction> all = new ArrayList<>();
        LongStream.concat(
                        LongStream.rangeClosed(1, LONGEST_PERIOD),
                        constants.stream().flatMapToLong(c -> LongStream.of(c, c + 1)))
                .distinct()
                .forEach(period -> LongStream.rangeClosed(0, MOST_EXCEPTIONS)
                        .forEach(early ->
                                all.add(new InputReduction(variable, part, least + early, period, early == 0))));
        all.sort(Comparator.comparingLong(each -> each.start + each.period));
        return all;
    }

    /** How many examples merge with an earlier one, and how many of those are rare; empty if two of them disagree. */
    private static int[] merges(
            List<Variable> variables,
            List<Example> examples,
            List<InputReduction> reductions,
            long commonest,
            Meter meter) {
        Map<Piece, Long> answers = new HashMap<>();
        int[] counts = new int[2];
        for (Example example : examples) {
            meter.spend(TICKS_PER_EXAMPLE);
            Case values = example.values();
            for (InputReduction reduction : reductions) {
                values = values.with(reduction.variable, reduction.apply(values.get(reduction.variable)));
            }
            Long earlier = answers.putIfAbsent(values.select(variables), example.answer());
            if (earlier != null && earlier != example.answer()) {
                return new int[0];
            }
            counts[0] += earlier != null ? 1 : 0;
            counts[1] += earlier != null && earlier != commonest ? 1 : 0;
        }
        return counts;
    }

    private long reduced(long number) {
        return number < start ? number : start + (number - start) % period;
    }

    private Object apply(Object value) {
        if (value instanceof Long number) {
            return reduced(number);
        } else if (part == Part.VALUES) {
            long[] mapped = Arrays.stream((long[]) value).map(this::reduced).toArray();
            return variable.type() instanceof Type.BagOf ? Values.sorted(mapped) : mapped;
        }
        return Arrays.stream((long[]) value)
                .boxed()
                .collect(Collectors.groupingBy(element -> element, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .flatMapToLong(entry -> LongStream.generate(entry::getKey).limit(reduced(entry.getValue())))
                .toArray();
    }

    /** The words for the reduced input, given those for the input. A list comes out as a list, though it was a bag. */
    public Phrase of(Phrase input) {
        if (variable.type() == Type.INT) {
            return ofNumber(input);
        }
        return part == Part.VALUES
                ? Phrase.of(Level.COMPREHENSION, "[@1 for _x in !0]", input, ofNumber(Phrase.atom("_x")))
                : Phrase.of(
                        Level.COMPREHENSION,
                        "[_x for (_x, _y) in zip(distinct(?0), _counts(?0)) for _i in 1..!1]",
                        input,
                        ofNumber(Phrase.atom("_y")));
    }

    private Phrase ofNumber(Phrase number) {
        Phrase excess = LinearCombination.sum(List.of(number), List.of(1L), -start);
        Phrase cyclic = period == 1
                ? Phrase.number(start)
                : LinearCombination.sum(
                        List.of(Phrase.of(Level.PRODUCT, "#0 % " + period, excess)), List.of(1L), start);
        return isWhole
                ? cyclic
                : period == 1
                        ? Phrase.atom("min(@0, @1)", number, cyclic)
                        : Phrase.of(Level.CONDITIONAL, "$0 if $0 < $1 else #2", number, Phrase.number(start), cyclic);
    }

    /** The reduced values as an input for the learner, which needs no representative within the bounds. */
    Vocabulary.Input asInput() {
        InputReduction plain = isWhole ? new InputReduction(variable, part, 0, period, true) : this;
        Type type = variable.type() == Type.INT ? Type.INT : Terms.INTS;
        return new Vocabulary.Input(
                plain.of(Phrase.name(variable)),
                type,
                1,
                values -> values.get(variable) instanceof long[] list
                        ? Arrays.stream(list).map(plain::remainder).toArray()
                        : (Object) plain.remainder((Long) values.get(variable)));
    }

    private long remainder(long number) {
        return isWhole ? Math.floorMod(number, period) : reduced(number);
    }
}
