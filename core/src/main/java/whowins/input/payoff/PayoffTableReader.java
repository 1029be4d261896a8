package whowins.input.payoff;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Source;
import whowins.input.payoff.MatrixFile.Labels;
import whowins.input.payoff.MatrixFile.Player;

/** Reads a table of the row player's payoffs. */
final class PayoffTableReader {
    private PayoffTableReader() {}

    static MatrixFile read(
            Source source,
            @Nullable CellSeparator saidSeparator,
            @Nullable DecimalMark mark,
            @Nullable Labels saidLabels,
            Meter meter) {
        List<String> notes = new ArrayList<>();
        CellSeparator separator = saidSeparator != null ? saidSeparator : CellSeparator.of(source);
        List<TableRow> lines = new CellSplitter(source, source.text(), separator, meter).rows();
        if (lines.stream().noneMatch(TableRow::hasNumeral)) {
            List<TableCell> last =
                    lines.isEmpty() ? List.of() : lines.get(lines.size() - 1).cells();
            throw last.isEmpty()
                    ? Mistake.inInput(source.name() + " is empty; expected a table of payoffs")
                    : NumberReader.notANumber(last.get(last.size() - 1));
        }
        TableBody table = TableBody.of(lines, separator == CellSeparator.BLANKS, notes);
        TableRow top = table.rows().get(0);
        if (saidLabels == null) {
            AmbiguityCheck.requireOneMatrix(table.rows());
        }
        Labels labels = saidLabels != null ? saidLabels : LabelDetector.of(table, separator);
        int labelled = labels == Labels.ROWS || labels == Labels.BOTH ? 1 : 0;
        boolean headed = labels == Labels.COLUMNS || labels == Labels.BOTH;
        List<TableRow> body = table.rows()
                .subList(headed || !top.hasNumeral() ? 1 : 0, table.rows().size());
        // Of two rows that differ, the second is blamed, unless the first shows the gap of an empty cell.
        boolean topDecides = headed
                ? top.size() == table.width() + 1 && !top.first().isText()
                : body.size() == 2 && top.size() > 1 && top.hasNumeral() && !top.padded();
        int width = topDecides ? top.size() : table.width();
        if (body.isEmpty() || width <= labelled) {
            throw top.first().mistake("the table has labels, but no payoffs");
        } else if ((long) body.size() * (width - labelled) > MatrixFile.MAX_CELLS) {
            throw top.first().mistake(MatrixFile.tooManyCells());
        }
        List<TableCell> rowLabels =
                labelled == 0 ? List.of() : body.stream().map(TableRow::first).toList();
        List<TableCell> columnLabels = headed ? columnLabels(top, width, labelled) : List.of();
        if (saidLabels == null) {
            AmbiguityCheck.requirePlainLabels(rowLabels, columnLabels, separator == CellSeparator.BLANKS);
        }
        List<List<TableCell>> cells = TableRow.cells(body, labelled, width);
        if (saidSeparator == null) {
            AmbiguityCheck.requireWholeNumbers(body, separator);
        }
        List<BigFraction[]> payoffs = new NumberReader(
                        mark != null ? mark : DecimalMark.of(cells, separator, notes, meter), meter)
                .read(cells);
        if (saidLabels == null) {
            for (TableAxis axis : List.of(
                    new TableAxis(true, rowLabels, cells, payoffs),
                    new TableAxis(false, columnLabels, cells, payoffs))) {
                axis.requireNoSummary(labels == Labels.NONE);
                axis.requireOnePlayer();
            }
        }
        return new MatrixFile(
                table.title(),
                new Player("", TableCell.texts(rowLabels)),
                new Player("", TableCell.texts(columnLabels)),
                payoffs,
                notes);
    }

    private static List<TableCell> columnLabels(TableRow header, int width, int labelled) {
        int columns = width - labelled;
        if (header.size() != width
                && (header.size() != columns || header.first().isEmpty())) {
            throw header.first()
                    .mistake("this row of labels has " + Phrases.count(header.size(), "cell")
                            + ", but the rows under it" + " have " + Phrases.number(width));
        }
        return header.from(header.size() - columns);
    }
}
