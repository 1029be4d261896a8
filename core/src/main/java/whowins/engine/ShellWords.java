package whowins.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a line of text into the arguments that a shell would pass, without needing its quotes: plain tokens at whitespace,
 * and {@code a=[1, 2] b=3} before each name.
 */
public final class ShellWords {
    private static final Pattern BINDING = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*+\\s*+=(?!=)");
    private static final Pattern BLANKS = Pattern.compile("\\s+");

    private ShellWords() {}

    public static List<String> split(String typed) {
        String text = typed.strip();
        Matcher binding = BINDING.matcher(text);
        if (!binding.lookingAt()) {
            return text.isEmpty() ? List.of() : List.of(BLANKS.split(text));
        }
        List<String> words = new ArrayList<>();
        int start = 0;
        int depth = 0;
        char quote = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (quote != 0) {
                at += c == '\\' ? 1 : 0;
                quote = c == quote ? 0 : quote;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (c == '(' || c == '[') {
                depth++;
            } else if (c == ')' || c == ']') {
                depth--;
            } else if (depth == 0
                    && (c == ',' || Character.isWhitespace(c))
                    && binding.region(at + 1, text.length()).lookingAt()) {
                words.add(tidy(text.substring(start, at)));
                start = at + 1;
            }
        }
        words.add(tidy(text.substring(start)));
        return words;
    }

    /** Lets {@code a = 1, b = 2} be pasted, as positions are shown that way. */
    private static String tidy(String binding) {
        String[] halves = binding.split("=", 2);
        String value = halves[1].strip();
        return halves[0].strip() + "=" + (value.endsWith(",") ? value.substring(0, value.length() - 1) : value);
    }
}
