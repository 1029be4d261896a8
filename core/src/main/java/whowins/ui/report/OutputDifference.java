package whowins.ui.report;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import whowins.tools.stress.OutputComparison;

/** Describes differences between two outputs that are hard to see: in blanks, letter case or invisible characters. */
final class OutputDifference {
    private OutputDifference() {}

    static boolean inBlanksAlone(String expected, String output) {
        return OutputComparison.tokens(expected).equals(OutputComparison.tokens(output));
    }

    static boolean inCaseAlone(String expected, String output) {
        return !inBlanksAlone(expected, output) && compared(expected).equals(compared(output));
    }

    /** A line that names the first characters that differ, or nothing where both are plain to see. */
    static String firstHidden(String expected, String output) {
        boolean blanks = inBlanksAlone(expected, output);
        int[] right = (blanks ? expected : compared(expected)).codePoints().toArray();
        int[] given = (blanks ? output : compared(output)).codePoints().toArray();
        int at = Arrays.mismatch(right, given);
        if (at < 0 || !(blanks || isUnusual(right, at) || isUnusual(given, at))) {
            return "";
        }
        return "The first difference: expected " + name(blanks ? expected : OutputComparison.tokens(expected), at)
                + ", but the program printed " + name(blanks ? output : OutputComparison.tokens(output), at) + ".\n";
    }

    /** The text with each invisible character, except spaces and line feeds, written as {@code <U+00A0>}. */
    static String visible(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(c -> {
            boolean unseen =
                    Character.isISOControl(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
            shown.append(unseen && c != ' ' && c != '\n' ? "<" + code(c) + ">" : Character.toString(c));
        });
        return shown.toString();
    }

    private static String compared(String text) {
        return OutputComparison.folded(OutputComparison.tokens(text));
    }

    private static boolean isUnusual(int[] characters, int at) {
        return at < characters.length && (characters[at] < ' ' || characters[at] > '~');
    }

    private static String name(String text, int at) {
        int c = text.codePoints().skip(at).findFirst().orElse(-1);
        if (c < 0 || c == ' ') {
            return c < 0 ? "nothing more" : "a space";
        }
        return c > ' ' && c <= '~'
                ? "`" + Character.toString(c) + "`"
                : code(c) + " " + Objects.requireNonNullElse(Character.getName(c), "(unassigned)");
    }

    private static String code(int c) {
        return String.format(Locale.ROOT, "U+%04X", c);
    }
}
