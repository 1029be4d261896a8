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
import whowins.lang.syntax.BracketRecovery.FreshStart;
import whowins.lang.syntax.Token.Kind;

/**
 * Text to tokens. The tokens of an inserted value stand between braces. Every bracket and quote is matched, except in a
 * line that has a {@link Kind#FAULT}.
 */
final class Lexer {
    /** Less than {@link NestingLimit#LIMIT}, since a bracket takes the parser through its whole grammar. */
    private static final int DEEPEST_BRACKETS = 100;

    /** Longer ones first. */
    private static final String[] SYMBOLS = {
        "<<=", ">>=", "..", "**", "<<", ">>", "<=", ">=", "==", "!=", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=",
        "+", "-", "*", "/", "%", "^", "&", "|", "<", ">", "=", ",", ":", ";", "(", ")", "[", "]"
    };

    private static final String[] FOREIGN = {"===", "!==", "...", "//", "/*", "&&", "||", "++", "<>", "=<", "=>", ":="};

    private final MistakeLog log;
    private final Source source;
    private final String text;
    private final int end;
    private final List<Token> tokens = new ArrayList<>();
    /** Brackets, quotes and braces that await their other half, innermost first. */
    private final Deque<Token> open = new ArrayDeque<>();

    private int openWords;
    /** Braces outside words, whose other halves need no mistake of their own. */
    private int strayBraces;

    private int at;
    private boolean atLineStart = true;
    private int lineStart;
    /** The column of the last token that started a line. */
    private int indent;

    private final BracketRecovery recovery = new BracketRecovery();
    /** Whether the rest of this line may be misread after a mistake, so that it gets no other. */
    private boolean quiet;

    private Lexer(Span span, MistakeLog log) {
        this.log = log;
        source = span.source();
        text = source.text();
        at = span.start();
        end = span.end();
    }

    /** The last token is the only {@link Kind#END}. */
    static List<Token> tokens(Span span, MistakeLog log) {
        Lexer lexer = new Lexer(span, log);
        while (lexer.at < lexer.end || !lexer.open.isEmpty()) {
            if (lexer.openWords > 0 && lexer.atLineEnd()) {
                lexer.abandonWords();
            } else if (lexer.at < lexer.end) {
                lexer.scan();
            } else {
                lexer.abandonBrackets(lexer.end);
            }
        }
        lexer.add(Kind.END, "", lexer.end);
        return lexer.tokens;
    }

    private void scan() {
        int c = text.codePointAt(at);
        if (atLineEnd() && !open.isEmpty() && last().is(":")) {
            // A block follows, and no bracket can hold one.
            abandonBrackets(at);
        } else if (atLineEnd()) {
            atLineStart = open.isEmpty();
            quiet &= !atLineStart;
            lineStart = ++at;
        } else if (c == ' ' || c == '\t') {
            at++;
        } else if (c == '#') {
            while (!atLineEnd()) {
                at++;
            }
        } else if (isDigit(c)) {
            number();
        } else if (c == '_' || Character.isLetter(c)) {
            name();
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

    private void name() {
        int start = at;
        skipNameLetters();
        String word = text.substring(start, at);
        if (!open.isEmpty() && last().span().end() < lineStart) {
            if (BracketRecovery.rulesOutBrackets(word, start - lineStart)) {
                abandonBrackets(start);
                return;
            } else if (start - lineStart <= indent) {
                recovery.offer(freshStartAt(start), last());
            }
        }
        add(Kind.NAME, word, start);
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
            fault(
                    start,
                    at,
                    "numbers are whole: there is no decimal point. For a range, write a..b; for value > 0.5, write 2 * value > 1");
        } else if (sees("^") && isInGiven(start)) {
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
            fault(
                    start,
                    power.end(),
                    "^ is xor. For a power, write " + written.replace("^", " ** ") + "; for xor, "
                            + written.replace("^", " ^ "));
        }
    }

    private void letter() {
        int start = at++;
        int letter = atLineEnd() || sees("'") ? -1 : character();
        if (letter >= 0 && sees("'")) {
            at++;
            add(Kind.LETTER, Character.toString(letter), start);
            return;
        }
        fault(start, at, "single quotes hold one letter, as in 'a'. A word takes double quotes: \"abc\"");
        skipNameLetters();
        if (sees("'")) {
            at++;
        } else {
            quiet = true;
        }
    }

    /** Reads on to the closing quote, or to the brace that starts an inserted value. */
    private void insideWord() {
        int start = at;
        StringBuilder letters = new StringBuilder();
        while (!atLineEnd() && !sees("\"") && (!sees("{") || sees("{{"))) {
            if (sees("{{") || sees("}}")) {
                at++;
            } else if (sees("}")) {
                fault(at, at + 1, "this } closes nothing. For a brace in a word, write }}");
            }
            letters.appendCodePoint(character());
        }
        if (at > start) {
            add(Kind.TEXT, letters.toString(), start);
        }
        if (sees("{")) {
            push(symbol("{"));
        } else if (sees("\"")) {
            openWords--;
            pop(symbol("\""), "\"");
        }
    }

    private int character() {
        int c = text.codePointAt(at);
        at += Character.charCount(c);
        if (c == 0xFFFD) {
            fault(at - 1, at, "this letter could not be read. Save the file as UTF-8");
        }
        if (c != '\\') {
            return c;
        }
        int escape = atLineEnd() ? -1 : "nt\"'\\".indexOf(text.charAt(at));
        if (escape < 0) {
            fault(at - 1, at, "after a backslash comes n, t, a quote or another backslash");
            return c;
        }
        at++;
        return "\n\t\"'\\".charAt(escape);
    }

    private void operator() {
        for (String foreign : FOREIGN) {
            if (sees(foreign)) {
                unknownSymbol(foreign);
                return;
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
        unknownSymbol(Character.toString(text.codePointAt(at)));
    }

    private void unknownSymbol(String written) {
        int c = written.codePointAt(0);
        String shown = c > ' ' && c < 127 ? "'" + written + "'" : String.format(Locale.ROOT, "the character U+%04X", c);
        String hint = c == 0 || c == 0xFFFD
                ? ". Is this a text file, saved as UTF-8?"
                : Character.isSpaceChar(c) ? ". Replace it with a plain space" : ErrorHints.forHabit(written);
        String reason = shown + " is not part of the language" + hint;
        int start = at;
        at += written.length();
        if (c == 0 || (c == 0xFFFD && start == 0)) {
            // The file is binary or UTF-16, so every other character would be a mistake too.
            log.stop();
        }
        if (written.equals("/*") || (written.equals("//") && atLineStart)) {
            log.report(Mistake.inRules(source.span(start, at), reason));
            skipForeignComment(written.equals("/*"));
        } else if (written.equals("}") && strayBraces > 0) {
            strayBraces--;
            add(Kind.FAULT, "", start);
        } else {
            fault(start, at, reason);
            strayBraces += written.equals("{") ? 1 : 0;
            // These may start a comment or a word, which holds anything.
            quiet |= written.equals("//") || Character.getType(c) == Character.INITIAL_QUOTE_PUNCTUATION;
        }
    }

    private void skipForeignComment(boolean isBlock) {
        while (isBlock ? at < end && !sees("*/") : !atLineEnd()) {
            at++;
        }
        at += sees("*/") ? 2 : 0;
    }

    private void push(Token opener) {
        open.push(opener);
        if (open.size() > DEEPEST_BRACKETS) {
            bracketFault(opener, "this bracket is nested more than " + DEEPEST_BRACKETS + " deep, which is the limit");
        }
    }

    private void pop(Token closer, String opener) {
        if (open.isEmpty()) {
            bracketFault(closer, "this " + closer.text() + " closes nothing");
            return;
        }
        Token last = open.element();
        if (!last.is(opener) && !quiet) {
            bracketFault(
                    closer,
                    "this " + closer.text() + " does not match the " + last.text() + " at "
                            + last.span().place() + ".");
        }
        // Only its own brace ends an inserted value, whatever is open inside it.
        while (closer.is("}") && !open.element().is("{")) {
            close();
        }
        if (closer.is("}") || !last.is("{")) {
            close();
        }
    }

    private Token close() {
        Token opener = open.pop();
        recovery.closed(opener);
        return opener;
    }

    /** At the end of a line, which no word outlasts. */
    private void abandonWords() {
        Token brace = open.stream().filter(opener -> opener.is("{")).findFirst().orElse(null);
        if (brace != null) {
            bracketFault(brace, "this { is never closed. For a brace in a word, write {{");
        } else {
            bracketFault(open.element(), "this \" is never closed");
        }
        while (openWords > 0) {
            openWords -= close().is("\"") ? 1 : 0;
        }
    }

    private FreshStart freshStartAt(int offset) {
        return new FreshStart(offset, tokens.size(), open.element(), quiet);
    }

    /** Goes back to where the open brackets were most likely meant to be closed. */
    private void abandonBrackets(int latest) {
        FreshStart from = recovery.take(freshStartAt(latest));
        tokens.subList(from.tokenCount(), tokens.size()).clear();
        quiet = from.quiet();
        bracketFault(from.opener(), "this " + from.opener().text() + " is never closed");
        open.clear();

        quiet = false;
        atLineStart = true;
        at = from.offset();
        lineStart = Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1)) + 1;
    }

    private Token symbol(String written) {
        at += written.length();
        return add(Kind.SYMBOL, written, at - written.length());
    }

    private Token add(Kind kind, String content, int start) {
        return add(kind, content, source.span(start, at));
    }

    private Token add(Kind kind, String content, Span span) {
        Token token = new Token(kind, content, span, atLineStart);
        tokens.add(token);
        indent = atLineStart ? span.start() - lineStart : indent;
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

    private Token last() {
        return tokens.get(tokens.size() - 1);
    }

    /** A run of faulty characters is one mistake. */
    private void fault(int from, int to, String reason) {
        Span span = source.span(from, to);
        if (!quiet
                && (tokens.isEmpty()
                        || last().kind() != Kind.FAULT
                        || last().span().end() != from)) {
            log.report(Mistake.inRules(span, reason));
        }
        add(Kind.FAULT, "", span);
    }

    private void bracketFault(Token bracket, String reason) {
        if (!quiet) {
            log.report(Mistake.inRules(bracket.span(), reason));
        }
        quiet = true;
        add(Kind.FAULT, "", source.span(last().span().end(), last().span().end()));
    }
}
