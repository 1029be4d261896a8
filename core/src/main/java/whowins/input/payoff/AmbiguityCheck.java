package whowins.input.payoff;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import whowins.base.Mistake;

/** Refuses a table that could be read in two ways, so that no guess gives a wrong value. Each message names both. */
final class AmbiguityCheck {

    private static final Pattern COMMENT_MARK = Pattern.compile("(?is)(?:[#%;!']|\\* |//|/\\*|--|<!--|rem ).*");
    private static final Pattern SUMMARY =
            Pattern.compile("(?i)((grand|row|col|column)\\W?)?((sub)?totals?|sums?|maxi?min|mini?max)\\W?"
                    + "|(row|col|column).?m(in|ax)\\w*\\W?|Unnamed: 0");
    /** Elsewhere these are names, as in Good, Average, Bad. */
    private static final Pattern LAST_SUMMARY = Pattern.compile(
            "(?i)((grand|row|col|column)\\W?)?(average|avg|mean|ev|expected (value|payoff)|prob(abilit(y|ies))?)\\W?");

    static final Pattern EXTREME = Pattern.compile("(?i)m(in|ax)(im[a-z]+)?\\W?|(worst|best)\\b.*");
    private static final Pattern THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2}[, ]0\\d\\d(\\.\\d{0,9})?");
    private static final Pattern SPACED_NUMBER = Pattern.compile("-?[1-9]\\d{0,2} (\\d{1,9}/\\d{1,9}|\\d{3})");

    private AmbiguityCheck() {}

    /** Refuses a first line that may be the matrix's size, as lrsnash has it, and one matrix for each player. */
    static void requireOneMatrix(List<TableRow> rows) {
        boolean headed = !rows.get(0).hasNumeral() || rows.get(0).first().isEmpty();
        List<TableRow> body = headed && rows.size() > 1 ? rows.subList(1, rows.size()) : rows;
        TableRow top = body.get(0);
        double height = top.first().whole();
        int below = body.size() - 1;
        if (top.size() == 2
                && height > 1
                && (height == below || 2 * height == below)
                && top.cells().get(1).whole() == body.get(1).size()) {
            throw top.first()
                    .mistake("this line may be the matrix's size, or a row of payoffs; leave only the first"
                            + " player's payoffs in the file, or read every line as payoffs with --labels none");
        }
        int block = IntStream.range(1, body.size())
                .filter(i -> body.get(i).afterGap())
                .findFirst()
                .orElse(0);
        if (block > 1
                && body.size() % block == 0
                && IntStream.range(1, body.size()).allMatch(i -> body.get(i).afterGap() == (i % block == 0))
                && (top.first().isNumeral()
                        || top.first().text().equals(body.get(block).first().text()))) {
            throw body.get(block)
                    .first()
                    .mistake("a second matrix may start here, or more rows of the first; leave"
                            + " only the first player's payoffs in the file, or take out what parts the rows");
        }
    }

    /**
     * Refuses two cells that may be one: {@code 1,000}; and where wider gaps separate the columns, {@code 1 1/2}, {@code 1 200}
     * or pairs of payoffs.
     */
    static void requireWholeNumbers(List<TableRow> body, CellSeparator separator) {
        TableRow top = body.get(0);
        List<Integer> gaps = separator == CellSeparator.BLANKS ? wideGaps(top) : List.of();
        boolean columns = !gaps.isEmpty()
                && body.stream().allMatch(row -> wideGaps(row).size() == gaps.size())
                && !body.stream().allMatch(row -> isPadded(row, TableCell::end) || isPadded(row, TableCell::start));
        int label = top.first().isNumeral() ? 0 : 1;
        if (columns
                && top.size() - label == 2 * gaps.size() + 2
                && body.stream().flatMap(row -> wideGaps(row).stream()).allMatch(i -> i % 2 == label)) {
            throw top.cells()
                    .get(label)
                    .mistake("the numbers stand in twos, so each two may be one cell or two; put tabs between"
                            + " the cells and one number in each, or read two cells by naming the --separator");
        }
        boolean zeroLed = (separator == CellSeparator.BLANKS || separator == CellSeparator.COMMA)
                && Pattern.compile("\\d[, ]0\\d\\d")
                        .matcher(top.first().source().text())
                        .find();
        for (TableRow row : columns || zeroLed ? body : List.<TableRow>of()) {
            for (int i = 1; i < row.size(); i++) {
                TableCell cell = row.cells().get(i);
                if (columns || (cell.text().length() > 2 && cell.text().startsWith("0"))) {
                    TableCell both =
                            TableCell.of(cell.source(), row.cells().get(i - 1).start(), cell.end());
                    if ((columns && SPACED_NUMBER.matcher(both.text()).matches())
                            || THOUSANDS.matcher(both.text()).matches()) {
                        throw cell.mistake(
                                both.quoted() + " may be one number or two cells; put tabs between the cells and"
                                        + " group no digits, or read two cells by naming the --separator");
                    }
                }
            }
        }
    }

    /** Whether the cells are padded to one width, which explains any wide gaps. */
    private static boolean isPadded(TableRow row, ToIntFunction<TableCell> edge) {
        int[] at =
                row.cells().stream().filter(TableCell::isNumeral).mapToInt(edge).toArray();
        return IntStream.range(2, at.length).allMatch(i -> at[i] - at[i - 1] == at[1] - at[0]);
    }

    /** The cells that stand more than one blank after a number. */
    private static List<Integer> wideGaps(TableRow row) {
        List<TableCell> cells = row.cells();
        return IntStream.range(1, row.size())
                .filter(i -> cells.get(i).start() > cells.get(i - 1).end() + 1
                        && cells.get(i - 1).isNumeral())
                .boxed()
                .toList();
    }

    static void requirePlainLabels(List<TableCell> rows, List<TableCell> columns, boolean blanks) {
        List<TableCell> marked = rows.stream()
                .filter(label -> COMMENT_MARK.matcher(label.written()).matches())
                .toList();
        if (!marked.isEmpty() && marked.size() < rows.size()) {
            throw marked.get(0)
                    .mistake("the row " + marked.get(0).quoted() + " may be a comment or a strategy; start"
                            + " a comment with `# `, or put the label in quotes");
        } else if (blanks
                && rows.size() > 1
                && TableCell.texts(rows).stream().distinct().count() == 1) {
            throw rows.get(0)
                    .mistake("the number after " + rows.get(0).quoted() + " may be part of the label, or a"
                            + " payoff; put each label in quotes, or keep it as a payoff by giving --labels");
        }
        boolean bothEnds = isExtreme(rows)
                && isExtreme(columns)
                && !last(rows).text().equals(last(columns).text());
        for (List<TableCell> labels : List.of(rows, columns)) {
            for (TableCell label : labels.size() > 2 ? labels : List.<TableCell>of()) {
                if (SUMMARY.matcher(label.text()).matches()
                        || (label.start() == last(labels).start()
                                && (bothEnds
                                        || LAST_SUMMARY.matcher(label.text()).matches()))) {
                    throw summary(label, labels == rows, true);
                }
            }
        }
    }

    static Mistake summary(TableCell first, boolean row, boolean labelled) {
        return first.mistake(
                (labelled ? "the " : "this ") + (row ? "row" : "column") + (labelled ? " " + first.quoted() : "")
                        + " looks like a summary of the others; remove it, or keep it as a strategy by giving --labels");
    }

    private static boolean isExtreme(List<TableCell> labels) {
        return labels.size() > 2 && EXTREME.matcher(last(labels).text()).matches();
    }

    private static TableCell last(List<TableCell> labels) {
        return labels.get(labels.size() - 1);
    }
}
