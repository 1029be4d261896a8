package whowins.input.payoff;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import whowins.base.Mistake;
import whowins.base.Source;

/**
 * The delimiter of a table's cells. Where a line has several, a comma straight after the label wins, and otherwise the
 * first in this enum.
 */
public enum CellSeparator {
    SEMICOLON(';', ";"),
    BAR('|', "\\|"),
    TAB('\t', "[\\d%.] *+\t\\s*+\\S|^\t\\s*+\\S++$"),
    BLANKS(' ', "[\\d%.] ++[-+\u2212\u2013.]*+\\d"),
    COMMA(',', ",");

    private static final int SAMPLED_LINES = 30;
    private static final int SAMPLED_WIDTH = 400;

    /** All up to the last letter that is no exponent's. */
    private static final Pattern LABEL = Pattern.compile("^(.*(?<![\\d.](?=[eE][-+]?\\d))\\p{L})");

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
    /** Between commas, the space in a mixed number such as 1 1/2 is no delimiter. */
    private static final Pattern MIXED = Pattern.compile("(?<=\\d) +\\d+/\\d+(?= *,)|(?<=, ?-?\\d{1,9}) +\\d+/\\d+$");

    private final char symbol;
    private final Pattern sign;

    CellSeparator(char symbol, String sign) {
        this.symbol = symbol;
        this.sign = Pattern.compile(sign);
    }

    boolean is(char c) {
        return c == symbol || (this == BLANKS && c == '\t');
    }

    /** Sniffs the delimiter by a vote of the last lines, since a title at the top may hold anything. */
    static CellSeparator of(Source source) {
        String text = source.text();
        List<CellSeparator> shown = new ArrayList<>();
        int lines = 0;
        for (int end = text.length(), at = end - 1; at >= -1 && lines < SAMPLED_LINES; at--) {
            if (at < 0 || text.charAt(at) == '\n' || text.charAt(at) == '\r') {
                String line = text.substring(at + 1, Math.min(end, at + SAMPLED_WIDTH))
                        .stripLeading();
                if (!line.startsWith("# ") && line.chars().anyMatch(Character::isDigit)) {
                    shownBy(line, source).ifPresent(shown::add);
                    lines++;
                }
                end = at;
            }
        }
        // Tabs are blanks, so a table that has both is read by blanks.
        if (Collections.frequency(shown, BLANKS) >= Collections.frequency(shown, TAB)) {
            Collections.replaceAll(shown, TAB, BLANKS);
        }
        return shown.stream()
                .max(Comparator.comparingInt(each -> Collections.frequency(shown, each)))
                .orElse(BLANKS);
    }

    private static Optional<CellSeparator> shownBy(String line, Source source) {
        String numbers = LABEL.matcher(QUOTED.matcher(line).replaceAll("0")).replaceFirst("");
        if (numbers.matches(" \\d+ \\d+,\\d+")) {
            throw Mistake.inInput(source.name() + ": either commas or blanks may separate the cells;"
                    + " say which with --separator comma or --separator blanks");
        }
        String bare = MIXED.matcher(numbers).replaceAll("");
        return bare.matches(",-?\\d.*")
                ? Optional.of(COMMA)
                : Arrays.stream(values())
                        .filter(each -> each.sign.matcher(bare).find())
                        .findFirst();
    }
}
