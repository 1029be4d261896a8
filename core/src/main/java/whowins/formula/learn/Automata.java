package whowins.formula.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.formula.terms.IntTerm;
import whowins.formula.terms.ListFolds;
import whowins.formula.terms.ListTerm;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;
import whowins.formula.terms.TermEnumerator;
import whowins.formula.terms.TermPool;
import whowins.formula.terms.Vocabulary;
import whowins.lang.ir.Type;

/** Looks for a finite automaton over some list of few symbols, such as a word, a list's remainders or a number's digits. */
final class Automata {
    private static final int MOST_WORDS = 3000;
    private static final int MOST_LISTS = 60;
    private static final int MOST_SYMBOLS = 10;
    private static final int MOST_STATES = 20;
    private static final int MOST_OUTPUTS = 6;
    private static final int MOST_CLASSES = 3;
    private static final int MOST_OPENINGS = 6;
    private static final int LEAST_LENGTH = 6;

    /** So many different words must bear out each transition, on average. */
    private static final int WORDS_PER_TRANSITION = 10;

    private static final TermEnumerator.Breadth BREADTH = new TermEnumerator.Breadth(160, 40);

    private Automata() {}

    /** The automata that fit the smallest examples, smallest first. A small int may come before the list, as its first symbol. */
    static List<DecisionTree> of(Vocabulary vocabulary, List<Example> examples, Type type, Meter meter) {
        List<Example> rows = examples.stream()
                .sorted(Comparator.comparingLong(Example::size))
                .limit(MOST_WORDS)
                .toList();
        long[] answers = rows.stream().mapToLong(Example::answer).toArray();
        if (Arrays.stream(answers).distinct().count() > MOST_OUTPUTS) {
            return List.of();
        }
        TermPool terms = TermEnumerator.listsOnly(
                vocabulary, rows.stream().map(Example::values).toList(), BREADTH, meter);
        List<@Nullable IntTerm> openings = new ArrayList<>();
        openings.add(null);
        terms.ints().stream()
                .filter(term -> Arrays.stream(term.values()).allMatch(value -> value >= 0 && value < MOST_CLASSES))
                .limit(MOST_OPENINGS)
                .forEach(openings::add);
        List<DecisionTree> found = new ArrayList<>();
        terms.lists().stream()
                .filter(list -> list.least >= 0 && list.greatest < MOST_SYMBOLS && list.longest >= LEAST_LENGTH)
                .limit(MOST_LISTS)
                .forEach(list -> openings.stream()
                        .map(opening -> fit(list, opening, answers, type, meter))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .ifPresent(found::add));
        found.sort(Comparator.comparingInt(DecisionTree::cost));
        return found;
    }

    private static @Nullable DecisionTree fit(
            ListTerm list, @Nullable IntTerm opening, long[] answers, Type type, Meter meter) {
        long[][] words = opening == null
                ? list.rows
                : IntStream.range(0, answers.length)
                        .mapToObj(row -> IntTerm.tabulate(
                                list.rows[row].length + 1, i -> i == 0 ? opening.values()[row] : list.rows[row][i - 1]))
                        .toArray(long[][]::new);
        int symbols = 1
                + (int) Math.max(
                        list.greatest,
                        opening == null
                                ? 0
                                : Arrays.stream(opening.values()).max().orElse(0));
        StateMerging.Machine machine = StateMerging.of(words, answers, symbols, MOST_STATES, meter);
        int transitions = machine == null ? 0 : machine.outputs().length * symbols;
        if (machine == null
                || Arrays.stream(words)
                                .mapToLong(ExampleSets::fingerprint)
                                .distinct()
                                .count()
                        < (long) WORDS_PER_TRANSITION * transitions) {
            return null;
        }
        // A missing transition leads to the state -1, where the formula fails and gives no answer.
        Phrase table = Phrase.verbatim(Level.ATOM, Arrays.deepToString(machine.next()));
        Phrase word = opening == null ? list.phrase : Phrase.of(Level.SUM, "[@0] + !1", opening.phrase(), list.phrase);
        Phrase state = ListFolds.scan(Phrase.atom("@0[_s][_x]", table)).call("_self(0, @0)", word);
        Phrase outputs = Phrase.numbers(Arrays.stream(machine.outputs()).boxed().toList());
        Phrase output = Phrase.atom("@0[@1]", outputs, state);
        int cost = list.cost + transitions / 2;
        if (type == Type.INT || type == Type.LETTER) {
            return new DecisionTree.Leaf(type == Type.INT ? output : Phrase.atom("letter(@0)", output), cost);
        }
        return LookupFormulas.lookUp(
                output, IntTerm.tabulate(1 + (int) Arrays.stream(answers).max().orElseThrow(), i -> i), type, cost);
    }
}
