package whowins.ui.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.tools.tabulate.CaseList.Column;
import whowins.tools.tabulate.CaseList.Field;

/** The lines of a list of cases. Each is whole by itself, so a list that is cut short can still be read. */
public final class ListWriter {
    private final TableFormat format;
    private final List<Column> columns;
    private final int caseColumns;
    private final String separator;
    private final PrintWriter out;
    private final CsvWriter csv;
    private BigInteger index;

    /**
     * Writes the header, if the format has one.
     *
     * @param offset the index of a b-file's first term
     */
    public ListWriter(TableFormat format, List<Column> ofCase, List<Column> shown, long offset, PrintWriter out) {
        this.format = format;
        this.out = out;
        columns = Stream.concat(ofCase.stream(), shown.stream()).toList();
        caseColumns = ofCase.size();
        separator = columns.stream().allMatch(Column::isOneToken) ? " " : "\t";
        index = BigInteger.valueOf(offset);
        csv = TableFiles.csv(out);
        if (format == TableFormat.BFILE && (shown.isEmpty() ? ofCase : shown).size() != 1) {
            throw Mistake.inInput("a b-file holds one sequence, so it needs one --show, or else just one range");
        } else if (format == TableFormat.CSV) {
            writeCsv(columns.stream()
                    .map(column -> new Field(column.name(), false))
                    .toList());
        }
    }

    /** Writes one line. It is a {@link Mistake} if a b-file cannot hold the term. */
    public void write(List<Field> row) {
        switch (format) {
            case TEXT -> out.print(text(row) + "\n");
            case CSV -> writeCsv(row);
            case JSON -> out.print(JsonWriter.of(json -> values(row).forEach(json::put)) + "\n");
            case BFILE -> {
                String term = row.get(row.size() - 1).text();
                TableFiles.requireTerm(term, () -> place(row));
                out.print(index + " " + term + "\n");
                index = index.add(BigInteger.ONE);
            }
        }
    }

    private String place(List<Field> row) {
        return IntStream.range(0, caseColumns)
                .mapToObj(i -> columns.get(i).name() + "="
                        + Phrases.printable(row.get(i).text()))
                .collect(Collectors.joining(" "));
    }

    private String text(List<Field> fields) {
        return fields.stream().map(field -> Phrases.printable(field.text())).collect(Collectors.joining(separator));
    }

    private void writeCsv(List<Field> row) {
        csv.writeRecord(row.stream()
                .map(field -> TableFiles.csvField(field.text(), field.isNumber()))
                .toList());
    }

    /** By name, since an expression may be just the name of a range, and a key must not come twice. */
    private Map<String, Object> values(List<Field> row) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (int i = 0; i < row.size(); i++) {
            String text = row.get(i).text();
            values.put(columns.get(i).name(), columns.get(i).isInt() ? Long.valueOf(text) : text);
        }
        return values;
    }
}
