package whowins.ui.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import whowins.tools.tabulate.AnswerTable;
import whowins.tools.tabulate.AnswerTable.Cell;

/** A table as JSON. */
public final class TableJson {
    private interface Entry {
        void write(Cell cell) throws IOException;
    }

    private TableJson() {}

    /**
     * Writes {@code show}, {@code axes}, {@code numeric}, {@code values} and {@code losing} into an open object. The
     * last two are arrays along the first axis, of arrays along the second if there is one, with null for a cell that is
     * no valid case. Values are strings, and where {@code numeric} is true each is an integer or {@code p/q}.
     */
    public static void write(JsonGenerator json, AnswerTable table) throws IOException {
        json.writeStringField("show", table.shown());
        json.writeArrayFieldStart("axes");
        for (AnswerTable.Axis axis : table.axes()) {
            json.writeStartObject();
            json.writeStringField("name", axis.name());
            json.writeNumberField("from", axis.from());
            json.writeNumberField("to", axis.to());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeBooleanField("numeric", table.isNumeric());
        grid(json, "values", table, cell -> json.writeString(cell.text()));
        grid(json, "losing", table, cell -> json.writeBoolean(cell.losing()));
    }

    private static void grid(JsonGenerator json, String key, AnswerTable table, Entry entry) throws IOException {
        boolean nested = table.axes().size() == 2;
        json.writeArrayFieldStart(key);
        for (int row = 0; row < table.rows(); row++) {
            if (nested) {
                json.writeStartArray();
            }
            for (int column = 0; column < table.columns(); column++) {
                Cell cell = table.cell(row, column);
                if (cell == null) {
                    json.writeNull();
                } else {
                    entry.write(cell);
                }
            }
            if (nested) {
                json.writeEndArray();
            }
        }
        json.writeEndArray();
    }
}
