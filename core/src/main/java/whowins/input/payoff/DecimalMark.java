package whowins.input.payoff;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;

/** The decimal separator. The other mark may then group thousands. */
public enum DecimalMark {
    POINT('.', ','),
    COMMA(',', '.');

    private static final Pattern PAIR = Pattern.compile("(0|-?[1-9]\\d{0,17})([,/])(0|-?[1-9]\\d{0,17})");

    private final Pattern syntax;

    DecimalMark(char decimal, char thousands) {
        String whole = "[1-9]\\d{0,2}(?:[" + thousands + "'\u2019\u00a0\u202f]\\d{3})++|\\d*+";
        String mixed = "(?:(?<units>[1-9]\\d{0,17})?\\h++(?=\\d++/\\d++$))?";
        syntax = Pattern.compile(
                "(?<sign>[-+\u2212\u2013]?)" + mixed + "(?=[" + decimal + "]?\\d)(?<whole>" + whole + ")"
                        + "(?:[" + decimal + "](?<decimals>\\d*+)(?<!,))?"
                        + "(?:[eE](?<exponent>[-+]?\\d++)| ?/ ?(?<denominator>-?\\d++)|(?<percent> ?%))?");
    }

    /** The parts of a number written with this mark, or null if the text is none. */
    @Nullable
    Matcher match(String text) {
        Matcher matcher = syntax.matcher(text);
        return matcher.matches() ? matcher : null;
    }

    /** The mark of the first payoff that parses with only one of them, or else the usual one for the delimiter. */
    static DecimalMark of(List<List<TableCell>> payoffs, CellSeparator separator, List<String> notes, Meter meter) {
        refusePairs(payoffs, separator);
        String usual = separator == CellSeparator.SEMICOLON ? "," : ".";
        TableCell doubtful = null;
        String text = payoffs.get(0).get(0).source().text();
        boolean marked = text.contains(".") || text.contains(separator == CellSeparator.COMMA ? "\"" : ",");
        for (List<TableCell> row : marked ? payoffs : List.<List<TableCell>>of()) {
            for (TableCell cell : row) {
                if (cell.text().contains(".") || cell.text().contains(",")) {
                    meter.poll();
                    boolean point = POINT.match(cell.text()) != null;
                    if (point != (COMMA.match(cell.text()) != null)) {
                        return point ? POINT : COMMA;
                    }
                    doubtful = point && (doubtful == null || !cell.text().contains(usual)) ? cell : doubtful;
                }
            }
        }
        if (doubtful != null && !doubtful.text().contains(usual)) {
            throw doubtful.mistake("the " + (usual.equals(".") ? "comma" : "point") + " in " + doubtful.quoted()
                    + " may mark decimals or thousands; say which mark is decimal with --decimal point or"
                    + " --decimal comma");
        } else if (doubtful != null && usual.equals(",")) {
            notes.add(doubtful.note(
                    "read " + doubtful.quoted() + " with a decimal comma; if it marks thousands, use --decimal point"));
            return COMMA;
        }
        return POINT;
    }

    /**
     * Where every cell is two whole numbers, they may be both players' payoffs. A comma is taken as decimal all the same
     * between semicolons, unless the pairs have one sum; a slash is doubted only then, and where a fraction is not reduced.
     */
    private static void refusePairs(List<List<TableCell>> payoffs, CellSeparator separator) {
        TableCell first = payoffs.get(0).get(0);
        Matcher top = PAIR.matcher(first.text());
        boolean varies = false;
        boolean oneSum = true;
        boolean reduced = true;
        for (List<TableCell> row : payoffs) {
            for (TableCell cell : row) {
                Matcher pair = PAIR.matcher(cell.text());
                if (!top.matches() || !pair.matches()) {
                    return;
                }
                long a = Long.parseLong(pair.group(1));
                long b = Long.parseLong(pair.group(3));
                varies |= !pair.group(1).equals(top.group(1));
                oneSum &= a + b == Long.parseLong(top.group(1)) + Long.parseLong(top.group(3));
                reduced &= b > 0
                        && BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).equals(BigInteger.ONE);
            }
        }
        boolean comma = top.group(2).equals(",");
        if (varies && (comma ? oneSum || separator != CellSeparator.SEMICOLON : oneSum && !reduced)) {
            throw first.mistake(first.quoted()
                    + " may be a pair of payoffs, or one number; keep only the first player's"
                    + " payoff in each cell, or read them as numbers with --decimal " + (comma ? "comma" : "point")
                    + (comma && POINT.match(first.text()) != null ? " (or --decimal point, for thousands)" : ""));
        }
    }
}
