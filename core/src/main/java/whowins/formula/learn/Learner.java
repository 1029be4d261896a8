package whowins.formula.learn;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.compile.runtime.NumberTheory;
import whowins.formula.terms.Condition;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.TermEnumerator;
import whowins.formula.terms.TermPool;
import whowins.formula.terms.Vocabulary;
import whowins.input.shape.GivenShapes;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;

/**
 * Counterexample-guided synthesis: fits a formula to a few hundred of the examples, tries it on all, and fits again with some
 * that it got wrong.
 */
public final class Learner {
    /** In larger examples, products overflow and factoring is slow. */
    private static final long LARGEST_SIZE = 1L << 28;

    private static final long MOST_VALUES = 200;
    private static final int REFITS = 4;
    private static final int LESSONS_PER_REFIT = 24;
    private static final int MOST_LESSONS = 192;
    private static final int MOST_EXCEPTIONS = 10;
    private static final int FEW_ANSWERS = 3;
    private static final int AUTOMATA_TRIED = 4;
    private static final int PROMOTED = 2;

    private final LearningTask task;
    private final Meter meter;
    private final Random random = new Random(1);
    private final Deque<Example> lessons = new ArrayDeque<>();
    private final Map<Object, Learner> slices = new TreeMap<>(Values::compare);
    private final List<Vocabulary.Input> hints;
    private final Map<Phrase, Type> telling = new LinkedHashMap<>();

    /** The lists that the telling ones are made from. */
    private final Map<Phrase, Type> ingredients = new LinkedHashMap<>();

    private @Nullable FittedFormula last;
    private @Nullable FittedFormula nearest;
    private double leastErrorRate = 1;

    public Learner(LearningTask task, Meter meter) {
        this(task, new ArrayList<>(), meter);
    }

    private Learner(LearningTask task, List<Vocabulary.Input> hints, Meter meter) {
        this.task = task;
        this.hints = hints;
        this.meter = meter;
    }

    /** Adds terms that are likely to matter. */
    public void hint(List<Vocabulary.Input> more) {
        hints.addAll(more);
    }

    /** A formula that is right in every example, or null. */
    public @Nullable FittedFormula fit(List<Example> examples, Stage stage) {
        Variable selector = task.selector();
        if (stage.focus() == Stage.Focus.SLICED) {
            Variable few = selector != null ? null : task.narrowest(examples);
            return few == null ? null : fitSlices(few, examples, Stage.FIRST, Stage.SECOND);
        }
        return selector == null ? fitWhole(examples, stage) : fitSlices(selector, examples, stage);
    }

    private @Nullable FittedFormula fitSlices(Variable selector, List<Example> examples, Stage... stages) {
        Map<Object, List<Example>> groups = new TreeMap<>(Values::compare);
        examples.forEach(example -> groups.computeIfAbsent(example.values().get(selector), value -> new ArrayList<>())
                .add(example));
        DecisionTree tree = null;
        for (Map.Entry<Object, List<Example>> group : groups.entrySet()) {
            Learner own = slices.computeIfAbsent(group.getKey(), value -> new Learner(task, hints, meter));
            FittedFormula kept = own.last;
            FittedFormula fitted = kept != null && fits(kept, group.getValue()) ? kept : null;
            for (int i = 0; i < stages.length && fitted == null; i++) {
                fitted = own.fitWhole(group.getValue(), stages[i]);
            }
            own.last = fitted;
            if (fitted == null) {
                return null;
            }
            Condition selected =
                    Condition.equal(Phrase.name(selector), Phrase.literal(group.getKey(), selector.type()), 0);
            tree = tree == null ? fitted.tree : new DecisionTree.Fork(selected, fitted.tree, tree);
        }
        // A shared term of one slice is now computed in the others too, where it may fail.
        return firstFit(Stream.ofNullable(tree), examples);
    }

    /** Of the guesses that failed, the one that was right most often. */
    public @Nullable FittedFormula nearest() {
        return nearest;
    }

    private @Nullable FittedFormula fitWhole(List<Example> examples, Stage stage) {
        Vocabulary vocabulary = switch (stage.focus()) {
            case NONE, SLICED -> task.vocabulary().with(hints);
            case REDUCED -> reduced(examples);
            case PROMOTED -> promoted();
        };
        if (vocabulary == null) {
            return null;
        }
        Variable only = task.onlyInt(examples);
        AnswerSequence run = only == null ? null : AnswerSequence.of(only, examples, task.type());
        FittedFormula guess = only != null && task.type() == Type.INT
                ? firstFit(Stream.ofNullable(CountRecurrence.of(only, examples, task.modulus(), meter)), examples)
                : null;
        guess = guess != null ? guess : refine(vocabulary, examples, stage, null);
        if (guess != null && stage.focus() == Stage.Focus.PROMOTED) {
            Vocabulary plain = new Vocabulary(
                    Terms.joined(asInputs(ingredients), vocabulary.inputs()),
                    vocabulary.constants(),
                    vocabulary.names());
            guess = Objects.requireNonNullElse(refine(plain, examples, stage.plainerThan(guess.cost()), null), guess);
        }
        if (guess == null && run != null) {
            guess = firstFit(
                    Stream.of(run.periodic(), run.sparse(), run.beatty()).flatMap(Stream::ofNullable), examples);
            guess = guess != null
                            || stage.breadth().lists() > Stage.SECOND.breadth().lists()
                    ? guess
                    : refine(vocabulary, examples, stage, run);
        }
        return guess != null || !stage.equals(Stage.SECOND)
                ? guess
                : firstFit(
                        Automata.of(vocabulary, usable(examples), task.type(), meter).stream()
                                .limit(AUTOMATA_TRIED),
                        examples);
    }

    /** Null where nothing can be reduced. The terms of the rules stay, as they may say how the rest is used. */
    private @Nullable Vocabulary reduced(List<Example> examples) {
        Vocabulary whole = task.vocabulary();
        List<Variable> givens = task.variables().stream()
                .filter(each -> each.kind() != Variable.Kind.VAR)
                .toList();
        List<InputReduction> reductions = InputReduction.find(givens, examples, whole.constants(), meter).stream()
                .filter(each -> each.part() == InputReduction.Part.VALUES)
                .toList();
        List<Vocabulary.Input> inputs = new ArrayList<>(whole.inputs());
        inputs.removeIf(input -> input.cost() > 1 && !input.type().isScalar());
        for (InputReduction reduction : reductions) {
            inputs.replaceAll(
                    input -> input.phrase().equals(Phrase.name(reduction.variable())) ? reduction.asInput() : input);
        }
        return reductions.isEmpty() ? null : new Vocabulary(inputs, whole.constants(), whole.names());
    }

    /** Null where the last search had no telling terms. */
    private @Nullable Vocabulary promoted() {
        List<Vocabulary.Input> inputs = new ArrayList<>(asInputs(telling));
        task.vocabulary().inputs().stream()
                .filter(input -> input.type().isScalar())
                .forEach(inputs::add);
        // The other lists come after those that have proved useful.
        task.vocabulary().inputs().stream()
                .filter(input -> !input.type().isScalar() && input.cost() == 1)
                .map(input -> new Vocabulary.Input(
                        input.phrase(), input.type(), telling.containsValue(Terms.INTS) ? 2 : 1, input.value()))
                .forEach(inputs::add);
        return telling.isEmpty()
                ? null
                : new Vocabulary(
                        inputs, task.vocabulary().constants(), task.vocabulary().names());
    }

    private List<Vocabulary.Input> asInputs(Map<Phrase, Type> terms) {
        return terms.entrySet().stream()
                .map(term -> new Vocabulary.Input(
                        term.getKey(), term.getValue(), 1, task.compiler().apply(term.getKey())))
                .toList();
    }

    private @Nullable FittedFormula firstFit(Stream<DecisionTree> trees, List<Example> examples) {
        return trees.map(tree -> new FittedFormula(tree, task.type()))
                .filter(guess -> fits(guess, examples))
                .findFirst()
                .orElse(null);
    }

    private boolean isHidden(FittedFormula guess) {
        return task.vocabulary().names().hides(guess.value());
    }

    private boolean fits(FittedFormula guess, List<Example> examples) {
        return !isHidden(guess) && task.misses(guess, examples).isEmpty();
    }

    /** @param run if given, its early examples are left out, and may become exceptions */
    private @Nullable FittedFormula refine(
            Vocabulary vocabulary, List<Example> examples, Stage stage, @Nullable AnswerSequence run) {
        Predicate<Example> counts = example -> run == null || !run.isEarly(example);
        List<Example> spread = spread(usable(examples).stream().filter(counts).toList(), stage.rows());
        for (int i = 0; i < REFITS && !spread.isEmpty(); i++) {
            List<Example> rows = new ArrayList<>(
                    Stream.concat(spread.stream(), lessons.stream().filter(counts))
                            .toList());
            Collections.shuffle(rows, random);
            DecisionTree tree = search(vocabulary, rows, stage);
            FittedFormula guess = tree == null ? null : new FittedFormula(tree, task.type());
            if (tree == null || guess == null || isHidden(guess)) {
                return null;
            }
            List<Example> wrong = task.misses(guess, examples);
            if (wrong.isEmpty()) {
                return new FittedFormula(tree, task.type(), leastErrorRate);
            } else if (wrong.size() < leastErrorRate * examples.size()) {
                leastErrorRate = (double) wrong.size() / examples.size();
                nearest = guess;
            }
            List<Example> late = wrong.stream().filter(counts).toList();
            if (run != null && late.isEmpty()) {
                return wrong.size() > MOST_EXCEPTIONS ? null : firstFit(Stream.of(run.patched(tree, wrong)), examples);
            } else if (!learnFrom(late)) {
                return null;
            }
        }
        return null;
    }

    /** Whether any of them can be a row, and is new. */
    private boolean learnFrom(List<Example> all) {
        List<Example> wrong = new ArrayList<>(all.stream().filter(this::isCheap).toList());
        wrong.sort(Comparator.comparingLong(Example::size));
        Collections.shuffle(wrong.subList(Math.min(wrong.size(), LESSONS_PER_REFIT / 3), wrong.size()), random);
        List<Example> fresh = wrong.stream()
                .filter(example -> !lessons.contains(example))
                .limit(LESSONS_PER_REFIT)
                .toList();
        lessons.addAll(fresh);
        while (lessons.size() > MOST_LESSONS) {
            lessons.remove();
        }
        return !fresh.isEmpty();
    }

    private @Nullable DecisionTree search(Vocabulary vocabulary, List<Example> rows, Stage stage) {
        long[] answers = rows.stream().mapToLong(Example::answer).toArray();
        if (Arrays.stream(answers).allMatch(answer -> answer == answers[0])) {
            return FormulaWriter.constant(answers[0], task.type());
        }
        TermPool terms = TermEnumerator.run(
                vocabulary, rows.stream().map(Example::values).toList(), stage.breadth(), meter);
        Catalogue<Condition> conditions = ConditionEnumerator.of(terms, vocabulary.constants(), stage.pairs(), meter);
        DecisionTreeSearch search = new DecisionTreeSearch(terms, conditions, answers, task.type(), meter);
        DecisionTree tree = search.cheapest(stage.bound(), stage.effort());
        if (stage.focus() == Stage.Focus.NONE && !stage.equals(Stage.FIRST)) {
            List<Phrase> best = search.mostTelling();
            telling.clear();
            terms.partsOf(best, true).stream().limit(PROMOTED).forEach(list -> telling.put(list, Terms.INTS));
            terms.partsOf(best, false).stream().limit(PROMOTED).forEach(term -> telling.put(term, Type.INT));
            ingredients.clear();
            List<Phrase> operands = telling.keySet().stream()
                    .flatMap(term -> term.arguments().stream())
                    .toList();
            terms.partsOf(operands, true).forEach(list -> ingredients.put(list, Terms.INTS));
        }
        return tree;
    }

    /** Those that are cheap enough to build terms on, where there are some. */
    private List<Example> usable(List<Example> examples) {
        meter.spend(Ticks.VALUE * examples.size());
        List<Example> small = examples.stream().filter(this::isCheap).toList();
        return small.isEmpty() ? examples.subList(0, 1) : small;
    }

    private boolean isCheap(Example example) {
        return example.size() < LARGEST_SIZE
                && task.variables().stream()
                                .filter(each -> each.kind() != Variable.Kind.VAR)
                                .mapToLong(each ->
                                        GivenShapes.scalars(example.values().get(each)))
                                .sum()
                        <= MOST_VALUES;
    }

    /** Examples of every answer and every order of size, in equal shares as far as they go. */
    private List<Example> spread(List<Example> examples, int count) {
        Map<Long, List<Example>> groups = new TreeMap<>();
        for (Example example : examples) {
            long kind = Math.min(Math.abs(example.answer()), FEW_ANSWERS);
            groups.computeIfAbsent(
                            NumberTheory.bitlength(example.size()) * (FEW_ANSWERS + 1) + kind, key -> new ArrayList<>())
                    .add(example);
        }
        List<Example> chosen = new ArrayList<>();
        while (chosen.size() < Math.min(count, examples.size())) {
            for (List<Example> group : groups.values()) {
                if (!group.isEmpty() && chosen.size() < count) {
                    Collections.swap(group, random.nextInt(group.size()), group.size() - 1);
                    chosen.add(group.remove(group.size() - 1));
                }
            }
        }
        return chosen;
    }
}
