package whowins.input.payoff;

import java.util.List;
import java.util.stream.IntStream;
import whowins.base.Mistake;
import whowins.input.payoff.MatrixFile.Labels;

/**
 * Decides whether a table's first row and column are labels. An edge of words is, and both are if the corner is empty
 * or missing. Any other edge is payoffs, but one that looks like numbering is refused as ambiguous.
 */
final class LabelDetector {
    private LabelDetector() {}

    static Labels of(TableBody table, CellSeparator separator) {
        TableRow top = table.rows().get(0);
        TableCell corner = top.first();
        List<TableCell> side =
                table.rows().stream().skip(1).map(TableRow::first).toList();
        int width = table.width();
        boolean lacksCorner = top.size() == width - 1 && !top.padded();
        boolean wordsAtTop = !top.hasNumeral() || (corner.isEmpty() && top.hasTextAfterFirst());
        boolean wordsAtSide =
                width > 1 && (side.isEmpty() ? corner.isText() : side.stream().allMatch(TableCell::isText));
        if (wordsAtTop || wordsAtSide) {
            boolean bare = corner.isEmpty() || corner.text().contains("\\");
            if (bare || (lacksCorner && (wordsAtTop ? wordsAtSide || counts(side) : corner.isNumeral()))) {
                return Labels.BOTH;
            }
        } else if (width > 1 && (lacksCorner || !corner.isNumeral())) {
            if (areNumberedAlike(top.from(lacksCorner ? 0 : 1), side)) {
                return Labels.BOTH;
            } else if (top.size() == width) {
                throw unreadable(corner, "row and column hold", "both");
            }
        }
        boolean labelled = wordsAtSide && corner.isText();
        List<TableCell> down =
                wordsAtTop ? side : table.rows().stream().map(TableRow::first).toList();
        if (wordsAtTop && top.cells().stream().noneMatch(TableCell::isWord)) {
            throw unreadable(corner, "row holds", labelled ? "both" : "columns");
        } else if (labelled && down.stream().noneMatch(TableCell::isWord)) {
            throw unreadable(down.get(0), "column holds", wordsAtTop ? "both" : "rows");
        } else if (countsOn(table)) {
            return Labels.NONE;
        } else if (!wordsAtTop
                && (looksNumbered(top.from(labelled ? 1 : 0), side.size(), labelled)
                        || (separator != CellSeparator.BLANKS && mayBeOneRowOfPandas(table.rows())))) {
            throw either(corner, "row", labelled ? "both or --labels rows" : "columns or --labels none");
        } else if (!labelled
                && ((wordsAtTop && lacksCorner) || (down.size() > 1 && looksNumbered(down, width - 1, wordsAtTop)))) {
            String other = wordsAtTop && !lacksCorner ? "columns" : "none";
            throw either(down.get(0), "column", (wordsAtTop ? "both" : "rows") + " or --labels " + other);
        }
        return wordsAtTop ? (labelled ? Labels.BOTH : Labels.COLUMNS) : labelled ? Labels.ROWS : Labels.NONE;
    }

    private static Mistake either(TableCell cell, String edge, String flags) {
        return cell.mistake("the first " + edge + " may hold labels or payoffs; say which with --labels " + flags);
    }

    private static Mistake unreadable(TableCell cell, String edge, String flag) {
        return NumberReader.notANumber(cell)
                .withNote("If the first " + edge + " labels, say so with --labels " + flag + ".");
    }

    /**
     * Whether an edge counts from 0, 1 or a year, or goes up evenly beside other labels. Two numbers that count are too common
     * to doubt where only one line of payoffs would be left.
     */
    private static boolean looksNumbered(List<TableCell> edge, int linesLeft, boolean besideLabels) {
        boolean years = step(edge) == 1 && edge.get(0).text().matches("(19|20)\\d\\d");
        return (edge.size() > 2 || years)
                ? linesLeft > 0 && (counts(edge) || years || (besideLabels && step(edge) > 0))
                : linesLeft > 1 && (edge.size() == 1 ? edge.get(0).whole() == 0 && !besideLabels : counts(edge));
    }

    /** A second row of nothing but 0, 1 and -1 makes one of the commonest games. */
    private static boolean mayBeOneRowOfPandas(List<TableRow> rows) {
        return rows.size() == 2
                && TableCell.texts(rows.get(0).cells()).equals(List.of("0", "1"))
                && !rows.get(1).cells().stream().allMatch(cell -> cell.text().matches("-?[01]"));
    }

    /** Whether the whole table counts up, as in 1 2 3, 4 5 6, so that its first row is no numbering. */
    private static boolean countsOn(TableBody table) {
        return counts(table.rows().get(0).cells())
                && counts(table.rows().stream()
                        .flatMap(row -> row.cells().stream())
                        .toList());
    }

    private static boolean areNumberedAlike(List<TableCell> a, List<TableCell> b) {
        return (counts(a) && counts(b))
                || (step(a) > 0 && step(b) > 0 && a.get(0).whole() == b.get(0).whole())
                || (a.size() > 1 && TableCell.texts(a).equals(TableCell.texts(b)));
    }

    private static boolean counts(List<TableCell> cells) {
        return step(cells) == 1 && (cells.get(0).whole() == 0 || cells.get(0).whole() == 1);
    }

    /** The common difference of two or more whole numbers, or else NaN. */
    private static double step(List<TableCell> cells) {
        double step = cells.size() < 2
                ? Double.NaN
                : cells.get(1).whole() - cells.get(0).whole();
        boolean even = IntStream.range(1, cells.size())
                .allMatch(i -> cells.get(i).whole() - cells.get(i - 1).whole() == step);
        return even ? step : Double.NaN;
    }
}
