package whowins.lang.syntax;

import whowins.base.Span;

/**
 * A lexical token.
 *
 * @param text as written; for {@link Kind#TEXT} and {@link Kind#LETTER}, with the escapes undone
 * @param startsLine whether it is the first of its line, outside brackets
 */
record Token(Kind kind, String text, Span span, boolean startsLine) {
    enum Kind {
        /** A name or a keyword. */
        NAME,
        NUMBER,
        LETTER,
        /** An operator, a bracket, or the quote at either end of a word. */
        SYMBOL,
        /** A run of letters between quotes. */
        TEXT,
        /** Stands where the lexer has reported a mistake. No rule of the grammar takes it. */
        FAULT,
        END
    }

    boolean is(String written) {
        return (kind == Kind.NAME || kind == Kind.SYMBOL) && text.equals(written);
    }

    boolean opens() {
        return is("(") || is("[") || is("{");
    }

    boolean closes() {
        return is(")") || is("]") || is("}");
    }
}
