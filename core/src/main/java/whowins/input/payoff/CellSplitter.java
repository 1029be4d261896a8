package whowins.input.payoff;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;

/**
 * Splits a table into cells, quoted as in CSV. Unlike a CSV library it keeps each cell's place, and can split at
 * blanks.
 */
final class CellSplitter {
    private static final int CELLS_PER_POLL = 1024;
    /** In a table of fewer rows, numbers that may be labels have room beyond the limit of cells. */
    private static final int TALL = 100_000;

    private static final Pattern COMMENT = Pattern.compile("#++(?: [^\r\n]*+|[^\r\n,;|\\s]*+(?=[\r\n]|$))");
    /** A first line such as {@code # of coins,1,2} over rows that start with numbers. */
    private static final Pattern HEADER = Pattern.compile("# \\p{L}[\\p{L} ]*+(?:[,;|\t][-\\d.]++){2,}+\\R-?\\d");

    private final Source source;
    private final CharSequence text;
    private final CellSeparator separator;
    private final Meter meter;
    private final Matcher comment;
    private int at;
    private int cells;

    /** @param text the source's text, in which a caller may have changed what stands between cells */
    CellSplitter(Source source, CharSequence text, CellSeparator separator, Meter meter) {
        this.source = source;
        this.text = text;
        this.separator = separator;
        this.meter = meter;
        comment = COMMENT.matcher(text);
    }

    /** The rows, without empty lines and comments. A first pass keeps none, to refuse too many before they fill memory. */
    List<TableRow> rows() {
        int lines = 0;
        int widest = 0;
        int numbers = 0;
        for (TableRow row = next(); row != null; row = next(), lines++) {
            int indent = row.indent();
            numbers += row.hasNumeral()
                    ? row.size() - indent - (row.cells().get(indent).isText() ? 1 : 0)
                    : 0;
            widest = Math.max(widest, row.size());
        }
        requireRoom(numbers <= MatrixFile.MAX_CELLS + (lines < TALL ? TALL + widest : 0));
        at = cells = 0;
        List<TableRow> rows = new ArrayList<>();
        for (TableRow row = next(); row != null; row = next()) {
            rows.add(row);
        }
        return rows;
    }

    private @Nullable TableRow next() {
        for (boolean gap = false; at < text.length(); ) {
            skipBlanks();
            List<TableCell> line = List.of();
            if (sees('#')
                    && comment.region(at, text.length()).lookingAt()
                    && (cells > 0
                            || !HEADER.matcher(text).region(at, text.length()).lookingAt())) {
                gap |= comment.group().chars().anyMatch(Character::isLetter);
                at = comment.end();
            } else {
                line = atLineEnd() ? line : line();
                gap |= line.stream().allMatch(TableCell::isEmpty);
            }
            at += source.text().startsWith("\r\n", at) ? 2 : 1;
            for (int size = line.size(); size > 0; size--) {
                if (!line.get(size - 1).isEmpty()) {
                    return new TableRow(line.subList(0, size), size < line.size(), gap);
                }
            }
        }
        return null;
    }

    /** Keeps only where each cell starts and ends, which takes a tenth of the memory. */
    private List<TableCell> line() {
        int[] bounds = new int[2];
        int size = 0;
        for (boolean more = true; more; size++) {
            if (cells++ % CELLS_PER_POLL == 0) {
                meter.poll();
                requireRoom(cells < 2 * MatrixFile.MAX_CELLS + TALL && size < MatrixFile.MAX_CELLS + TALL);
            }
            bounds = 2 * size < bounds.length ? bounds : Arrays.copyOf(bounds, 4 * size);
            bounds[2 * size] = at;
            bounds[2 * size + 1] = endOfCell();
            skipBlanks();
            more = !atLineEnd();
            at += more && separator != CellSeparator.BLANKS ? 1 : 0;
            skipBlanks();
        }
        List<TableCell> line = cellsAt(bounds, size);
        // Between blanks, the words before a row's first number are one label.
        int words = (int) line.stream()
                .takeWhile(cell ->
                        separator == CellSeparator.BLANKS && cell.text().chars().noneMatch(Character::isDigit))
                .count();
        int label = words > 1 && words < size ? words - 1 : 0;
        bounds[2 * label] = bounds[0];
        return label == 0 ? line : line.subList(label, size);
    }

    private int endOfCell() {
        for (int start = at; sees('"'); ) {
            at = source.text().indexOf('"', at + 1) + 1;
            if (at == 0) {
                throw TableCell.of(source, start, start + 1)
                        .mistake("this quote is never closed; is the file cut short?");
            }
        }
        int end = at;
        while (!atLineEnd() && !separator.is(text.charAt(at))) {
            end = isBlank(text.charAt(at++)) ? end : at;
        }
        return end;
    }

    private void requireRoom(boolean fits) {
        if (!fits) {
            throw Mistake.inInput(source.name() + ": " + MatrixFile.tooManyCells());
        }
    }

    private void skipBlanks() {
        while (!atLineEnd()
                && isBlank(text.charAt(at))
                && (separator == CellSeparator.BLANKS || !separator.is(text.charAt(at)))) {
            at++;
        }
    }

    private boolean sees(char c) {
        return at < text.length() && text.charAt(at) == c;
    }

    private boolean atLineEnd() {
        return at >= text.length() || sees('\n') || sees('\r');
    }

    private static boolean isBlank(char c) {
        return c <= ' ' ? c == ' ' || c == '\t' : c > '~' && (Character.isSpaceChar(c) || c == '\u200b');
    }

    private List<TableCell> cellsAt(int[] bounds, int size) {
        return new AbstractList<>() {
            @Override
            public TableCell get(int i) {
                return TableCell.of(source, bounds[2 * i], bounds[2 * i + 1]);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
