package whowins.input.payoff;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import whowins.base.Phrases;

/**
 * A table without what surrounds it: a margin of empty columns, titles above, and remarks under an empty row.
 *
 * @param rows not empty; the first may be a header
 * @param width how many cells most rows have
 */
record TableBody(String title, List<TableRow> rows, int width) {
    private static final int MOST_TITLES = 100;

    /** Some line must hold a number. */
    static TableBody of(List<TableRow> lines, boolean blanks, List<String> notes) {
        List<TableRow> rows = withoutMargin(lines);
        int width = commonWidth(rows);
        int end = rows.size();
        for (int i = end - 1; isProse(rows.get(i)) && (blanks || rows.get(i).size() < width); i--) {
            end = rows.get(i).afterGap() ? i : end;
        }
        if (end < rows.size()) {
            notes.add(rows.get(end).first().note("read this and what follows as a remark, not as payoffs"));
        }
        int start = 0;
        for (; start + 1 < end && isTitle(rows.subList(start, end), width, blanks); start++) {
            TableCell first = rows.get(start).first();
            if (start == MOST_TITLES) {
                throw first.mistake("expected the table to start within " + Phrases.count(start, "line") + " of text");
            } else if (rows.get(start).hasNumeral()) {
                notes.add(first.note("read this line as a title, not as payoffs"));
            }
        }
        String title = start == 0
                ? ""
                : String.join(" ", TableCell.texts(rows.get(0).cells())).strip();
        // Excel's way to name the separator is no title.
        return new TableBody(title.startsWith("sep=") ? "" : title, rows.subList(start, end), width);
    }

    private static boolean isProse(TableRow row) {
        return !row.hasNumeral() && !row.first().text().matches("[-+]?\\d\\P{L}*");
    }

    private static List<TableRow> withoutMargin(List<TableRow> rows) {
        List<TableRow> numeric = rows.stream().filter(TableRow::hasNumeral).toList();
        int least = numeric.stream().mapToInt(TableRow::indent).min().orElse(0);
        // A lone row of numbers that starts with an empty cell is more likely missing a payoff.
        int margin = numeric.size() > 1 || numeric.get(0).cells().get(least).isText() ? least : 0;
        return rows.stream()
                .map(row -> new TableRow(row.from(Math.min(margin, row.indent())), row.padded(), row.afterGap()))
                .toList();
    }

    private static int commonWidth(List<TableRow> rows) {
        Map<Integer, Integer> counts = new HashMap<>();
        int width = 0;
        for (TableRow row : rows) {
            if (row.hasNumeral() && counts.merge(row.size(), 1, Integer::sum) >= counts.getOrDefault(width, 0)) {
                width = row.size();
            }
        }
        return width;
    }

    private static boolean isTitle(List<TableRow> rows, int width, boolean blanks) {
        TableRow row = rows.get(0);
        TableRow next = rows.get(1);
        boolean labelledBody = rows.get(rows.size() - 1).first().isText();
        if (row.hasNumeral()) {
            boolean fits = row.size() == width && !(blanks && row.hasTextAfterFirst());
            boolean apart = next.afterGap() || !next.hasNumeral() || (blanks && !labelledBody);
            return row.first().isWord() && !fits && apart;
        }
        boolean full = row.size() == width && row.from(1).stream().noneMatch(TableCell::isEmpty);
        if (!next.hasNumeral() || next.first().isEmpty()) {
            // Of two full rows of text, the second may be payoffs gone wrong, and must not pass as the header.
            return blanks || !full || next.afterGap() || next.first().isEmpty();
        }
        if (blanks) {
            return !full && (row.size() != width - 1 || next.size() != width || (next.afterGap() && !labelledBody));
        }
        return !full
                && row.cells().stream().filter(TableCell::isText).count() == 1
                && !row.first().isEmpty();
    }
}
