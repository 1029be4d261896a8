package whowins.input.payoff;

import java.util.List;
import whowins.base.Phrases;

/**
 * A line of a table that is not empty.
 *
 * @param cells without the empty ones at its end
 * @param padded whether there were any
 * @param afterGap whether an empty line, or a comment in words, stands before it
 */
record TableRow(List<TableCell> cells, boolean padded, boolean afterGap) {
    /** The cells of each row from a column on, where every row must have this many. */
    static List<List<TableCell>> cells(List<TableRow> rows, int column, int width) {
        for (TableRow row : rows) {
            if (row.size() != width) {
                TableCell last = row.cells.get(Math.min(width, row.size() - 1));
                boolean lacks = row.size() < width;
                int end = lacks && row.padded ? last.end() + 1 : last.end();
                throw (lacks ? new TableCell("", last.source(), end, end) : last)
                        .mistake(
                                lacks && row.padded
                                        ? "this cell is empty; expected a payoff"
                                        : "this row has " + Phrases.count(row.size(), "cell") + "; expected "
                                                + Phrases.number(width) + ", as in the rest of the table");
            }
        }
        return rows.stream().map(row -> row.from(column)).toList();
    }

    TableCell first() {
        return cells.get(0);
    }

    int size() {
        return cells.size();
    }

    /** How many empty cells it starts with. */
    int indent() {
        return (int) cells.stream().takeWhile(TableCell::isEmpty).count();
    }

    List<TableCell> from(int column) {
        return cells.subList(column, cells.size());
    }

    boolean hasNumeral() {
        return cells.stream().anyMatch(TableCell::isNumeral);
    }

    boolean hasTextAfterFirst() {
        return from(1).stream().anyMatch(TableCell::isText);
    }
}
