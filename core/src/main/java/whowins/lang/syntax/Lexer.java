package whowins.lang.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.base.Span;
import whowins.lang.syntax.Token.Kind;

/** Text to tokens, with every bracket and quote matched. The tokens of an inserted value stand between braces. */
final class Lexer {
    /** Less than {@link NestingLimit#LIMIT}, since a bracket takes the parser through its whole grammar. */
    private static final int DEEPEST_BRACKETS = 100;

    /** Longer ones first. */
    private static final String[] SYMBOLS = {
        "<<=", ">>=", "..", "**", "<<", ">>", "<=", ">=", "==", "!=", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=",
        "+", "-", "*", "/", "%", "^", "&", "|", "<", ">", "=", ",", ":", ";", "(", ")", "[", "]"
    };

    private static final String[] FOREIGN = {"===", "!==", "...", "//", "/*", "&&", "||", "++", "<>", "=<", "=>", ":="};

    private final Source source;
    private final String text;
    private final int end;
    private final List<Token> tokens = new ArrayList<>();
    /** Brackets, quotes and braces that await their other half, innermost first. */
    private final Deque<Token> open = new ArrayDeque<>();

    private int openWords;
    private int at;
    private boolean atLineStart = true;

    private Lexer(Span span) {
        source = span.source();
        text = source.text();
        at = span.start();
        end = span.end();
    }

    /** The last token is the only {@link Kind#END}. */
    static List<Token> tokens(Span span) {
        Lexer lexer = new Lexer(span);
        while (lexer.at < lexer.end) {
            lexer.scan();
        }
        if (!lexer.open.isEmpty()) {
            throw lexer.neverClosed();
        }
        lexer.add(Kind.END, "", lexer.end);
        return lexer.tokens;
    }

    private void scan() {
        int c = text.codePointAt(at);
        if (atLineEnd()) {
            if (openWords > 0) {
                throw neverClosed();
            }
            atLineStart = open.isEmpty();
            at++;
        } else if (c == ' ' || c == '\t') {
            at++;
        } else if (c == '#') {
            while (!atLineEnd()) {
                at++;
            }
        } else if (isDigit(c)) {
            number();
        } else if (c == '_' || Character.isLetter(c)) {
            int start = at;
            skipNameLetters();
            add(Kind.NAME, text.substring(start, at), start);
        } else if (c == '\'') {
            letter();
        } else if (c == '"') {
            openWords++;
            push(symbol("\""));
            insideWord();
        } else if (c == '}' && openWords > 0) {
            pop(symbol("}"), "{");
            insideWord();
        } else {
            operator();
        }
    }

    private void skipNameLetters() {
        while (at < end && (text.charAt(at) == '_' || Character.isLetterOrDigit(text.codePointAt(at)))) {
            at = text.offsetByCodePoints(at, 1);
        }
    }

    private void number() {
        int start = at;
        skipNameLetters();
        if (at + 1 < end && text.charAt(at) == '.' && isDigit(text.charAt(at + 1))) {
            at++;
            skipNameLetters();
            throw mistake(
                    start,
                    at,
                    "numbers are whole: there is no decimal point. For a range, write a..b; for value > 0.5, write 2 * value > 1");
        }
        if (sees("^") && isInGiven(start)) {
            refusePower(start);
        }
        add(Kind.NUMBER, text.substring(start, at), start);
    }

    private boolean isInGiven(int place) {
        return text.startsWith("given ", text.lastIndexOf('\n', place) + 1);
    }

    /** A bound copied from a problem statement, such as 10^9, would quietly be 3. */
    private void refusePower(int start) {
        Matcher power =
                Pattern.compile("10\\^\\d+\\b|2\\^\\d\\d+\\b").matcher(text).region(start, end);
        if (power.lookingAt()) {
            String written = power.group();
            throw mistake(
                    start,
                    power.end(),
                    "^ is xor. For a power, write " + written.replace("^", " ** ") + "; for xor, "
                            + written.replace("^", " ^ "));
        }
    }

    private void letter() {
        int start = at++;
        int letter = atLineEnd() || sees("'") ? -1 : character();
        if (letter < 0 || !sees("'")) {
            throw mistake(start, at, "single quotes hold one letter, as in 'a'. A word takes double quotes: \"abc\"");
        }
        at++;
        add(Kind.LETTER, Character.toString(letter), start);
    }

    /** Reads on to the closing quote, or to the brace that starts an inserted value. */
    private void insideWord() {
        int start = at;
        StringBuilder letters = new StringBuilder();
        while (!sees("\"") && (!sees("{") || sees("{{"))) {
            if (atLineEnd()) {
                throw neverClosed();
            } else if (sees("{{") || sees("}}")) {
                at++;
            } else if (sees("}")) {
                throw mistake(at, at + 1, "this } closes nothing. For a brace in a word, write }}");
            }
            letters.appendCodePoint(character());
        }
        if (at > start) {
            add(Kind.TEXT, letters.toString(), start);
        }
        if (sees("{")) {
            push(symbol("{"));
        } else {
            openWords--;
            pop(symbol("\""), "\"");
        }
    }

    private int character() {
        int c = text.codePointAt(at);
        at += Character.charCount(c);
        if (c == 0xFFFD) {
            throw mistake(at - 1, at, "this letter could not be read. Save the file as UTF-8");
        } else if (c != '\\') {
            return c;
        }
        int escape = atLineEnd() ? -1 : "nt\"'\\".indexOf(text.charAt(at));
        if (escape < 0) {
            throw mistake(at - 1, at, "after a backslash comes n, t, a quote or another backslash");
        }
        at++;
        return "\n\t\"'\\".charAt(escape);
    }

    private void operator() {
        for (String foreign : FOREIGN) {
            if (sees(foreign)) {
                throw unknownSymbol(foreign);
            }
        }
        for (String written : SYMBOLS) {
            if (sees(written)) {
                Token token = symbol(written);
                if (token.opens()) {
                    push(token);
                } else if (token.closes()) {
                    pop(token, token.is(")") ? "(" : "[");
                }
                return;
            }
        }
        throw unknownSymbol(Character.toString(text.codePointAt(at)));
    }

    private Mistake unknownSymbol(String written) {
        int c = written.codePointAt(0);
        String shown = c > ' ' && c < 127 ? "'" + written + "'" : String.format(Locale.ROOT, "the character U+%04X", c);
        String hint = c == 0 || c == 0xFFFD
                ? ". Is this a text file, saved as UTF-8?"
                : Character.isSpaceChar(c) ? ". Replace it with a plain space" : ErrorHints.forHabit(written);
        return mistake(at, at + written.length(), shown + " is not part of the language" + hint);
    }

    private void push(Token opener) {
        open.push(opener);
        if (open.size() > DEEPEST_BRACKETS) {
            throw Mistake.inRules(
                    opener.span(),
                    "this bracket is nested more than " + DEEPEST_BRACKETS + " deep, which is the limit");
        }
    }

    private void pop(Token closer, String opener) {
        if (open.isEmpty()) {
            throw Mistake.inRules(closer.span(), "this " + closer.text() + " closes nothing");
        }
        Token last = open.pop();
        if (!last.is(opener)) {
            throw Mistake.inRules(
                    closer.span(),
                    "this " + closer.text() + " does not match the " + last.text() + " at "
                            + last.span().place());
        }
    }

    private Mistake neverClosed() {
        for (Token opener : open) {
            if (opener.is("{")) {
                return Mistake.inRules(opener.span(), "this { is never closed. For a brace in a word, write {{");
            }
        }
        return Mistake.inRules(open.element().span(), "this " + open.element().text() + " is never closed");
    }

    private Token symbol(String written) {
        at += written.length();
        return add(Kind.SYMBOL, written, at - written.length());
    }

    private Token add(Kind kind, String content, int start) {
        Token token = new Token(kind, content, source.span(start, at), atLineStart);
        tokens.add(token);
        atLineStart = false;
        return token;
    }

    private boolean sees(String written) {
        return at + written.length() <= end && text.startsWith(written, at);
    }

    private boolean atLineEnd() {
        return at >= end || text.charAt(at) == '\n' || text.charAt(at) == '\r';
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private Mistake mistake(int from, int to, String reason) {
        return Mistake.inRules(source.span(from, to), reason);
    }
}
