package whowins.input.payoff;

import java.util.List;
import java.util.regex.Pattern;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Source;

/** A cell or token without its quotes and outer blanks, and where it is written. */
record TableCell(String text, Source source, int start, int end) {
    private static final int SHOWN = 40;
    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,15}([.,]0+)?([eE]\\+?\\d{1,2})?");

    /** In a title such as {@code "Chicken" in pounds}, the quotes are part of the text. */
    static TableCell of(Source source, int start, int end) {
        String text = source.text().substring(start, end);
        boolean quoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
        return new TableCell(
                quoted
                        ? text.substring(1, text.length() - 1)
                                .replace("\"\"", "\"")
                                .strip()
                        : text,
                source,
                start,
                end);
    }

    static List<String> texts(List<TableCell> cells) {
        return cells.stream().map(TableCell::text).toList();
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    boolean isNumeral() {
        return NumberReader.looksLikeNumber(text);
    }

    boolean isText() {
        return !isEmpty() && !isNumeral();
    }

    /** Text that is not just a number with some marks around it, as are {@code (3)} and {@code $5}. */
    boolean isWord() {
        return isText()
                && !text.matches("-?\\d*\\p{No}")
                && !text.matches("[^\\p{L}\\d#]*+\\d(?:[\\d. ]|,\\h?-?){0,40}+[^\\p{L}\\d:]*+");
    }

    /** As a whole number, which a spreadsheet may have written as 1.0; NaN if it is none. */
    double whole() {
        return WHOLE.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
    }

    /** With its quotes. */
    String written() {
        return source.span(start, end).text();
    }

    /** For a message. */
    String quoted() {
        return "`" + Phrases.printable(text.length() > SHOWN ? text.substring(0, SHOWN) + "..." : text) + "`";
    }

    Mistake mistake(String reason) {
        return Mistake.inInput(source.span(start, end).place(), reason);
    }

    String note(String remark) {
        return source.span(start, end).place() + ": " + remark;
    }
}
