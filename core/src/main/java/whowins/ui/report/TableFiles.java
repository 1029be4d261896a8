package whowins.ui.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.tools.tabulate.AnswerTable;
import whowins.tools.tabulate.AnswerTable.Cell;

/** A table for other programs: CSV, and the OEIS's b-file. */
public final class TableFiles {
    private static final Pattern INTEGER = Pattern.compile("-?[0-9]+");
    private static final Pattern PLAIN_INTEGER = Pattern.compile("0|-?[1-9][0-9]*");

    /** Where a spreadsheet would start a formula: at the start, or after a semicolon where that is the separator. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[=+\\-@])");

    /** An empty answer is quoted, to tell it from no valid case. */
    private static final QuoteStrategy QUOTING = new QuoteStrategy() {
        @Override
        public boolean quoteEmpty(int line, int field) {
            return true;
        }
    };

    private TableFiles() {}

    /** A header, then a row for each cell: the ranges' values, and last the answer. */
    public static void writeCsv(AnswerTable table, Writer out) throws IOException {
        CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(QUOTING)
                .build(out);
        List<String> header = new ArrayList<>();
        table.axes().forEach(axis -> header.add(axis.name()));
        header.add(escaped(table.shown()));
        csv.writeRecord(header);
        String[] fields = new String[header.size()];
        for (int row = 0; row < table.rows(); row++) {
            for (int column = 0; column < table.columns(); column++) {
                for (int i = 0; i < fields.length - 1; i++) {
                    fields[i] = Long.toString(table.axes().get(i).from() + (i == 0 ? row : column));
                }
                Cell cell = table.cell(row, column);
                fields[fields.length - 1] = cell == null ? null : cell.isFinite() ? cell.text() : escaped(cell.text());
                csv.writeRecord(fields);
            }
        }
        csv.flush();
    }

    /**
     * Of a table with one range: a line {@code n value} for each valid case.
     *
     * @throws Mistake before anything is written, if the OEIS would refuse the file: an answer is no plain integer, or
     *     the valid cases have a gap between them
     */
    public static void writeBFile(AnswerTable table, Writer out) throws IOException {
        int previous = -1;
        for (int row = 0; row < table.rows(); row++) {
            Cell cell = table.cell(row, 0);
            if (cell == null) {
                continue;
            }
            if (!PLAIN_INTEGER.matcher(cell.text()).matches()) {
                boolean digits = INTEGER.matcher(cell.text()).matches();
                throw Mistake.inInput("a b-file holds integers"
                                + (digits ? " with no leading zero or needless sign" : "") + ", but this table holds `"
                                + Phrases.printable(cell.text()) + "` at " + table.place(row, 0))
                        .withNote("Try --show grundy, or --show '1 if winner == first else 0'.");
            } else if (previous >= 0 && previous < row - 1) {
                throw Mistake.inInput("a b-file has no gaps, but " + table.place(previous + 1, 0) + " is no valid case")
                        .withNote(
                                "Number the valid cases by a range of a new name, as in i=0..50 'n=2 * i', or use --format csv.");
            }
            previous = row;
        }
        for (int row = 0; row < table.rows(); row++) {
            Cell cell = table.cell(row, 0);
            if (cell != null) {
                out.write((table.axes().get(0).from() + row) + " " + cell.text() + "\n");
            }
        }
    }

    /** Guards against CSV injection, with an apostrophe before whatever a spreadsheet would run as a formula. */
    private static String escaped(String text) {
        String line = Phrases.printable(text);
        return INTEGER.matcher(line).matches() ? line : FORMULA.matcher(line).replaceAll("$1'");
    }
}
