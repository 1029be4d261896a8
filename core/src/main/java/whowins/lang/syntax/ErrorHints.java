package whowins.lang.syntax;

import java.util.Collection;
import java.util.Locale;
import whowins.base.Span;

/** Advice to end a message with: a sentence that starts with ". ", or nothing. */
public final class ErrorHints {
    private static final int LONGEST_COMPARED = 64;

    private ErrorHints() {}

    /** What to write for a word or symbol from another language, or else the nearest of the known words. */
    public static String forUnknown(String word, Collection<String> known) {
        String habit = forHabit(word);
        return habit.isEmpty() ? nearest(word, known) : habit;
    }

    /** A note for a mistake inside a function. Emacs would take it for a place if it began with "in", or ended with a number. */
    public static String duringCall(String call, Span at) {
        return "during the call of " + call + " at " + at.place() + ".";
    }

    static String forHabit(String written) {
        String advice = switch (written) {
            case "//" -> "Write / to divide (it rounds down), and # to start a comment";
            case "/*" -> "A comment starts with # and runs to the end of its line";
            case "&&" -> "Write 'and'";
            case "||" -> "Write 'or'";
            case "!" -> "Write 'not'";
            case "~" -> "To flip the bits of x, write -x - 1";
            case "?" -> "Write a choice as: x if condition else y";
            case "++" -> "Write x += 1";
            case "--" -> "Write x -= 1";
            case "=" -> "To compare two values, write ==";
            case "===", "is" -> "Write ==";
            case "<>", "!==" -> "Write !=";
            case "=<" -> "Write <=";
            case "=>" -> "Write >=";
            case ":=" -> "Write =";
            case "..." -> "A range has two dots, as in 1..n";
            case "." -> "There are no methods: write len(xs), or xs += [x]. A range has two dots, as in 1..n";
            case "{", "}" -> "A block is indented after a colon, and a list stands in [ ]";
            case "\\" -> "To continue a line, indent the next one";
            case "\u201C", "\u201D", "\u2018", "\u2019" -> "Use straight quotes: \"word\" or 'a'";
            case "True", "False" -> "Write " + written.toLowerCase(Locale.ROOT);
            case "None", "null" -> "There is no empty value; for no player, write nobody";
            case "range" -> "Write a..b, which includes both ends: range(n) is 0..n - 1";
            case "enumerate" -> "Write: for i in indices(xs)";
            case "reversed" -> "Write reverse(xs)";
            case "set" -> "Write distinct(xs)";
            case "list", "of" ->
                "'list(n) of ...' is a type of input, for a 'given'. Elsewhere, write a list as [0] * n, [a, b] or [x for x in xs]";
            case "tuple" -> "Write a tuple as (a, b)";
            case "random", "rand", "randint", "randrange", "choice" ->
                "For a random element, write chance(1..6) or chance(xs) among a move's statements";
            case "chr" -> "Write letter(n)";
            case "inf", "INF" -> "Write infinity";
            case "length", "size" -> "For the length of a list, write len(xs)";
            case "pow" -> "Write a ** b";
            case "sqrt" -> "Write isqrt(n), which rounds down";
            case "mod" -> "Write a % b";
            case "int" -> "Write digit(c) for a letter's number, or (1 if c else 0) for a bool's";
            case "str" -> "Write \"{x}\" for a value as a word";
            case "elseif", "elsif" -> "Write 'elif'";
            case "del" -> "To remove an element, write xs[i..i] = []";
            case "break", "continue" -> "Put the loop's statements under an 'if', or use 'while'";
            case "then" -> "Write a colon after the condition";

            case "return" -> "A function is one expression, as in: def double(x) = 2 * x";
            case "pass" -> "For a move that changes nothing, write a statement such as: n = n";
            case "loses" -> "Name the winner, as in: other wins";
            default -> "";
        };
        return advice.isEmpty() ? "" : ". " + advice;
    }

    /** A sentence that suggests the known word that is nearest; empty if none is near. */
    public static String nearest(String word, Collection<String> known) {
        if (word.length() > LONGEST_COMPARED) {
            return "";
        }
        String advice = "";
        int least = Math.min(word.length(), 2 + word.length() / 5);
        for (String candidate : known) {
            if (Math.abs(candidate.length() - word.length()) < least) {
                int distance = distance(word.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
                if (distance < least) {
                    least = distance;
                    advice = ". Did you mean '" + candidate + "'?";
                }
            }
        }
        return advice;
    }

    /** Edit distance with adjacent transpositions (optimal string alignment). O(a * b). */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(change, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
