package whowins.formula.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import whowins.base.Meter;
import whowins.formula.terms.Condition;
import whowins.formula.terms.IntTerm;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.TermPool;
import whowins.lang.ir.Type;

/** The formulas without further cases, each with the rows that it gets right. */
final class LeafFormulas {
    private static final int MOST_BOUNDS = 60;
    private static final int MOST_EXTREMES = 4;
    private static final int SMALL = 12;

    /** How many rows must bear out a larger constant. */
    private static final int WITNESSES = 6;

    private static final long TICKS_PER_LEAF = 300;

    private final Catalogue<DecisionTree> found;
    private final long[] answers;
    private final Type type;
    private final Meter meter;

    private LeafFormulas(long[] answers, Type type, Meter meter) {
        this.answers = answers;
        this.type = type;
        this.meter = meter;
        found = new Catalogue<>(answers.length);
    }

    static Catalogue<DecisionTree> of(
            TermPool terms, Catalogue<Condition> conditions, long[] answers, Type type, Meter meter) {
        LeafFormulas leaves = new LeafFormulas(answers, type, meter);
        Arrays.stream(answers).distinct().forEach(leaves::addConstant);
        if (type == Type.PLAYER || type == Type.BOOL) {
            leaves.addVerdicts(conditions);
        } else if (type == Type.LETTER) {
            terms.ints()
                    .forEach(term -> leaves.add(
                            new IntTerm(Phrase.atom("letter(@0)", term.phrase()), term.cost(), term.values())));
        } else {
            leaves.addNumbers(terms);
        }
        leaves.found.seal();
        return leaves.found;
    }

    private long[] rowsOf(long answer) {
        return ExampleSets.where(answers.length, row -> answers[row] == answer);
    }

    private void addConstant(long answer) {
        DecisionTree constant = FormulaWriter.constant(answer, type);
        long[] rows = rowsOf(answer);
        if (type != Type.INT || Math.abs(answer) <= SMALL || ExampleSets.count(rows) >= WITNESSES) {
            found.add(rows, constant.cost(), () -> constant);
        }
    }

    /** One question that chooses between the values 0 and 1: the two players, or the two bools. */
    private void addVerdicts(Catalogue<Condition> conditions) {
        long[] zero = rowsOf(0);
        long[] one = rowsOf(1);
        DecisionTree low = FormulaWriter.constant(0, type);
        DecisionTree high = FormulaWriter.constant(1, type);
        meter.spend(2 * TICKS_PER_LEAF * conditions.size());
        for (int i = 0; i < conditions.size(); i++) {
            int index = i;
            long[] holds = conditions.rows(i);
            long[] direct = new long[holds.length];
            long[] opposite = new long[holds.length];
            for (int w = 0; w < holds.length; w++) {
                direct[w] = (holds[w] & zero[w]) | (~holds[w] & one[w]);
                opposite[w] = (holds[w] & one[w]) | (~holds[w] & zero[w]);
            }
            int cost = conditions.cost(i) + 1;
            found.add(direct, cost, () -> new DecisionTree.Fork(conditions.thing(index), low, high));
            found.add(opposite, cost, () -> new DecisionTree.Fork(conditions.thing(index), high, low));
        }
    }

    private void addNumbers(TermPool terms) {
        List<IntTerm> pieces = new LinearFits(answers.length, meter).pieces(terms.ints(), answers);
        List<IntTerm> all = new ArrayList<>(pieces);
        all.addAll(terms.ints());
        all.sort(Comparator.comparingInt(IntTerm::cost));
        all.forEach(this::add);
        boolean hasNegatives = Arrays.stream(answers).anyMatch(answer -> answer < 0);
        for (IntTerm term : terms.ints()) {
            addShifted(term, 1, -1);
            addShifted(term, 1, 1);
            // What is good for one player is often the same for the other, with the sign turned.
            if (hasNegatives) {
                addShifted(term, -1, 0);
                addShifted(term, -1, 1);
            }
        }
        all.add(0, new IntTerm(Phrase.number(0), 0, new long[answers.length]));
        addExtremes(all, pieces, "max", 1);
        addExtremes(all, pieces, "min", -1);
    }

    private void addShifted(IntTerm term, long sign, long shift) {
        add(
                term.values(),
                sign,
                shift,
                term.cost() + 1,
                () -> LinearCombination.sum(List.of(term.phrase()), List.of(sign), shift));
    }

    /** The greatest of some terms that never exceed the answer; or, with a sign of -1, the least of some that never fall short. */
    private void addExtremes(List<IntTerm> terms, List<IntTerm> pieces, String extreme, int sign) {
        List<IntTerm> bounds = new ArrayList<>();
        for (IntTerm term : terms) {
            int row = 0;
            while (row < answers.length && sign * Long.compare(term.values()[row], answers[row]) <= 0) {
                row++;
            }
            if (row == answers.length && ExampleSets.count(hits(term.values(), 1, 0)) >= WITNESSES) {
                bounds.add(term);
            }
        }
        // The cheapest bounds start a cover, and so do the pieces.
        bounds.sort(Comparator.comparing(term -> !pieces.contains(term)));
        List<long[]> hits =
                bounds.stream().map(term -> hits(term.values(), 1, 0)).toList();
        for (int first = 0; first < Math.min(bounds.size(), MOST_BOUNDS); first++) {
            meter.spend(TICKS_PER_LEAF * bounds.size() / 2);
            // Greedy set cover, from each start.
            List<IntTerm> chosen = new ArrayList<>(List.of(bounds.get(first)));
            long[] every = ExampleSets.where(answers.length, row -> true);
            long[] missed = ExampleSets.within(every, hits.get(first), false);
            while (chosen.size() < MOST_EXTREMES && ExampleSets.count(missed) > 0) {
                int next = mostHits(bounds, hits, missed);
                chosen.add(bounds.get(next));
                missed = ExampleSets.within(missed, hits.get(next), false);
                Phrase[] operands = chosen.stream().map(IntTerm::phrase).toArray(Phrase[]::new);
                String template = IntStream.range(0, operands.length)
                        .mapToObj(i -> "@" + i)
                        .collect(Collectors.joining(", ", extreme + "(", ")"));
                int cost = chosen.stream().mapToInt(term -> term.cost() + 1).sum() - 1;
                found.add(
                        ExampleSets.within(every, missed, false),
                        cost,
                        () -> new DecisionTree.Leaf(Phrase.atom(template, operands), cost));
            }
        }
    }

    private static int mostHits(List<IntTerm> bounds, List<long[]> hits, long[] missed) {
        int best = 0;
        double bestScore = -1;
        int all = ExampleSets.count(missed);
        for (int i = 0; i < bounds.size(); i++) {
            int count = ExampleSets.count(ExampleSets.within(missed, hits.get(i), true));
            double score = (count == all ? 2.0 * count : count) / (bounds.get(i).cost() + 20.0);
            best = score > bestScore ? i : best;
            bestScore = Math.max(bestScore, score);
        }
        return best;
    }

    private long[] hits(long[] values, long sign, long shift) {
        long[] rows = new long[ExampleSets.words(answers.length)];
        for (int row = 0; row < answers.length; row++) {
            rows[row >> 6] |= (sign * values[row] + shift == answers[row] ? 1L : 0) << row;
        }
        return rows;
    }

    private void add(IntTerm term) {
        add(term.values(), 1, 0, term.cost(), term::phrase);
    }

    private void add(long[] values, long sign, long shift, int cost, Supplier<Phrase> words) {
        meter.spend(TICKS_PER_LEAF + answers.length);
        found.add(hits(values, sign, shift), cost, () -> new DecisionTree.Leaf(words.get(), cost));
    }
}
