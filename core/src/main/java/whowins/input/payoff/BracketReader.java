package whowins.input.payoff;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whowins.base.Meter;
import whowins.base.Source;

/** Splits a bracketed matrix into rows, as Python, NumPy, JSON, MATLAB or Mathematica write it. */
final class BracketReader {
    /** Comments, {@code A =} and {@code np.array(}. R's {@code [,1]} and {@code [1,]} are a table's labels. */
    private static final Pattern OPENING = Pattern.compile("(?:\\s*+[#%].*+){0,100}+\\s*+(?:\\w++\\s*+=\\s*+)?"
            + "(?:(?:\\w++\\.)?(?i:array|asarray|matrix|tensor)\\(\\s*+)?(?=[\\[{](?!,|1,]))");

    /** What ends a row or holds no payoff. The percent sign after a digit starts no comment. */
    private static final Pattern MARK =
            Pattern.compile("[\\[\\]{};\r\n]|(?:#|%(?<![\\d.]%)).*+|\\.\\.\\.(?:\\h*+\\R)?");

    private static final Pattern CLOSING = Pattern.compile("(?:,\\s*+dtype=[\\w.'\"]++)?[\\s),;]*+(?:[#%].*+\\s*+)?");
    private static final Pattern NEXT_ROW = Pattern.compile(",?\\h*+\\R\\s*+\\[");

    private BracketReader() {}

    /** A table whose labels are in brackets ends in a payoff. */
    static boolean recognises(String text) {
        String end = text.substring(Math.max(0, text.length() - 200));
        Matcher opening = OPENING.matcher(text);
        return opening.lookingAt()
                && (text.startsWith("[[", opening.end()) || !end.matches("(?s).*[\\]}][^\\]}#%)]*\\d\\s*"));
    }

    /** Blanks out all but the cells and their commas, so that a plain table is left, with each cell in its place. */
    static List<TableRow> rows(Source source, Meter meter) {
        String text = source.text();
        Matcher opening = OPENING.matcher(text);
        StringBuilder table =
                new StringBuilder(text.length()).append(" ".repeat(opening.lookingAt() ? opening.end() : 0));
        int depth = 0;
        boolean nested = false;
        boolean oneRow = true;
        for (Matcher mark = MARK.matcher(text); mark.find(table.length()); ) {
            meter.poll();
            TableCell cell = TableCell.of(source, mark.start(), mark.end());
            char c = text.charAt(mark.start());
            int step = c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
            nested |= depth + step == 2;
            if (depth == (nested ? 2 : 1)) {
                table.append(text, table.length(), mark.start());
            } else {
                TableCell between = TableCell.of(source, table.length(), mark.start());
                require(between.text().matches("[\\s,]*+"), between, "expected a row in brackets");
                table.append(" ".repeat(mark.start() - table.length()));
            }
            require(
                    depth + step <= 2 && (depth < 2 || c != ';'),
                    cell,
                    "expected a list of rows, with one number in each cell");
            require(
                    c != '.' || (!nested && cell.text().length() > 3),
                    cell,
                    "`...` stands for payoffs that were left out; paste the whole matrix, as NumPy's A.tolist() gives it");
            depth += step;
            // A row ends with its bracket; where rows have none, at a semicolon or a line end.
            boolean ends = step < 0 || (!nested && (c == ';' || c == '\n' || c == '\r'));
            oneRow &= !ends || depth == 0;
            table.append((ends ? "\n" : " ").repeat(cell.text().length()));
            if (step < 0
                    && depth == 0
                    && CLOSING.matcher(text).region(mark.end(), text.length()).matches()) {
                CellSeparator separator = table.indexOf(",") < 0 ? CellSeparator.BLANKS : CellSeparator.COMMA;
                List<TableRow> rows = new CellSplitter(source, table, separator, meter).rows();
                require(!rows.isEmpty(), cell, "expected payoffs between the brackets");
                require(
                        (long) rows.size() * rows.get(0).size() <= MatrixFile.MAX_CELLS,
                        cell,
                        MatrixFile.tooManyCells());
                AmbiguityCheck.requireWholeNumbers(rows, CellSeparator.COMMA);
                return rows;
            } else if (step < 0 && depth == 0) {
                require(
                        oneRow
                                && NEXT_ROW.matcher(text)
                                        .region(mark.end(), text.length())
                                        .lookingAt(),
                        cell,
                        "expected the file to end with this matrix; leave only the first player's payoffs in it");
            }
        }
        throw TableCell.of(source, table.length(), table.length())
                .mistake("a bracket is never closed; is the matrix cut short?");
    }

    private static void require(boolean holds, TableCell place, String reason) {
        if (!holds) {
            throw place.mistake(reason);
        }
    }
}
