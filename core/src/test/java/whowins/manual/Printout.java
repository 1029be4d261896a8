package whowins.manual;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a page shows under a command. A line {@code ...} stands for any lines, and within a line for any text. */
record Printout(String text) {
    private static final String GAP = "...";

    boolean fits(String printed) {
        return lines(printed)
                .map(line -> line + "\n")
                .collect(Collectors.joining())
                .matches(lines(text).map(Printout::regex).collect(Collectors.joining()));
    }

    private static String regex(String line) {
        if (line.equals(GAP)) {
            return "(?s:.*?)(?<![^\n])";
        }
        return Stream.of(line.split(Pattern.quote(GAP), -1))
                .map(Pattern::quote)
                .collect(Collectors.joining(".*", "", "\n"));
    }

    /** An editor may drop trailing blanks from a page, and an empty line may part two commands. */
    private static Stream<String> lines(String text) {
        return text.stripTrailing().lines().map(String::stripTrailing);
    }
}
