package whowins.ui.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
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

    /** A header, then a row for each cell within the ranges: their values, and then the answer in each of the tables.
     * A partial table has a mark for each missing answer, and a last column {@code solved}. */
    public static void writeCsv(List<AnswerTable> tables, Writer out) {
        AnswerTable first = tables.get(0);
        CsvWriter csv = csv(out);
        List<@Nullable String> fields = new ArrayList<>();
        first.axes().forEach(axis -> fields.add(axis.name()));
        tables.forEach(table -> fields.add(csvField(table.shown(), false)));
        boolean isPartial = first.stop() != null;
        String unsolved = TableText.unsolvedMark(tables);
        if (isPartial) {
            fields.add("solved");
        }
        csv.writeRecord(fields);
        for (int row = 0; row < first.rows(); row++) {
            for (int column = 0; column < first.columns(); column++) {
                if (!first.isInRange(row, column)) {
                    continue;
                }
                fields.clear();
                for (int i = 0; i < first.axes().size(); i++) {
                    fields.add(Long.toString(first.axes().get(i).from() + (i == 0 ? row : column)));
                }
                for (AnswerTable table : tables) {
                    Cell cell = table.cell(row, column);
                    fields.add(
                            cell != null
                                    ? csvField(cell.text(), cell.isFinite())
                                    : first.isUnsolved(row, column) ? unsolved : null);
                }
                if (isPartial) {
                    fields.add(Boolean.toString(!first.isUnsolved(row, column)));
                }
                csv.writeRecord(fields);
            }
        }
    }

    /** It has no buffer of its own. */
    static CsvWriter csv(Writer out) {
        return CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(QUOTING)
                .bufferSize(0)
                .build(out);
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
            int at = row;
            requireTerm(cell.text(), () -> table.place(at, 0));
            if (previous >= 0 && previous < row - 1) {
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

    /** Throws unless the OEIS takes this text as a term. */
    static void requireTerm(String text, Supplier<String> place) {
        if (!PLAIN_INTEGER.matcher(text).matches()) {
            throw Mistake.inInput("a b-file holds integers"
                            + (INTEGER.matcher(text).matches() ? " with no leading zero or needless sign" : "")
                            + ", but this would hold `" + Phrases.printable(text) + "` at " + place.get())
                    .withNote("Try --show grundy, or --show '1 if winner == first else 0'.");
        }
    }

    /** Guards against CSV injection, with an apostrophe before whatever a spreadsheet would run as a formula. */
    static String csvField(String text, boolean isNumber) {
        if (isNumber) {
            return text;
        }
        String line = Phrases.printable(text);
        return INTEGER.matcher(line).matches() ? line : FORMULA.matcher(line).replaceAll("$1'");
    }
}
