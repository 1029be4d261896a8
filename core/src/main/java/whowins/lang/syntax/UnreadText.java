package whowins.lang.syntax;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import whowins.base.Span;

/** What the parser skipped after its mistakes. A later phase reports nothing that this text might explain. */
public final class UnreadText {
    private final BitSet characters = new BitSet();
    private final Set<String> words = new HashSet<>();
    private final Set<String> declared = new HashSet<>();
    private boolean hasUnknownDeclaration;

    void add(List<Token> tokens) {
        for (Token token : tokens) {
            characters.set(token.span().start(), token.span().end());
            if (token.kind() == Token.Kind.NAME) {
                words.add(token.text());
            }
        }
        for (Token name : Binders.in(tokens)) {
            declared.add(name.text());
        }
    }

    void addUnknownDeclaration() {
        hasUnknownDeclaration = true;
    }

    /** Whether a node starts in it, and so may be only the beginning of what was meant. */
    public boolean covers(Span node) {
        return characters.get(node.start());
    }

    public boolean mentions(String name) {
        return words.contains(name);
    }

    /** Whether the name stands where one is declared. It may be a reserved word, which its uses then do not mean. */
    public boolean declares(String name) {
        return declared.contains(name);
    }

    /** Whether a declaration that starts with this keyword may be in it. */
    public boolean mayHold(String keyword) {
        return hasUnknownDeclaration || words.contains(keyword);
    }
}
