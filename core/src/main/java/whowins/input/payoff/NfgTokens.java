package whowins.input.payoff;

import whowins.base.Mistake;
import whowins.base.Source;

/** The tokens of an {@code .nfg} file: braces, quoted texts and bare words. Commas count as white space. */
final class NfgTokens {
    private final Source source;
    private final String text;
    private int at;
    private int lastEnd;

    NfgTokens(Source source) {
        this.source = source;
        this.text = source.text();
        advanceTo(0);
    }

    boolean atEnd() {
        return at == text.length();
    }

    boolean sees(char symbol) {
        return !atEnd() && text.charAt(at) == symbol;
    }

    boolean takes(char symbol) {
        boolean seen = sees(symbol);
        if (seen) {
            advanceTo(at + 1);
        }
        return seen;
    }

    void expect(char symbol, String what) {
        if (!takes(symbol)) {
            throw expected("`" + symbol + "` " + what);
        }
    }

    String quoted(String what) {
        if (!sees('"')) {
            throw expected(what + " in quotes");
        }
        StringBuilder inside = new StringBuilder();
        for (int i = at + 1; i < text.length(); i++) {
            if (text.charAt(i) == '"') {
                advanceTo(i + 1);
                return inside.toString();
            }
            i += text.startsWith("\\\"", i) || text.startsWith("\\\\", i) ? 1 : 0;
            inside.append(text.charAt(i));
        }
        throw here().mistake("this quote is never closed; is the file cut short?");
    }

    TableCell word(String what) {
        if (atEnd() || isSymbol(text.charAt(at))) {
            throw expected(what);
        }
        TableCell word = here();
        advanceTo(word.end());
        return word;
    }

    /** The next token, without taking it; at the end, the place after the last one. */
    TableCell here() {
        if (atEnd()) {
            return new TableCell("", source, lastEnd, lastEnd);
        }
        int end = at + 1;
        while (!isSymbol(text.charAt(at)) && end < text.length() && !isSymbol(text.charAt(end)) && !isSpace(end)) {
            end++;
        }
        return new TableCell(text.substring(at, end), source, at, end);
    }

    Mistake expected(String what) {
        return here().mistake(
                        "expected " + what + (atEnd() ? ", but the file ends here" : ", but found " + here().quoted()));
    }

    private void advanceTo(int end) {
        lastEnd = end;
        at = end;
        while (!atEnd() && isSpace(at)) {
            at++;
        }
    }

    private boolean isSpace(int index) {
        char c = text.charAt(index);
        return c == ',' || Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private static boolean isSymbol(char c) {
        return c == '{' || c == '}' || c == '"';
    }
}
