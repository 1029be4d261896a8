package whowins.formula.learn;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import whowins.base.StepCounter;
import whowins.compile.runtime.GraphOps;
import whowins.formula.learn.Phrase.Level;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;

/** What a person would look at in a list of tuples, a graph or a grid. */
final class TableFeatures {
    private static final int MOST_LETTERS = 4;

    private final Phrase name;
    private final long[][][] tables;
    private final List<IntTerm> found;
    private final ListFeatures lists;

    /** @param column for each example, a list of flat values */
    TableFeatures(Phrase name, Object[] column, List<IntTerm> found) {
        this.name = name;
        this.found = found;
        lists = new ListFeatures(found);
        tables = new long[column.length][][];
        Arrays.setAll(tables, row -> Values.elements(column[row]).toArray(long[][]::new));
    }

    void describe(Type element, List<IntTerm> parameters) {
        if (element instanceof Type.TupleOf tuple) {
            if (tuple.elements().stream().allMatch(type -> type == Type.INT)) {
                tuples(tuple.elements().size(), parameters);
            }
        } else if (element.at(0) == Type.INT) {
            grid("_x", x -> x);
        } else if (element.at(0) == Type.LETTER) {
            lists.fold(eachRow("len(_y)", 1, row -> row.length));
            cells().distinct()
                    .sorted()
                    .limit(MOST_LETTERS)
                    .forEach(letter -> grid(
                            "(1 if _x == " + ValueText.literal(letter, Type.LETTER) + " else 0)",
                            x -> x == letter ? 1 : 0));
        }
    }

    private void tuples(int width, List<IntTerm> parameters) {
        for (int i = 0; i < width; i++) {
            int left = i;
            ListTerm field = eachRow("_y[" + i + "]", 1, row -> row[left]);
            lists.fold(field);
            lists.ends(field);
            for (int j = 0; j < i; j++) {
                int right = j;
                String difference = "_y[" + j + "] - _y[" + i + "]";
                lists.fold(eachRow(difference, 2, row -> row[right] - row[left]));
                lists.fold(eachRow("abs(" + difference + ") - 1", 2, row -> Math.abs(row[right] - row[left]) - 1));
                lists.totals(eachRow("_y[" + j + "] * _y[" + i + "]", 2, row -> row[right] * row[left]));
            }
        }
        ListTerm sums = eachRow(
                "sum(["
                        + IntStream.range(0, width)
                                .mapToObj(i -> "_y[" + i + "]")
                                .collect(Collectors.joining(", ")) + "])",
                2,
                row -> Arrays.stream(row).sum());
        lists.fold(sums);
        lists.totals(sums.sorted(0).reversed(0).alternate(0, 1));
        if (width == 2 && Arrays.stream(tables).allMatch(TableFeatures::couldBeTree)) {
            tree(parameters);
        }
    }

    private void tree(List<IntTerm> vertices) {
        String adjacent = "neighbours(len(@0) + 1, @0)";
        ListTerm degrees = series(
                "[len(_x) for _x in " + adjacent + "]",
                1,
                edges -> Arrays.stream(adjacency(edges))
                        .mapToLong(Values::length)
                        .toArray());
        found.add(ListFeatures.count(degrees, "_x == 1", 0, x -> x == 1));
        found.add(ListFeatures.count(degrees, "_x % 2 == 1", 1, x -> x % 2 == 1));
        lists.fold(degrees);
        found.add(degrees.reduce("!0[1]", 1, xs -> xs[1]));
        vertices.forEach(vertex -> lists.addElement(degrees, vertex, 0));
        ListTerm depths = series("distances(" + adjacent + ", 1)[1..]", 2, edges -> depths(edges, 1));
        lists.fold(depths);
        found.add(ListFeatures.count(depths, "_x % 2 == 1", 0, x -> x % 2 == 1));
        vertices.forEach(vertex -> lists.addElement(depths, vertex, 1));
        ListTerm fromFarthest = series(
                "distances(" + adjacent + ", max(zip(distances(" + adjacent + ", 1), 0..len(@0) + 1))[1])",
                1,
                edges -> {
                    long[] fromRoot = depths(edges, 1);
                    int farthest =
                            IntStream.range(0, fromRoot.length).reduce(0, (a, b) -> fromRoot[b] > fromRoot[a] ? b : a);
                    return depths(edges, farthest + 1);
                });
        found.add(
                fromFarthest.reduce("max(@0)", 1, xs -> Arrays.stream(xs).max().orElse(0)));
    }

    /** @param cell what a cell {@code _x} counts for */
    private void grid(String cell, LongUnaryOperator worth) {
        ListTerm cells = series(
                "[" + cell + " for _y in @0 for _x in _y]",
                1,
                table -> Arrays.stream(table)
                        .flatMapToLong(Arrays::stream)
                        .map(worth)
                        .toArray());
        lists.fold(cells);
        lists.ends(cells);
        ListTerm rowSums = eachRow(
                "sum(" + cell + " for _x in _y)",
                2,
                row -> Arrays.stream(row).map(worth).sum());
        lines(rowSums);
        if (Arrays.stream(tables)
                .allMatch(table ->
                        table.length > 0 && Arrays.stream(table).allMatch(row -> row.length == table[0].length))) {
            lines(series(
                    "[sum(" + cell + " for _y in @0 for _x in [_y[_i]]) for _i in indices(@0[0])]",
                    2,
                    table -> ListTerm.tabulate(
                            table[0].length,
                            i -> Arrays.stream(table)
                                    .mapToLong(row -> worth.applyAsLong(row[i]))
                                    .sum())));
        }
        for (int colour = 0; colour < 2; colour++) {
            int parity = colour;
            lists.totals(series(
                    "[" + cell
                            + " for _i in indices(@0) for (_y, _x) in zip(indices(@0[_i]), @0[_i]) if (_i + _y) % 2 == "
                            + colour + "]",
                    3,
                    table -> IntStream.range(0, table.length)
                            .boxed()
                            .flatMapToLong(r -> IntStream.range(0, table[r].length)
                                    .filter(c -> (r + c) % 2 == parity)
                                    .mapToLong(c -> worth.applyAsLong(table[r][c])))
                            .toArray()));
        }
    }

    private void lines(ListTerm sums) {
        lists.fold(sums);
        found.add(sums.reduce(
                "count(@0, 0)", 0, xs -> Arrays.stream(xs).filter(x -> x == 0).count()));
    }

    private LongStream cells() {
        return Arrays.stream(tables).flatMap(Arrays::stream).flatMapToLong(Arrays::stream);
    }

    private ListTerm eachRow(String element, int cost, ToLongFunction<long[]> function) {
        return series(
                "[" + element + " for _y in @0]",
                cost,
                table -> Arrays.stream(table).mapToLong(function).toArray());
    }

    private ListTerm series(String template, int cost, Function<long[][], long[]> function) {
        Phrase phrase = Phrase.of(template.startsWith("[") ? Level.COMPREHENSION : Level.ATOM, template, name);
        return new ListTerm(phrase, cost, Arrays.stream(tables).map(function).toArray(long[][]::new));
    }

    private static boolean couldBeTree(long[][] edges) {
        return Arrays.stream(edges)
                .flatMapToLong(Arrays::stream)
                .allMatch(vertex -> vertex >= 1 && vertex <= edges.length + 1);
    }

    private static Object[] adjacency(long[][] edges) {
        return GraphOps.neighbours(edges.length + 1L, edges, false, 0, StepCounter.unlimited());
    }

    /** Of the vertices from 1 on. */
    private static long[] depths(long[][] edges, int root) {
        return Arrays.copyOfRange(
                GraphOps.distances(adjacency(edges), root, 0, StepCounter.unlimited()), 1, edges.length + 2);
    }
}
