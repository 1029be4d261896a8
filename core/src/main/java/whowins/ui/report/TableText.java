package whowins.ui.report;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import whowins.base.Phrases;
import whowins.tools.tabulate.AnswerTable;
import whowins.tools.tabulate.AnswerTable.Cell;

/** A table as an aligned grid, with a mark on each losing position. */
public final class TableText {

    private static final String REVERSED = "\u001b[7m";
    private static final String PLAIN = "\u001b[0m";

    /** Side by side: several with one range, or one with two. */
    private final List<AnswerTable> tables;

    private final AnswerTable table;
    private final boolean colour;
    private final String mark;
    private final String unsolved;
    private final List<String> heads = new ArrayList<>();
    private final int[] widths;
    private final String corner;
    private final int margin;

    private TableText(List<AnswerTable> tables, boolean colour) {
        this.tables = tables;
        this.colour = colour;
        table = tables.get(0);
        mark = tables.stream().anyMatch(AnswerTable::showsForms) ? "!" : "*";
        unsolved = unsolvedMark(tables);
        AnswerTable.Axis down = table.axes().get(0);
        AnswerTable.Axis across = table.axes().size() == 2 ? table.axes().get(1) : null;
        corner = across == null ? down.name() : down.name() + "\\" + across.name();
        margin = Math.max(width(corner), Math.max(width(Long.toString(down.from())), width(Long.toString(down.to()))));
        widths = new int[tables.size() * table.columns()];
        for (int column = 0; column < widths.length; column++) {
            heads.add(
                    across == null
                            ? Phrases.printable(tables.get(column).shown())
                            : Long.toString(across.from() + column));
            widths[column] = width(heads.get(column));
            for (int row = 0; row < table.rows(); row++) {
                widths[column] = Math.max(widths[column], width(text(row, column)));
            }
        }
    }

    /** Tables over the same axes: with one range as the columns of one grid, and with two as a grid each. */
    public static void write(List<AnswerTable> tables, boolean colour, Writer out) throws IOException {
        int together = tables.get(0).axes().size() == 1 ? tables.size() : 1;
        for (int i = 0; i < tables.size(); i += together) {
            out.write(i == 0 ? "" : "\n");
            new TableText(tables.subList(i, i + together), colour).write(out);
        }
    }

    private void write(Writer out) throws IOException {
        line(out, corner, column -> padded(heads.get(column), widths[column]) + " ");
        for (int i = 0; i < table.rows(); i++) {
            int row = i;
            line(out, Long.toString(table.axes().get(0).from() + row), column -> entry(row, column));
        }
        StringJoiner legend = new StringJoiner("; ", "\n", ".\n").setEmptyValue("");
        if (table.axes().size() == 2) {
            legend.add("Each cell shows " + Phrases.printable(table.shown()));
        }
        if (table.hasWinners()) {
            legend.add(mark + " marks where " + table.meaning(AnswerTable.Outcome.LOSS));
        }
        if (table.stop() != null) {
            legend.add(unsolved + " marks a cell that was not solved");
        }
        out.write(legend.toString());
    }

    private @Nullable Cell cell(int row, int column) {
        return tables.get(column / table.columns()).cell(row, column % table.columns());
    }

    private void line(Writer out, String head, IntFunction<String> entry) throws IOException {
        StringBuilder line = new StringBuilder(padded(head, margin)).append(' ');
        for (int column = 0; column < widths.length; column++) {
            line.append(' ').append(entry.apply(column));
        }
        out.write(line.toString().stripTrailing() + "\n");
    }

    private String entry(int row, int column) {
        Cell cell = cell(row, column);
        String text = padded(text(row, column), widths[column]);
        if (cell == null || !cell.losing() || column >= table.columns()) {
            return text + " ";
        }
        return colour ? REVERSED + text + mark + PLAIN : text + mark;
    }

    private String text(int row, int column) {
        Cell cell = cell(row, column);
        return cell != null
                ? Phrases.printable(cell.text())
                : table.isUnsolved(row, column % table.columns()) ? unsolved : "";
    }

    /** A question mark, or more of them where an answer is itself such a word. */
    static String unsolvedMark(List<AnswerTable> tables) {
        return "?"
                .repeat(1
                        + tables.stream()
                                .filter(table -> table.stop() != null)
                                .flatMap(AnswerTable::validCells)
                                .map(cell -> cell.text().strip())
                                .filter(text -> text.chars().allMatch(letter -> letter == '?'))
                                .mapToInt(String::length)
                                .max()
                                .orElse(0));
    }

    private static String padded(String text, int width) {
        return " ".repeat(width - width(text)) + text;
    }

    private static int width(String text) {
        return text.codePointCount(0, text.length());
    }
}
