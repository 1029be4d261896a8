package whowins.lang.syntax;

import org.jspecify.annotations.Nullable;
import whowins.lang.syntax.Token.Kind;

/** Guesses where brackets that are never closed were meant to end, so that the lexer can go back and read on from there. */
final class BracketRecovery {
    /** A line inside brackets that would stand by itself if {@code opener} and those around it had been closed. */
    record FreshStart(int offset, int tokenCount, Token opener, boolean quiet) {}

    private @Nullable FreshStart earliest;

    /** Of the words that start a declaration, only {@code starts} can stand inside brackets. */
    static boolean rulesOutBrackets(String word, int column) {
        return column == 0
                && Keywords.DECLARATIONS.contains(word)
                && Keywords.isGrammar(word)
                && !word.equals("starts");
    }

    /** Hears of a line that starts with a name, and is indented no more than the statement that it is in. */
    void offer(FreshStart line, Token before) {
        boolean followsWholeLine = before.kind() != Kind.SYMBOL || before.closes() || before.is("\"");
        if (earliest == null && followsWholeLine) {
            earliest = line;
        }
    }

    /** A line inside a bracket that is closed after all was no fresh start. */
    void closed(Token opener) {
        if (earliest != null
                && earliest.opener().span().start() == opener.span().start()) {
            earliest = null;
        }
    }

    /** Gives the place to go back to, and forgets it. */
    FreshStart take(FreshStart otherwise) {
        FreshStart from = earliest != null ? earliest : otherwise;
        earliest = null;
        return from;
    }
}
