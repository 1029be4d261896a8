package whowins.lang.syntax;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.base.Span;
import whowins.lang.syntax.Token.Kind;

/**
 * What surrounds a place in rules that are being typed. It needs only tokens, since such text seldom parses.
 *
 * @param isCode false in a comment, between quotes, and in the name of a move or a player
 * @param word the name or keyword that touches the place
 * @param declaration the keyword of the declaration around it; empty in the first word of a line that is not indented
 * @param boundNames the names that this declaration seems to bind
 */
public record CursorContext(boolean isCode, @Nullable Span word, String declaration, List<String> boundNames) {
    private static final CursorContext NO_CODE = new CursorContext(false, null, "", List.of());
    private static final Pattern DECLARATION =
            Pattern.compile("(?<![^\r\n])(" + String.join("|", Keywords.DECLARATIONS) + ")\\b");

    /** O(length of the text). */
    public static CursorContext at(Source source, int offset) {
        List<Token> tokens;
        try {
            tokens = Lexer.tokens(declarationAround(source, offset), MistakeLog.recovering());
        } catch (Mistake tooMany) {
            return NO_CODE;
        }
        Span word = null;
        Token before = null;
        for (Token token : tokens) {
            Span span = token.span();
            boolean touches = span.start() <= offset && offset <= span.end();
            if (touches && token.kind() == Kind.NAME) {
                word = span;
                break;
            } else if ((touches && (token.kind() == Kind.TEXT || token.kind() == Kind.NUMBER))
                    || (token.kind() == Kind.LETTER && span.start() < offset && offset < span.end())) {
                return NO_CODE;
            } else if (span.end() <= offset && token.kind() != Kind.END) {
                before = token;
            }
        }
        int start = word == null ? offset : word.start();
        String gap = source.text().substring(before == null ? 0 : before.span().end(), start);
        String lineSoFar = gap.substring(Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1);
        if (lineSoFar.isEmpty() && (start == 0 || !gap.isEmpty())) {
            return new CursorContext(true, word, "", List.of());
        }
        Token keyword = tokens.get(0);
        boolean namesMove = keyword.equals(before)
                && (keyword.is("move") || keyword.is("both") || keyword.is("symmetry"))
                && (word == null || !Keywords.isGrammar(word.text()));
        return before == null || lineSoFar.contains("#") || namesMove || keyword.is("players")
                ? NO_CODE
                : new CursorContext(
                        true,
                        word,
                        keyword.text(),
                        Binders.in(tokens).stream().map(Token::text).distinct().toList());
    }

    private static Span declarationAround(Source source, int offset) {
        int start = 0;
        Matcher keyword = DECLARATION.matcher(source.text());
        while (keyword.find()) {
            if (keyword.start() > offset) {
                return source.span(start, keyword.start());
            }
            start = keyword.start();
        }
        return source.span(start, source.text().length());
    }
}
