package whowins.input.payoff;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Source;

/**
 * A matrix game as a file states it. A title, a name or a list of labels that the file lacks is empty.
 *
 * @param notes what was assumed where another reading was possible
 */
public record MatrixFile(String title, Player first, Player second, List<BigFraction[]> rows, List<String> notes) {
    public static final int MAX_BYTES = 64 << 20;
    public static final int MAX_CELLS = 4_000_000;

    /** A player's name, and those of the player's strategies. */
    public record Player(String name, List<String> labels) {}

    /** Which edges of a table hold labels: {@code ROWS} means that each row starts with one. */
    public enum Labels {
        NONE,
        ROWS,
        COLUMNS,
        BOTH
    }

    /** Reads any kind of file. A null option is worked out from the text. */
    public static MatrixFile read(
            Source source,
            @Nullable CellSeparator separator,
            @Nullable DecimalMark mark,
            @Nullable Labels labels,
            Meter meter) {
        if (source.text().indexOf('\0') >= 0) {
            throw Mistake.inInput(source.name() + " is not UTF-8 text; save it as \"CSV UTF-8\"");
        }
        if (NfgReader.recognises(source.text())) {
            return new NfgReader(source, meter).read();
        } else if ((labels != null && labels != Labels.NONE) || !BracketReader.recognises(source.text())) {
            return PayoffTableReader.read(source, separator, mark, labels, meter);
        }
        List<TableRow> rows = BracketReader.rows(source, meter);
        List<List<TableCell>> cells = TableRow.cells(rows, 0, rows.get(0).size());
        Player unnamed = new Player("", List.of());
        return new MatrixFile("", unnamed, unnamed, new NumberReader(DecimalMark.POINT, meter).read(cells), List.of());
    }

    static String tooManyCells() {
        return "the matrix has more than the limit of " + Phrases.count(MAX_CELLS, "cell");
    }
}
