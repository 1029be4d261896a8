package whowins.lang.syntax;

import java.util.ArrayList;
import java.util.List;
import whowins.lang.syntax.Token.Kind;

/** Guesses, from its tokens alone, the names that some text declares. It is for text that may not parse. */
final class Binders {
    private static final List<String> INTRODUCERS =
            List.of("const", "var", "given", "header", "def", "parts", "let", "for", "where");

    private Binders() {}

    static List<Token> in(List<Token> tokens) {
        List<Token> names = new ArrayList<>();
        boolean awaitsName = false;
        boolean inPattern = false;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (awaitsName && token.kind() == Kind.NAME && !token.is("in")) {
                names.add(token);
                awaitsName = false;
                inPattern = true;
            } else if (token.is(",")) {
                Token afterName = tokens.get(Math.min(i + 2, tokens.size() - 1));
                awaitsName = inPattern || afterName.is("=") || afterName.is(":");
            } else if (token.is("(")) {
                awaitsName |= inPattern;
            } else if (!token.is(")")) {
                awaitsName = token.kind() == Kind.NAME && INTRODUCERS.contains(token.text());
                inPattern = false;
            }
        }
        return names;
    }
}
