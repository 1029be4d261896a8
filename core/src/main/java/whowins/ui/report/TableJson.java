package whowins.ui.report;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.OutOfBudget;
import whowins.tools.tabulate.AnswerTable;
import whowins.tools.tabulate.AnswerTable.Cell;

/** A table as JSON. */
public final class TableJson {
    private TableJson() {}

    /**
     * Writes {@code show}, {@code axes}, {@code numeric}, {@code values} and {@code losing} into an open object. The
     * last two are arrays along the first axis, of arrays along the second if there is one, with null for a cell that is
     * no valid case. Values are strings, and where {@code numeric} is true each is an integer or {@code p/q}.
     */
    private static void write(JsonWriter json, AnswerTable table) {
        json.put("show", table.shown());
        json.objects("axes", table.axes(), axis -> {
            json.put("name", axis.name());
            json.put("from", axis.from());
            json.put("to", axis.to());
        });
        json.put("numeric", table.isNumeric());
        json.put("values", grid(table, Cell::text));
        json.put("losing", grid(table, Cell::losing));
    }

    /**
     * The first table as above; where there are more, {@code shown} has the {@code show}, {@code numeric} and {@code values} of each.
     * A partial table stands under {@code partial}, so that no reader takes it for a whole one.
     */
    public static void write(JsonWriter json, List<AnswerTable> tables) {
        AnswerTable first = tables.get(0);
        OutOfBudget stop = first.stop();
        if (stop == null) {
            writeAll(json, tables);
            return;
        }
        json.object("error", () -> json.put("kind", "budget").put("message", stop.getMessage()));
        json.object("partial", () -> {
            writeAll(json, tables);
            json.put("solved", grid(first, (row, column) -> !first.isUnsolved(row, column)));
        });
    }

    private static void writeAll(JsonWriter json, List<AnswerTable> tables) {
        write(json, tables.get(0));
        if (tables.size() > 1) {
            json.objects(
                    "shown",
                    tables,
                    table -> json.put("show", table.shown())
                            .put("numeric", table.isNumeric())
                            .put("values", grid(table, Cell::text)));
        }
    }

    private static Stream<?> grid(AnswerTable table, Function<Cell, Object> entry) {
        return grid(table, (row, column) -> entry(table.cell(row, column), entry));
    }

    private static Stream<?> grid(AnswerTable table, BiFunction<Integer, Integer, @Nullable Object> entry) {
        return IntStream.range(0, table.rows())
                .mapToObj(row -> table.axes().size() == 1
                        ? entry.apply(row, 0)
                        : IntStream.range(0, table.columns()).mapToObj(column -> entry.apply(row, column)));
    }

    private static @Nullable Object entry(@Nullable Cell cell, Function<Cell, Object> entry) {
        return cell == null ? null : entry.apply(cell);
    }
}
