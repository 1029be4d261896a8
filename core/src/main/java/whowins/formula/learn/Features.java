package whowins.formula.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import whowins.formula.learn.Phrase.Level;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** The ints and the yes-or-no facts that can be read off some variables, whatever their types. */
final class Features {
    /** A list that is always this short is so many separate ints. */
    private static final int FEW = 4;

    private static final int MOST_LETTERS = 12;

    private final int rows;
    private final List<IntTerm> terms = new ArrayList<>();
    private final List<IntTerm> scalars = new ArrayList<>();
    private final Map<Condition, long[]> facts = new LinkedHashMap<>();
    private final List<Runnable> later = new ArrayList<>();
    private final ListFeatures lists = new ListFeatures(terms);

    Features(List<Variable> variables, List<Example> examples, FreeNames names) {
        rows = examples.size();
        for (Variable variable : variables) {
            Object[] column =
                    examples.stream().map(each -> each.values().get(variable)).toArray();
            if (Arrays.stream(column).anyMatch(value -> !Values.equal(value, column[0]))) {
                read(Phrase.atom(variable.name()), variable.type(), column);
            }
        }
        if (later.isEmpty()) {
            rounds();
        }
        // A list is described once all the ints beside it are known.
        later.forEach(Runnable::run);
        terms.removeIf(term -> Arrays.stream(term.values()).anyMatch(value -> value == IntTerm.UNDEFINED)
                || names.hides(term.phrase().text()));
    }

    int rows() {
        return rows;
    }

    List<IntTerm> terms() {
        return terms;
    }

    /** Each with the rows in which it holds. */
    Map<Condition, long[]> facts() {
        return facts;
    }

    /** What is left of one int after whole rounds, in which two moves together take a sum of the others. */
    private void rounds() {
        for (IntTerm heap : scalars.subList(0, Math.min(scalars.size(), FEW))) {
            List<IntTerm> others =
                    scalars.stream().filter(other -> !other.equals(heap)).toList();
            for (IntTerm round : ListFeatures.withSums(others)) {
                long[] sizes = round.values();
                long[] left = ListTerm.tabulate(
                        rows,
                        row -> sizes[row] < 1 ? IntTerm.UNDEFINED : Math.floorMod(heap.values()[row], sizes[row]));
                terms.add(new IntTerm(Phrase.of(Level.PRODUCT, "#0 % $1", heap.phrase(), round.phrase()), 3, left));
            }
        }
    }

    private void read(Phrase name, Type type, Object[] column) {
        if (type == Type.INT) {
            IntTerm term = new IntTerm(name, 1, ListTerm.tabulate(rows, row -> (Long) column[row]));
            terms.add(term);
            scalars.add(term);
        } else if (type == Type.BOOL) {
            facts.put(Condition.that(name, 1), ExampleSets.where(rows, row -> (Long) column[row] != 0));
        } else if (type.isScalar()) {
            choices(name, type, column);
        } else if (type instanceof Type.TupleOf tuple) {
            elements(name, type, column, tuple.elements().size());
        } else if (type instanceof Type.Sequence sequence) {
            sequence(name, sequence, column);
        }
    }

    private void sequence(Phrase name, Type.Sequence type, Object[] column) {
        int length = Values.length(column[0]);
        boolean isFew = length <= FEW && Arrays.stream(column).allMatch(value -> Values.length(value) == length);
        if (isFew) {
            elements(name, type, column, length);
        }
        if (type.element() == Type.INT) {
            ListTerm list = new ListTerm(name, 1, Arrays.copyOf(column, rows, long[][].class));
            later.add(
                    isFew
                            ? () -> lists.summarise(list)
                            : () -> lists.describe(list, type instanceof Type.BagOf, scalars));
        } else if (type.element() == Type.LETTER) {
            choices(name, type, column);
            word(new ListTerm(name, 1, Arrays.copyOf(column, rows, long[][].class)));
        } else {
            terms.add(new IntTerm(
                    Phrase.atom("len(@0)", name), 2, ListTerm.tabulate(rows, row -> Values.length(column[row]))));
            if (type.element().isFlat()) {
                later.add(() -> new TableFeatures(name, column, terms).describe(type.element(), scalars));
            }
        }
    }

    private void elements(Phrase name, Type type, Object[] column, int count) {
        for (int i = 0; i < count; i++) {
            int index = i;
            Object[] elements = Arrays.stream(column)
                    .map(value -> Values.element(value, index))
                    .toArray();
            read(Phrase.atom(name.text() + "[" + i + "]"), type.at(i), elements);
        }
    }

    /** A variable that takes few values, such as the name of who starts. */
    private void choices(Phrase name, Type type, Object[] column) {
        Set<Object> values = new TreeSet<>(Values::compare);
        values.addAll(Arrays.asList(column));
        for (Object value : values.size() <= MOST_LETTERS ? values : Set.of()) {
            Condition is = Condition.equal(name, Phrase.atom(ValueText.literal(value, type)), 1);
            facts.put(is, ExampleSets.where(rows, row -> Values.equal(column[row], value)));
        }
    }

    private void word(ListTerm word) {
        terms.add(word.reduce("len(@0)", 0, xs -> xs.length));
        ListTerm counts = word.derive("[count(@0, _x) for _x in distinct(@0)]", 1, ListTerm::multiplicities);
        terms.add(counts.reduce("len(@0)", 1, xs -> xs.length));
        lists.fold(counts);
        terms.add(ListFeatures.count(counts, "_x % 2 == 1", 0, x -> x % 2 == 1));
        terms.add(word.reduce(
                "len([_i for _i in 1..len(@0) - 1 if @0[_i] != @0[_i - 1]])",
                2,
                xs -> IntStream.range(1, xs.length)
                        .filter(i -> xs[i] != xs[i - 1])
                        .count()));
        terms.add(word.reduce(
                "len([_i for _i in 0..len(@0) / 2 - 1 if @0[_i] != @0[len(@0) - 1 - _i]])",
                2,
                xs -> IntStream.range(0, xs.length / 2)
                        .filter(i -> xs[i] != xs[xs.length - 1 - i])
                        .count()));
        if (word.shortest() > 0) {
            Phrase name = word.phrase();
            facts.put(
                    Condition.equal(Phrase.atom("@0[0]", name), Phrase.atom("last(@0)", name), 2),
                    ExampleSets.where(
                            rows, row -> word.rows()[row][0] == word.rows()[row][word.rows()[row].length - 1]));
        }
        long[] letters = Arrays.stream(word.rows())
                .flatMapToLong(Arrays::stream)
                .distinct()
                .sorted()
                .toArray();
        if (Arrays.stream(letters).filter(Features::isDigit).count() > 2) {
            ListTerm digits = word.map("digit(_x) if '0' <= _x <= '9' else 0", 0, x -> isDigit(x) ? x - '0' : 0);
            lists.describe(digits, false, List.of());
            letters = Arrays.stream(letters).filter(letter -> !isDigit(letter)).toArray();
        }
        for (int i = 0; i < letters.length && letters.length <= MOST_LETTERS; i++) {
            letter(word, letters[i]);
        }
    }

    private void letter(ListTerm word, long letter) {
        String written = ValueText.literal(letter, Type.LETTER);
        terms.add(word.reduce(
                "count(@0, " + written + ")",
                1,
                xs -> Arrays.stream(xs).filter(x -> x == letter).count()));
        ListTerm marks = word.map("1 if _x == " + written + " else 0", 0, x -> x == letter ? 1 : 0);
        terms.add(ListFeatures.balance(marks));
        terms.add(ListFeatures.run(word, written, xs -> letter));
        terms.add(ListFeatures.run(word.reversed(0), written, xs -> letter));
        lists.totals(marks.alternate(0, 2));
        for (int length = 2; length <= 3; length++) {
            int span = length;
            String block = ValueText.literal(ListTerm.tabulate(span, i -> letter), Type.WORD);
            terms.add(word.reduce(
                    "len([_i for _i in 0..len(@0) - " + span + " if @0[_i.._i + " + (span - 1) + "] == " + block + "])",
                    2,
                    xs -> IntStream.rangeClosed(0, xs.length - span)
                            .filter(i -> Arrays.stream(xs, i, i + span).allMatch(x -> x == letter))
                            .count()));
        }
        ListTerm places = word.derive(
                "[_i for _i in indices(@0) if @0[_i] == " + written + "]",
                2,
                xs -> LongStream.range(0, xs.length)
                        .filter(i -> xs[(int) i] == letter)
                        .toArray());
        lists.totals(places);
        lists.totals(places.map("_x + 1", 0, x -> x + 1));
        lists.totals(places.gaps(-1, 1, 1).reversed(0).alternate(0, 0));
    }

    private static boolean isDigit(long letter) {
        return letter >= '0' && letter <= '9';
    }
}
