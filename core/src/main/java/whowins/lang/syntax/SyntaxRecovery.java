package whowins.lang.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.lang.syntax.Token.Kind;
import whowins.lang.syntax.TokenStream.Mark;

/**
 * Panic-mode recovery: after a mistake, skips to the next declaration or statement, which the off-side rule makes easy to
 * find. The blocks under a faulty line are still parsed.
 */
final class SyntaxRecovery {
    private static final List<String> HEADS = List.of("move", "both", "symmetry", "if", "elif", "else", "for", "while");

    final UnreadText unread = new UnreadText();
    private final TokenStream in;
    private final MistakeLog log;

    SyntaxRecovery(TokenStream in, MistakeLog log) {
        this.in = in;
        this.log = log;
    }

    /** Reports a mistake at the cursor, unless it follows from one that the lexer or a declaration has had. */
    void report(Mistake mistake, Mark start) {
        if (log.hasStopped() || in.lineInHand(start).stream().noneMatch(this::explainsMistake)) {
            log.report(mistake);
        } else {
            excuse(mistake);
        }
    }

    void excuse(Mistake sequel) {
        log.excuse(sequel);
    }

    private boolean explainsMistake(Token token) {
        return token.kind() == Kind.FAULT
                || (token.kind() == Kind.NAME && Keywords.isGrammar(token.text()) && unread.declares(token.text()));
    }

    /**
     * Gives up the tokens from {@code start} to the end of the declaration or statement that began at {@code margin}.
     *
     * @param block parses an indented block into a list; null where none can follow
     * @return statements in their place: they declare what the skipped text seems to, and hold its blocks
     */
    List<StmtSyntax> skip(Mark start, Token margin, @Nullable Consumer<List<StmtSyntax>> block) {
        in.unwind(start);
        List<Token> skipped = new ArrayList<>(in.takenSince(start));
        boolean lacksColon = !skipped.isEmpty() && HEADS.contains(skipped.get(0).text());
        // A line that broke off may go on in the next, which then lacks its indentation.
        boolean lacksIndent = !skipped.isEmpty() && in.upcoming().startsLine();
        if (skipped.isEmpty()) {
            skipped.add(in.advance());
        }
        List<StmtSyntax> nested = new ArrayList<>();
        for (Token next = in.upcoming(); next.kind() != Kind.END; next = in.upcoming()) {
            int order = next.startsLine() ? TokenStream.guessIndentOrder(next, margin) : 0;
            if (order > 0 && block != null && (lacksColon || followsColon())) {
                if (nested.isEmpty()) {
                    // The block may use a reserved word that its head declares.
                    unread.add(skipped);
                }
                in.setMargin(margin);
                block.accept(nested);
                in.unwind(start);
            } else if (!next.startsLine() || continues(next, order, margin, lacksIndent)) {
                skipped.add(in.advance());
            } else {
                break;
            }
            lacksColon = false;
        }
        unread.add(skipped);
        return standIns(skipped, nested);
    }

    private boolean followsColon() {
        return in.behind(in.behind(1).kind() == Kind.FAULT ? 2 : 1).is(":");
    }

    private static boolean continues(Token next, int order, Token margin, boolean lacksIndent) {
        boolean declares = next.kind() == Kind.NAME && Keywords.DECLARATIONS.contains(next.text());
        if (TokenStream.isIndented(margin)) {
            return order > 0;
        }
        return order > 0
                ? !(declares && Keywords.isGrammar(next.text()))
                : lacksIndent
                        && ErrorHints.nearest(next.text(), Keywords.DECLARATIONS)
                                .isEmpty();
    }

    /** A literal in unread text has no type, so it serves for any value. */
    private static List<StmtSyntax> standIns(List<Token> skipped, List<StmtSyntax> nested) {
        List<StmtSyntax> statements = new ArrayList<>();
        for (Token name : Binders.in(skipped)) {
            statements.add(new StmtSyntax.Let(
                    new ExprSyntax.Name(name.text(), name.span()), new ExprSyntax.Int(0, name.span())));
        }
        statements.addAll(nested);
        return nested.isEmpty() ? statements : List.of(scopeOf(statements, skipped.get(0)));
    }

    /** A block whose head is lost. */
    static StmtSyntax scopeOf(List<StmtSyntax> statements, Token skipped) {
        return new StmtSyntax.If(new ExprSyntax.Int(0, skipped.span()), statements, List.of());
    }
}
