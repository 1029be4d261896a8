package whowins.formula.learn;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.formula.learn.Phrase.Level;
import whowins.lang.ir.Values;

/** The formulas without further cases, each with the rows that it gets right. */
final class LeafFormulas {
    private static final int TABLE_TERMS = 400;
    private static final int MOST_BOUNDS = 60;
    private static final int LONGEST_TABLE = 12;
    /** How many rows must bear out each entry of a table. */
    private static final int ROWS_PER_ENTRY = 4;

    private final Catalogue<DecisionTree> plain = new Catalogue<>();
    private final List<IntTerm> remainders;
    private final long[] answers;
    private final boolean isPlayer;

    LeafFormulas(TermEnumerator terms, Catalogue<Condition> conditions, long[] answers, boolean isPlayer) {
        this.answers = answers;
        this.isPlayer = isPlayer;
        Arrays.stream(answers)
                .distinct()
                .filter(answer -> Math.abs(answer) <= LONGEST_TABLE)
                .forEach(answer -> {
                    DecisionTree constant = FormulaWriter.constant(answer, isPlayer);
                    plain.add(rowsOf(answer), constant.cost(), () -> constant);
                });
        if (isPlayer) {
            addVerdicts(conditions);
        } else {
            terms.all().forEach(term -> add(term.phrase(), term.cost(), row -> term.values()[row]));
            if (Arrays.stream(answers).anyMatch(answer -> answer < 0)) {
                terms.all().forEach(this::addOpposites);
            }
            addSums(terms);
            addExtremes(terms, "max", 1);
            addExtremes(terms, "min", -1);
        }
        plain.seal();
        remainders = terms.all().stream()
                .filter(term -> term.phrase().template().startsWith("#0 % ")
                        && term.phrase().arguments().size() == 1)
                .filter(term -> Arrays.stream(term.values()).allMatch(value -> value < LONGEST_TABLE))
                .limit(TABLE_TERMS)
                .toList();
    }

    Catalogue<DecisionTree> plain() {
        return plain;
    }

    long[] rowsOf(long answer) {
        return ExampleSets.where(answers.length, row -> answers[row] == answer);
    }

    /** The cheapest below the bound that is right in all these rows. */
    @Nullable
    DecisionTree fitting(long[] rows, int bound) {
        int index = plain.covering(rows, bound);
        DecisionTree best = index < 0 ? null : plain.thing(index);
        int[] listed = ExampleSets.list(rows);
        for (IntTerm remainder : remainders) {
            int limit = best == null ? bound : best.cost();
            if (remainder.cost() + 2 >= limit) {
                break;
            }
            DecisionTree table = table(remainder, listed);
            best = table != null && table.cost() < limit ? table : best;
        }
        return best;
    }

    /** The answer as a function of a remainder, if it is one. */
    private @Nullable DecisionTree table(IntTerm remainder, int[] rows) {
        long[] table = new long[LONGEST_TABLE];
        int seen = 0;
        for (int row : rows) {
            int at = (int) remainder.values()[row];
            if ((seen >> at & 1) != 0 && table[at] != answers[row]) {
                return null;
            }
            table[at] = answers[row];
            seen |= 1 << at;
        }
        int length = Integer.bitCount(seen);
        return (seen & (seen + 1)) != 0 || rows.length < ROWS_PER_ENTRY * length
                ? null
                : LookupFormulas.lookUp(
                        remainder.phrase(), Arrays.copyOf(table, length), isPlayer, remainder.cost() + 1 + length / 3);
    }

    private void addVerdicts(Catalogue<Condition> conditions) {
        long[] first = rowsOf(Values.FIRST);
        long[] second = rowsOf(Values.SECOND);
        for (int i = 0; i < conditions.size(); i++) {
            int index = i;
            long[] holds = conditions.rows(i);
            long[] direct = new long[ExampleSets.WORDS];
            long[] opposite = new long[ExampleSets.WORDS];
            for (int w = 0; w < ExampleSets.WORDS; w++) {
                direct[w] = (holds[w] & first[w]) | (~holds[w] & second[w]);
                opposite[w] = (holds[w] & second[w]) | (~holds[w] & first[w]);
            }
            int cost = conditions.cost(i) + 1;
            plain.add(
                    direct,
                    cost,
                    () -> new DecisionTree.Fork(conditions.thing(index), DecisionTree.FIRST, DecisionTree.SECOND));
            plain.add(
                    opposite,
                    cost,
                    () -> new DecisionTree.Fork(conditions.thing(index), DecisionTree.SECOND, DecisionTree.FIRST));
        }
    }

    /** What is good for one player is often the same for the other, with the sign turned. */
    private void addOpposites(IntTerm term) {
        add(Phrase.of(Level.SUM, "-!0", term.phrase()), term.cost() + 1, row -> -term.values()[row]);
        add(Phrase.of(Level.SUM, "1 - $0", term.phrase()), term.cost() + 1, row -> 1 - term.values()[row]);
    }

    /** Two terms whose sum or difference is every answer: found by looking the second up, so twice as deep. */
    private void addSums(TermEnumerator terms) {
        long wanted = IntTerm.fingerprint(answers);
        for (IntTerm term : terms.all()) {
            long own = IntTerm.fingerprint(term.values());
            IntTerm addend = terms.withFingerprint(wanted - own);
            if (addend != null) {
                add(
                        Phrase.of(Level.SUM, "#0 + #1", addend.phrase(), term.phrase()),
                        term.cost() + addend.cost() + 1,
                        row -> addend.values()[row] + term.values()[row]);
            }
            IntTerm minuend = terms.withFingerprint(wanted + own);
            if (minuend != null) {
                add(
                        Phrase.of(Level.SUM, "#0 - $1", minuend.phrase(), term.phrase()),
                        term.cost() + minuend.cost() + 1,
                        row -> minuend.values()[row] - term.values()[row]);
            }
        }
    }

    /** The greater of two terms that never exceed the answer; or, with a sign of -1, the lesser of two that never fall short. */
    private void addExtremes(TermEnumerator terms, String extreme, int sign) {
        List<IntTerm> bounds = terms.all().stream()
                .filter(term -> IntStream.range(0, answers.length)
                        .allMatch(row -> sign * Long.compare(term.values()[row], answers[row]) <= 0))
                .filter(term -> ROWS_PER_ENTRY * ExampleSets.count(hits(term)) >= answers.length)
                .limit(MOST_BOUNDS)
                .toList();
        for (int i = 0; i < bounds.size(); i++) {
            IntTerm one = bounds.get(i);
            for (IntTerm other : bounds.subList(0, i)) {
                add(
                        Phrase.atom(extreme + "(@0, @1)", other.phrase(), one.phrase()),
                        one.cost() + other.cost() + 1,
                        row -> one.values()[row] == answers[row] ? answers[row] : other.values()[row]);
            }
        }
    }

    private long[] hits(IntTerm term) {
        return ExampleSets.where(answers.length, row -> term.values()[row] == answers[row]);
    }

    private void add(Phrase phrase, int cost, IntToLongFunction value) {
        plain.add(
                ExampleSets.where(answers.length, row -> value.applyAsLong(row) == answers[row]),
                cost,
                () -> new DecisionTree.Leaf(phrase, cost));
    }
}
