package whowins.formula.learn;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.compile.runtime.NumberTheory;
import whowins.input.shape.GivenShapes;
import whowins.lang.ir.Variable;

/**
 * Fits a formula to a few hundred of the examples, tries it on all, and fits again with some that it got wrong. Simple
 * formulas are sought before rich ones.
 */
public final class Learner {
    /**
     * One round of the search.
     *
     * @param terms how many expressions to build
     * @param bound the cost that a formula must stay below
     * @param effort how many candidates to scan at each depth of cases
     */
    public record Stage(int terms, int bound, long effort) {}

    public static final List<Stage> STAGES = List.of(
            new Stage(400, 9, 500_000),
            new Stage(2_500, 17, 4_000_000),
            new Stage(8_000, 26, 25_000_000),
            new Stage(2_500, 52, 15_000_000),
            new Stage(30_000, 30, 50_000_000));

    private static final int FIRST_ROWS = 256;
    /** In larger examples, products overflow and factoring is slow. */
    private static final long LARGEST_SIZE = 1L << 28;

    /** A value enters some hundreds of features. */
    private static final long TICKS_PER_VALUE = 4_000;

    private static final int REFITS = 8;
    private static final int LESSONS_PER_REFIT = 24;
    private static final int MOST_EXCEPTIONS = 10;
    private static final int FEW_ANSWERS = 3;

    private final List<Variable> variables;
    private final boolean isPlayer;
    private final Set<Long> constants;
    private final FreeNames names;
    private final Meter meter;
    private final Random random = new Random(1);
    private final Deque<Example> lessons = new ArrayDeque<>();
    private @Nullable FittedFormula nearest;
    private int fewestMisses = Integer.MAX_VALUE;

    /** @param constants numbers that the formula may well need */
    public Learner(List<Variable> variables, boolean isPlayer, Set<Long> constants, FreeNames names, Meter meter) {
        this.variables = variables;
        this.isPlayer = isPlayer;
        this.constants = constants;
        this.names = names;
        this.meter = meter;
    }

    /** A guess that fits, or null. {@code misses} gives the examples that a guess gets wrong, as the language runs it. */
    public @Nullable FittedFormula fit(
            List<Example> examples, Stage stage, Function<FittedFormula, List<Example>> misses) {
        AnswerSequence run = AnswerSequence.of(variables, examples, isPlayer);
        FittedFormula guess = refine(examples, stage, misses, null);
        if (guess != null || run == null) {
            return guess;
        }
        for (DecisionTree tree : Stream.of(run.periodic(), run.sparse())
                .flatMap(Stream::ofNullable)
                .toList()) {
            if (misses.apply(new FittedFormula(tree, names)).isEmpty()) {
                return new FittedFormula(tree, names);
            }
        }
        return refine(examples, stage, misses, run);
    }

    /** Of the guesses that failed, the one that was right most often. */
    public @Nullable FittedFormula nearest() {
        return nearest;
    }

    /** @param run if given, its early examples are left out, and may become exceptions */
    private @Nullable FittedFormula refine(
            List<Example> examples,
            Stage stage,
            Function<FittedFormula, List<Example>> misses,
            @Nullable AnswerSequence run) {
        Predicate<Example> counts = example -> run == null || !run.isEarly(example);
        List<Example> spread = spread(examples.stream()
                .filter(counts)
                .filter(example -> example.size() < LARGEST_SIZE)
                .toList());
        for (int i = 0; i < REFITS && !spread.isEmpty(); i++) {
            List<Example> rows = Stream.concat(spread.stream(), lessons.stream().filter(counts))
                    .toList();
            DecisionTree tree = search(rows, stage);
            if (tree == null) {
                return null;
            }
            FittedFormula guess = new FittedFormula(tree, names);
            List<Example> wrong = misses.apply(guess);
            if (wrong.isEmpty()) {
                return guess;
            } else if (wrong.size() < fewestMisses) {
                fewestMisses = wrong.size();
                nearest = guess;
            }
            List<Example> late = new ArrayList<>(wrong.stream().filter(counts).toList());
            if (run != null && late.isEmpty()) {
                FittedFormula patched = new FittedFormula(run.patched(tree, wrong), names);
                return wrong.size() <= MOST_EXCEPTIONS && misses.apply(patched).isEmpty() ? patched : null;
            }
            learnFrom(late);
        }
        return null;
    }

    private void learnFrom(List<Example> wrong) {
        wrong.sort(Comparator.comparingLong(Example::size));
        Collections.shuffle(wrong.subList(Math.min(wrong.size(), LESSONS_PER_REFIT / 3), wrong.size()), random);
        wrong.stream().limit(LESSONS_PER_REFIT).forEach(lessons::add);
        while (lessons.size() > ExampleSets.MOST - FIRST_ROWS) {
            lessons.remove();
        }
    }

    private @Nullable DecisionTree search(List<Example> rows, Stage stage) {
        long[] answers = rows.stream().mapToLong(Example::answer).toArray();
        long[] kinds = Arrays.stream(answers).distinct().toArray();
        if (kinds.length == 1) {
            return FormulaWriter.constant(kinds[0], isPlayer);
        }
        List<long[]> classes = Arrays.stream(kinds)
                .limit(kinds.length <= FEW_ANSWERS ? FEW_ANSWERS : 0)
                .mapToObj(kind -> ExampleSets.where(answers.length, row -> answers[row] == kind))
                .toList();
        long values = rows.stream()
                .flatMap(row -> variables.stream().map(row.values()::get))
                .mapToLong(GivenShapes::scalars)
                .sum();
        meter.spend(TICKS_PER_VALUE * values);
        Features features = new Features(variables, rows, names);
        TermEnumerator terms = new TermEnumerator(features, constants, stage.terms(), names, meter);
        Catalogue<Condition> conditions = ConditionEnumerator.of(features, terms, constants, classes, meter);
        meter.spend(Ticks.THOUSAND * conditions.size());
        LeafFormulas leaves = new LeafFormulas(terms, conditions, answers, isPlayer);
        return new DecisionTreeSearch(conditions, leaves, answers, meter).cheapest(stage.bound(), stage.effort());
    }

    /** Examples of every answer and every order of size, in equal shares as far as they go. */
    private List<Example> spread(List<Example> examples) {
        Map<Long, List<Example>> groups = new TreeMap<>();
        for (Example example : examples) {
            long kind = Math.min(Math.abs(example.answer()), FEW_ANSWERS);
            groups.computeIfAbsent(
                            NumberTheory.bitlength(example.size()) * (FEW_ANSWERS + 1) + kind, key -> new ArrayList<>())
                    .add(example);
        }
        List<Example> chosen = new ArrayList<>();
        while (chosen.size() < Math.min(FIRST_ROWS, examples.size())) {
            for (List<Example> group : groups.values()) {
                if (!group.isEmpty() && chosen.size() < FIRST_ROWS) {
                    Collections.swap(group, random.nextInt(group.size()), group.size() - 1);
                    chosen.add(group.remove(group.size() - 1));
                }
            }
        }
        Collections.shuffle(chosen, random);
        return chosen;
    }
}
