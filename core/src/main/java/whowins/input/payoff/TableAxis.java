package whowins.input.payoff;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * The rows or the columns of a table, here called lines. Refuses a line that can be computed from the others, and so
 * may not be a strategy: a summary such as a total, or the second player's payoffs.
 *
 * @param labels empty if the lines have none
 */
record TableAxis(boolean rows, List<TableCell> labels, List<List<TableCell>> cells, List<BigFraction[]> payoffs) {
    private static final Pattern DECIMALS = Pattern.compile("[.,](\\d++)");

    /** @param bare whether the table has no labels at all, so that it takes more to doubt it */
    void requireNoSummary(boolean bare) {
        int last = count(rows) - 1;
        for (int line : last > 1 && count(!rows) > 1 ? new int[] {0, last - 1, last} : new int[0]) {
            String label = label(line);
            boolean named = AmbiguityCheck.EXTREME.matcher(label).matches();
            int[] others = (line == 0 ? IntStream.rangeClosed(1, last) : IntStream.range(0, line)).toArray();
            IntStream copies = IntStream.of(others).filter(other -> folds(line, Math::max, 1, false, other));
            long values = along().mapToObj(at -> payoff(line, at)).distinct().count();
            // Of short labels, only the initials of min, max, sum and total are doubted.
            boolean doubted = labels.isEmpty()
                    ? line == last && values > (bare ? 2 : 1)
                    : !label.matches("[A-Za-z] ?\\d*|\\d+") || (line == last && label.matches("[MSTmst]"));
            if (!doubted || others.length < 2 || (!named && values == 1 && gain(line, 0) == 0)) {
                continue;
            }
            // The worst line for its player changes no value, and is doubted only by its name.
            boolean sumsUp = folds(line, Math::max, 1, named, others)
                    || folds(line, Double::sum, others.length + 1, false, others)
                    || (named && folds(line, Math::min, 1, true, others));
            if (sumsUp && (named || copies.findAny().isEmpty())) {
                throw AmbiguityCheck.summary(
                        labels.isEmpty() ? cell(line, 0) : labels.get(line), rows, !label.isEmpty());
            }
        }
    }

    /** The second player's line may follow each of the first's, or all of them. It has the same label, or a constant sum. */
    void requireOnePlayer() {
        int count = count(rows);
        for (int apart : count > 2 && count % 2 == 0 && count(!rows) > 1 ? new int[] {1, count / 2} : new int[0]) {
            int next = apart == 1 ? 2 : 1;
            BigFraction sum = payoff(0, 0).add(payoff(apart, 0));
            boolean oneSum = along().anyMatch(at -> !payoff(0, at).equals(payoff(next, at)));
            boolean twins = !label(0).equals(label(next));
            for (int line = 0; line < count; line += (line + 1) % apart == 0 ? apart + 1 : 1) {
                twins &= label(line).equals(label(line + apart));
                for (int at = 0; oneSum && at < count(!rows); at++) {
                    oneSum = payoff(line, at).add(payoff(line + apart, at)).equals(sum);
                }
            }
            if (oneSum || twins) {
                String reason = "half of the " + (rows ? "rows" : "columns") + ", this one first, may be the second"
                        + " player's payoffs, or strategies; remove them, or keep them by giving --labels";
                throw cell(apart, 0).mistake(reason);
            }
        }
    }

    /**
     * Whether a line is the fold (sum, maximum or minimum) of others, within this many rounding errors. A number with
     * fewer than two decimals counts as exact, unless {@code coarse}.
     */
    private boolean folds(int line, DoubleBinaryOperator fold, int roundings, boolean coarse, int... others) {
        return along().allMatch(at -> {
            String text = cell(line, at).text();
            Matcher decimals = DECIMALS.matcher(text);
            int places = (decimals.find() ? decimals.group(1).length() : 0) + (text.endsWith("%") ? 2 : 0);
            boolean rounded = (places > 1 || coarse) && !text.matches(".*[/eE].*");
            double slack = (rounded ? roundings * Math.pow(10, -places) / 2 : 0) + 1e-12 * Math.abs(gain(line, at));
            var gains = IntStream.of(others).mapToDouble(other -> gain(other, at));
            return Math.abs(gains.reduce(fold).orElseThrow() - gain(line, at)) <= slack;
        });
    }

    private String label(int line) {
        return labels.isEmpty() ? "" : labels.get(line).text();
    }

    /** For the player who picks the line. */
    private double gain(int line, int at) {
        return (rows ? 1 : -1) * payoff(line, at).doubleValue();
    }

    private BigFraction payoff(int line, int at) {
        return rows ? payoffs.get(line)[at] : payoffs.get(at)[line];
    }

    private TableCell cell(int line, int at) {
        return rows ? cells.get(line).get(at) : cells.get(at).get(line);
    }

    private int count(boolean ofRows) {
        return ofRows ? cells.size() : cells.get(0).size();
    }

    private IntStream along() {
        return IntStream.range(0, count(!rows));
    }
}
