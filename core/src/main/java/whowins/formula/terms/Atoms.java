package whowins.formula.terms;

import static whowins.formula.terms.IntTerm.tabulate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import whowins.formula.terms.Phrase.Level;
import whowins.lang.ir.Case;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/** The ints, lists of ints and facts that are read straight off some inputs, whatever their types. */
final class Atoms {
    /** A list that is always this short is so many separate values too. */
    private static final int FEW = 4;

    private static final int MOST_CHOICES = 26;
    private static final int MOST_LETTERS = 4;
    private static final int MOST_PARAMETERS = 4;

    final List<IntTerm> ints = new ArrayList<>();
    final List<ListTerm> lists = new ArrayList<>();
    final List<TermPool.Fact> facts = new ArrayList<>();
    final List<TreeTerms> trees = new ArrayList<>();

    /** The ints that are variables, or fields of one. */
    final List<IntTerm> scalars = new ArrayList<>();

    private final int rows;
    private final List<Column> sequences = new ArrayList<>();

    /** An expression, with its value in each example. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Column(Phrase phrase, Type type, int cost, Object[] values) {
        Column map(Phrase words, Type newType, int more, UnaryOperator<Object> function) {
            return new Column(
                    words,
                    newType,
                    cost + more,
                    Arrays.stream(values).map(function).toArray());
        }

        ListTerm asList() {
            return new ListTerm(phrase, cost, Arrays.copyOf(values, values.length, long[][].class));
        }

        boolean all(Predicate<Object> test) {
            return Arrays.stream(values).allMatch(test);
        }
    }

    Atoms(List<Vocabulary.Input> inputs, List<Case> examples) {
        rows = examples.size();
        for (Vocabulary.Input input : inputs) {
            Object[] values = examples.stream()
                    .map(input.value())
                    .takeWhile(Objects::nonNull)
                    .toArray();
            Column column = new Column(input.phrase(), input.type(), input.cost(), values);
            if (values.length == rows && !column.all(value -> Values.equal(value, values[0]))) {
                read(column);
            }
        }
        List<IntTerm> parameters = List.copyOf(scalars.subList(0, Math.min(scalars.size(), MOST_PARAMETERS)));
        for (Column sequence : List.copyOf(sequences)) {
            parameters.forEach(index -> elementsAt(sequence, index));
        }
        // Two moves together often take a sum of two parameters.
        for (int i = 0; i < parameters.size() && hasLists(); i++) {
            IntTerm one = parameters.get(i);
            for (IntTerm other : parameters.subList(0, i)) {
                ints.add(new IntTerm(
                        Phrase.of(Level.SUM, "#0 + #1", other.phrase(), one.phrase()),
                        i < FEW - 1 ? 1 : 2,
                        tabulate(rows, row -> one.values()[row] + other.values()[row])));
            }
        }
    }

    /** Whether some variable is a list. */
    boolean hasLists() {
        return !sequences.isEmpty();
    }

    private void read(Column column) {
        Type type = column.type();
        if (type == Type.INT) {
            IntTerm term =
                    new IntTerm(column.phrase(), column.cost(), tabulate(rows, row -> (Long) column.values()[row]));
            ints.add(term);
            if (column.cost() == 1) {
                scalars.add(term);
            }
        } else if (type == Type.BOOL) {
            fact(Condition.that(column.phrase(), column.cost()), column, value -> (Long) value != 0);
        } else if (type.isScalar()) {
            choices(column);
            if (type == Type.LETTER) {
                read(column.map(Phrase.atom("ord(@0)", column.phrase()), Type.INT, 1, letter -> letter));
            }
        } else if (type instanceof Type.TupleOf tuple) {
            fields(column, tuple.elements().size());
        } else if (type instanceof Type.Sequence) {
            sequence(column);
        }
    }

    private void sequence(Column column) {
        int length = Values.length(column.values()[0]);
        if (length <= FEW && column.all(value -> Values.length(value) == length)) {
            fields(column, length);
        }
        ints.add(new IntTerm(
                Phrase.atom("len(@0)", column.phrase()),
                column.cost(),
                tabulate(rows, row -> Values.length(column.values()[row]))));
        if (column.cost() == 1) {
            sequences.add(column);
        }
        Type element = column.type().at(0);
        if (element == Type.INT) {
            lists.add(column.asList());
            trees.addAll(TreeTerms.ofParents(column.asList()));
        } else if (element == Type.BOOL) {
            lists.add(each(column, "1 if _x else 0", Type.INT, truth -> truth).asList());
        } else if (element == Type.LETTER) {
            word(column);
        } else if (element instanceof Type.TupleOf tuple) {
            for (int i = 0; i < Math.min(FEW, tuple.elements().size()); i++) {
                int index = i;
                read(each(column, "_x[" + i + "]", tuple.at(i), value -> Values.element(value, index)));
            }
            trees.addAll(TreeTerms.ofEdges(column.phrase(), column.cost(), tuple, column.values()));
        } else if (element instanceof Type.Sequence row && row.isFlat()) {
            grid(column);
        }
    }

    private static Column each(Column list, String element, Type type, UnaryOperator<Object> function) {
        Type result = new Type.ListOf(type);
        return list.map(
                Phrase.of(Level.COMPREHENSION, "[" + element + " for _x in !0]", list.phrase()),
                result,
                0,
                value -> Values.compose(
                        result, Values.elements(value).stream().map(function).toList()));
    }

    private void fields(Column column, int count) {
        for (int i = 0; i < count; i++) {
            int index = i;
            read(column.map(
                    Phrase.atom("!0[" + i + "]", column.phrase()),
                    column.type().at(i),
                    0,
                    value -> Values.element(value, index)));
        }
    }

    /** Where an int is always an index of a list, counted from 0 or from 1. */
    private void elementsAt(Column list, IntTerm index) {
        for (int base = 0; base <= 1; base++) {
            Object[] elements = new Object[rows];
            int row = 0;
            for (; row < rows; row++) {
                long at = index.values()[row] - base;
                if (at < 0 || at >= Values.length(list.values()[row])) {
                    break;
                }
                elements[row] = Values.element(list.values()[row], (int) at);
            }
            if (row == rows) {
                Phrase words = Phrase.atom(base == 0 ? "!0[@1]" : "!0[!1 - 1]", list.phrase(), index.phrase());
                read(new Column(words, list.type().at(0), 2, elements));
            }
        }
    }

    /** An input that takes few values, such as the name of who starts. */
    private void choices(Column column) {
        Set<Object> values = new TreeSet<>(Values::compare);
        values.addAll(Arrays.asList(column.values()));
        for (Object value : values.size() <= MOST_CHOICES ? values : Set.of()) {
            fact(
                    Condition.equal(column.phrase(), Phrase.literal(value, column.type()), column.cost()),
                    column,
                    other -> Values.equal(other, value));
        }
    }

    private void fact(Condition condition, Column column, Predicate<Object> holds) {
        facts.add(new TermPool.Fact(condition, tabulate(rows, row -> holds.test(column.values()[row]) ? 1 : 0)));
    }

    private void word(Column column) {
        if (Arrays.stream(column.values())
                        .map(word -> Arrays.toString((long[]) word))
                        .distinct()
                        .count()
                <= FEW) {
            choices(column);
        }
        ListTerm letters = column.asList();
        views(letters.rows).forEach(view -> lists.add(view.of(letters)));
    }

    /** A way to read each letter as an int. Its words read {@link Phrase#X}. */
    private record LetterView(Phrase words, int cost, LongUnaryOperator function) {
        ListTerm of(ListTerm letters) {
            return letters.map(
                    words, letters.cost + cost, (x, y) -> function.applyAsLong(x), new long[letters.rows.length]);
        }
    }

    private static List<LetterView> views(long[][] words) {
        long[] letters = Arrays.stream(words)
                .flatMapToLong(Arrays::stream)
                .distinct()
                .sorted()
                .toArray();
        long[] others =
                Arrays.stream(letters).filter(letter -> !isDigit(letter)).toArray();
        List<LetterView> views = new ArrayList<>();
        if (letters.length - others.length > 2) {
            Phrase digit = Phrase.of(
                    Level.CONDITIONAL, others.length == 0 ? "digit(_x)" : "digit(_x) if '0' <= _x <= '9' else 0");
            views.add(new LetterView(digit, 0, x -> isDigit(x) ? x - '0' : 0));
            letters = others;
        } else if (letters.length > 2) {
            long first = letters[0];
            Phrase rank = Phrase.of(Level.SUM, "ord(@0) - ord(@1)", Phrase.X, Phrase.literal(first, Type.LETTER));
            views.add(new LetterView(rank, letters.length > MOST_LETTERS ? 0 : 1, x -> x - first));
        }
        for (int i = letters.length - 1; i >= 0 && letters.length <= MOST_LETTERS; i--) {
            long letter = letters[i];
            Phrase mark =
                    Phrase.of(Level.CONDITIONAL, "1 if @0 == @1 else 0", Phrase.X, Phrase.literal(letter, Type.LETTER));
            views.add(new LetterView(mark, 0, x -> x == letter ? 1 : 0));
        }
        return views;
    }

    private void grid(Column column) {
        long[][][] tables = new long[rows][][];
        Arrays.setAll(tables, row -> Values.elements(column.values()[row]).toArray(long[][]::new));
        Type cell = column.type().at(0).at(0);
        lists.add(each(column, "len(_x)", Type.INT, row -> (long) Values.length(row))
                .asList());
        if (cell == Type.INT) {
            lists.addAll(GridTerms.of(column.phrase(), column.cost(), tables));
        } else if (cell == Type.LETTER) {
            for (LetterView view :
                    views(Arrays.stream(tables).flatMap(Arrays::stream).toArray(long[][]::new))) {
                long[][][] numbers = Arrays.stream(tables)
                        .map(table -> Arrays.stream(table)
                                .map(row ->
                                        Arrays.stream(row).map(view.function()).toArray())
                                .toArray(long[][]::new))
                        .toArray(long[][][]::new);
                Phrase words = Phrase.of(
                        Level.COMPREHENSION, "[[@1 for _x in _y] for _y in !0]", column.phrase(), view.words());
                lists.addAll(GridTerms.of(words, column.cost() + view.cost(), numbers));
            }
        }
    }

    private static boolean isDigit(long letter) {
        return letter >= '0' && letter <= '9';
    }
}
