package whowins.formula.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import whowins.formula.terms.Condition;
import whowins.formula.terms.IntTerm;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/** The answers for every value of one int from {@code start} on, and the laws that only such a run shows. */
final class AnswerSequence {
    /** How many times over the run must hold a period with what comes before it. */
    private static final int REPEATS = 8;

    private static final int LONGEST_PERIOD = 2000;
    /** An exception counts as early when the run goes on this many times as far. */
    private static final int EARLY = 30;

    private static final int MOST_LANDMARKS = 120;

    private final Variable variable;
    private final Phrase name;
    private final long start;
    private final long[] answers;
    private final Type type;

    private AnswerSequence(Variable variable, long start, long[] answers, Type type) {
        this.variable = variable;
        this.start = start;
        this.answers = answers;
        this.type = type;
        name = Phrase.name(variable);
    }

    /** Null unless the examples, which one int tells apart, hold a long run of its values. */
    static @Nullable AnswerSequence of(Variable variable, List<Example> examples, Type type) {
        Map<Long, Long> answers = new HashMap<>();
        examples.forEach(example -> answers.put((Long) example.values().get(variable), example.answer()));
        long start = Collections.min(answers.keySet());
        long[] run = LongStream.iterate(start, answers::containsKey, x -> x + 1)
                .map(x -> answers.getOrDefault(x, 0L))
                .toArray();
        return start < 0 || run.length < EARLY ? null : new AnswerSequence(variable, start, run, type);
    }

    boolean isEarly(Example example) {
        return (Long) example.values().get(variable) - start < answers.length / EARLY;
    }

    /** The rule, with these examples set right by name. */
    DecisionTree patched(DecisionTree rule, List<Example> exceptions) {
        Map<Long, List<Long>> byAnswer = new TreeMap<>();
        exceptions.forEach(each -> byAnswer.computeIfAbsent(each.answer(), answer -> new ArrayList<>())
                .add((Long) each.values().get(variable)));
        byAnswer.values().forEach(Collections::sort);
        return LookupFormulas.except(name, byAnswer, rule, type, 2);
    }

    /** An eventual period, in which a number may grow by a fixed step, with the exceptions before it. */
    @Nullable
    DecisionTree periodic() {
        int last = answers.length - 1;
        for (int period = 1; period <= Math.min(LONGEST_PERIOD, answers.length / REPEATS); period++) {
            long step = type != Type.INT ? 0 : answers[last] - answers[last - period];
            int from = last - period;
            while (from >= 0 && answers[from + period] - answers[from] == step) {
                from--;
            }
            if ((long) period * REPEATS + (from + 1L) * (period == 1 ? EARLY : REPEATS) <= answers.length) {
                return periodic(period, step, from + 1);
            }
        }
        return null;
    }

    /** Answers that are rare, or that change rarely, at places that follow a linear recurrence. */
    @Nullable
    DecisionTree sparse() {
        long[] kinds = Arrays.stream(answers).distinct().toArray();
        if (kinds.length != 2) {
            return null;
        }
        for (int rare = 0; rare < 2; rare++) {
            long kind = kinds[rare];
            List<Long> places = continued(i -> answers[i] == kind);
            if (places != null) {
                return new DecisionTree.Fork(
                        Condition.among(name, places, 6), constant(kind), constant(kinds[1 - rare]));
            }
        }
        List<Long> changes = continued(i -> i > 0 && answers[i] != answers[i - 1]);
        if (changes == null) {
            return null;
        }
        Phrase passed =
                Phrase.of(Level.PRODUCT, "len([_x for _x in @0 if _x <= @1]) % 2", Phrase.numbers(changes), name);
        return new DecisionTree.Fork(
                Condition.equal(passed, Phrase.number(0), 8), constant(kinds[0]), constant(kinds[1]));
    }

    /** Two answers, one of which comes at the places of a Beatty sequence, so that its count so far is a line. */
    @Nullable
    DecisionTree beatty() {
        long[] kinds = Arrays.stream(answers).distinct().toArray();
        IntTerm next = new IntTerm(
                Phrase.of(Level.SUM, "#0 + 1", name), 2, IntTerm.tabulate(answers.length, i -> start + i + 1));
        for (int rare = 0; rare < 2 && kinds.length == 2 && start <= 1; rare++) {
            long[] counts = new long[answers.length];
            for (int i = start == 0 ? 1 : 0; i < counts.length; i++) {
                counts[i] = (i == 0 ? 0 : counts[i - 1]) + (answers[i] == kinds[rare] ? 1 : 0);
            }
            Slope density = Slope.through(
                    next.values(), counts, IntStream.range(0, counts.length).toArray());
            if (density != null) {
                Condition steps = Condition.greater(density.times(next.phrase()), density.times(name), 6);
                return new DecisionTree.Fork(steps, constant(kinds[rare]), constant(kinds[1 - rare]));
            }
        }
        return null;
    }

    private @Nullable List<Long> continued(IntPredicate isLandmark) {
        List<Long> places = IntStream.range(0, answers.length)
                .filter(isLandmark)
                .limit(MOST_LANDMARKS)
                .mapToObj(i -> start + i)
                .toList();
        return places.size() == MOST_LANDMARKS ? null : LinearRecurrence.continued(places);
    }

    private DecisionTree periodic(int period, long step, int from) {
        long[] table = new long[period];
        for (int i = from; i < from + period; i++) {
            table[(int) ((start + i) % period)] = answers[i] - (start + i) / period * step;
        }
        DecisionTree rule = PeriodicFits.formula(name, table, step, type, 1);
        Map<Long, List<Long>> exceptions = new TreeMap<>();
        for (int i = 0; i < from; i++) {
            long x = start + i;
            if (answers[i] != table[(int) (x % period)] + x / period * step) {
                exceptions
                        .computeIfAbsent(answers[i], answer -> new ArrayList<>())
                        .add(x);
            }
        }
        return LookupFormulas.except(name, exceptions, rule, type, 2);
    }

    private DecisionTree constant(long answer) {
        return FormulaWriter.constant(answer, type);
    }
}
