package whowins.formula.terms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import whowins.formula.terms.Phrase.Level;

/** The lists that are read off a list of lists: its cells, those of each colour of a chessboard, and a fold of each line. */
final class GridTerms {
    private GridTerms() {}

    /** @param tables for each example, the rows of its grid */
    static List<ListTerm> of(Phrase grid, int cost, long[][][] tables) {
        List<ListTerm> lists = new ArrayList<>();
        lists.add(list(
                "[_x for _y in !0 for _x in _y]",
                grid,
                cost,
                tables,
                table -> Arrays.stream(table).flatMapToLong(Arrays::stream).toArray()));
        for (int colour = 0; colour < 2; colour++) {
            int parity = colour;
            lists.add(list(
                    "[?0[_i][_j] for _i in indices(?0) for _j in indices(?0[_i]) if (_i + _j) % 2 == " + colour + "]",
                    grid,
                    cost + 2,
                    tables,
                    table -> IntStream.range(0, table.length)
                            .boxed()
                            .flatMapToLong(r ->
                                    Arrays.stream(ListOperations.keep(table[r], c -> (r + c) % 2 == parity)))
                            .toArray()));
        }
        if (Arrays.stream(tables).flatMap(Arrays::stream).allMatch(row -> row.length > 0)) {
            foldLines(grid, cost + 1, tables, lists);
        }
        if (Arrays.stream(tables).allMatch(GridTerms::isRectangle)) {
            Phrase transposed =
                    Phrase.of(Level.COMPREHENSION, "[[_y[_i] for _y in ?0] for _i in indices(?0[0])]", grid);
            foldLines(
                    transposed,
                    cost + 1,
                    Arrays.stream(tables).map(GridTerms::transposed).toArray(long[][][]::new),
                    lists);
        }
        return lists;
    }

    private static void foldLines(Phrase lines, int cost, long[][][] tables, List<ListTerm> lists) {
        for (ListOperations.Reduction fold :
                List.of(ListOperations.SUM, ListOperations.MIN, ListOperations.MAX, ListOperations.XOR)) {
            lists.add(new ListTerm(
                    Phrase.of(Level.COMPREHENSION, "[@1 for _x in !0]", lines, fold.words(Phrase.X, false)),
                    cost,
                    Arrays.stream(tables)
                            .map(table -> Arrays.stream(table)
                                    .mapToLong(fold.function())
                                    .toArray())
                            .toArray(long[][]::new)));
        }
    }

    private static ListTerm list(
            String template, Phrase grid, int cost, long[][][] tables, Function<long[][], long[]> function) {
        return new ListTerm(
                Phrase.of(Level.COMPREHENSION, template, grid),
                cost,
                Arrays.stream(tables).map(function).toArray(long[][]::new));
    }

    private static boolean isRectangle(long[][] table) {
        return table.length > 0 && Arrays.stream(table).allMatch(row -> row.length == table[0].length);
    }

    private static long[][] transposed(long[][] table) {
        return IntStream.range(0, table[0].length)
                .mapToObj(c -> IntTerm.tabulate(table.length, r -> table[r][c]))
                .toArray(long[][]::new);
    }
}
