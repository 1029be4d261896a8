package whowins.lang.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Span;
import whowins.lang.syntax.Token.Kind;

/**
 * A cursor over the tokens. It also applies the off-side rule: a declaration or statement continues over the lines that
 * are indented more than its first, and any other line looks like the end of the text.
 */
final class TokenStream {
    private static final int LONGEST_QUOTED = 30;

    /** The state of the cursor at the start of a declaration or statement. */
    record Mark(int at, int depth, @Nullable Token margin) {}

    private final MistakeLog log;
    private final List<Token> tokens;
    private int at;
    private int depth;
    private @Nullable Token margin;

    TokenStream(Span text, MistakeLog log) {
        this.log = log;
        tokens = Lexer.tokens(text, log);
    }

    Mark mark() {
        return new Mark(at, depth, margin);
    }

    /** Leaves what was entered since the mark, and stays at the same token. */
    void unwind(Mark mark) {
        depth = mark.depth();
        margin = mark.margin();
    }

    List<Token> takenSince(Mark mark) {
        return tokens.subList(mark.at(), at);
    }

    /** The line that is being parsed, from the mark at the earliest; and the next one, if it goes on there or is faulty at once. */
    List<Token> lineInHand(Mark mark) {
        int from = Math.max(mark.at(), at - 1);
        while (from > mark.at() && !tokens.get(from).startsLine()) {
            from--;
        }
        Token next = upcoming();
        boolean goesOn = at == mark.at()
                || next.kind() == Kind.FAULT
                || (next.startsLine() && margin != null && guessIndentOrder(next, margin) > 0);
        int to = goesOn ? at + 1 : at;
        while (to < tokens.size() && !tokens.get(to).startsLine()) {
            to++;
        }
        return tokens.subList(from, to);
    }

    /** The next token, even one past the end of the current declaration or statement. */
    Token upcoming() {
        return ahead(0);
    }

    Token ahead(int count) {
        return tokens.get(Math.min(at + count, tokens.size() - 1));
    }

    /** A token that was taken: 1 for the last one. */
    Token behind(int count) {
        return tokens.get(Math.max(0, at - count));
    }

    /** The next token of the current declaration or statement. */
    Token peek() {
        Token next = upcoming();
        boolean outside = next.startsLine() && margin != null && compareIndent(next, margin) <= 0;
        return outside && next.span().start() != marginStart() ? tokens.get(tokens.size() - 1) : next;
    }

    private int marginStart() {
        return margin == null ? -1 : margin.span().start();
    }

    boolean atEnd() {
        return peek().kind() == Kind.END;
    }

    boolean sees(String written) {
        return peek().is(written);
    }

    Token advance() {
        return tokens.get(at++);
    }

    boolean take(String written) {
        boolean seen = sees(written);
        if (seen) {
            at++;
        }
        return seen;
    }

    void expect(String written, String purpose) {
        if (!take(written)) {
            throw expected("'" + written + "' " + purpose);
        }
    }

    /** A name that is being declared. */
    ExprSyntax.Name newName(String what) {
        if (peek().kind() != Kind.NAME) {
            throw expected(what);
        }
        Token name = advance();
        String role = Keywords.role(name.text());
        if (role != null) {
            throw Mistake.inRules(
                    name.span(),
                    "expected " + what + ", but '" + name.text() + "' is " + role + ". Choose another name");
        }
        return new ExprSyntax.Name(name.text(), name.span());
    }

    /** How many tokens ahead lies the one after the bracket that closes the one {@code from} tokens ahead. */
    int pastBrackets(int from) {
        int count = from;
        int open = 0;
        do {
            Token token = ahead(count++);
            boolean givesUp = token.kind() == Kind.FAULT || token.kind() == Kind.END;
            open = givesUp ? 0 : open + (token.opens() ? 1 : token.closes() ? -1 : 0);
        } while (open > 0);
        return count;
    }

    /** Whether this token comes before the next colon, outside brackets. */
    boolean seesBeforeColon(String written) {
        int count = 0;
        while (ahead(count).kind() != Kind.END
                && !ahead(count).is(":")
                && !ahead(count).is(written)) {
            count = pastBrackets(count);
        }
        return ahead(count).is(written);
    }

    /** From a token to the last one taken. */
    Span since(Token first) {
        return first.span().to(tokens.get(at - 1).span());
    }

    /** Starts a declaration or statement at the first token of a line. Returns the margin to put back after it. */
    @Nullable
    Token setMargin(@Nullable Token first) {
        Token outer = margin;
        margin = first;
        return outer;
    }

    void descend() {
        NestingLimit.check(++depth, upcoming().span(), log);
    }

    void ascend() {
        depth--;
    }

    Mistake expected(String what) {
        return expected(what, atEnd() || peek().kind() == Kind.LETTER ? "" : ErrorHints.forHabit(peek().text()));
    }

    Mistake expected(String what, String hint) {
        if (atEnd()) {
            Span last = tokens.get(Math.max(0, at - 1)).span();
            return Mistake.inRules(
                    last.source().span(last.end(), last.end()), "expected " + what + ", but the line ends" + hint);
        }
        String found = peek().span().text();
        String shown = peek().is("\"")
                ? "a word"
                : peek().kind() == Kind.LETTER
                        ? "a letter"
                        : "'" + (found.length() > LONGEST_QUOTED ? found.substring(0, LONGEST_QUOTED) + "..." : found)
                                + "'";
        return Mistake.inRules(peek().span(), "expected " + what + ", but found " + shown + hint);
    }

    /** Compares the indentation of two tokens that start lines, provided that the width of a tab does not decide. */
    static int compareIndent(Token a, Token b) {
        int order = Integer.compare(indent(a, 4), indent(b, 4));
        if (order != Integer.compare(indent(a, 8), indent(b, 8))) {
            throw Mistake.inRules(
                    a.span(),
                    "tabs and spaces are mixed, so it is unclear how deep this line is. Indent with one kind");
        }
        return order;
    }

    /** The same, where some answer is needed to go on after a mistake. */
    static int guessIndentOrder(Token a, Token b) {
        return Integer.compare(indent(a, 8), indent(b, 8));
    }

    static boolean isIndented(Token token) {
        return indent(token, 1) > 0;
    }

    static int indent(Token token, int tabWidth) {
        String text = token.span().source().text();
        int from = token.span().start();
        while (from > 0 && (text.charAt(from - 1) == ' ' || text.charAt(from - 1) == '\t')) {
            from--;
        }
        int width = 0;
        for (int i = from; i < token.span().start(); i++) {
            width += text.charAt(i) == '\t' ? tabWidth - width % tabWidth : 1;
        }
        return width;
    }
}
