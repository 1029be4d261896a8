package whowins.lang.syntax;

import java.util.ArrayList;
import java.util.List;
import whowins.base.Source;

/** Rules without what cannot change their meaning: comments, blanks, the kind of line end and the width of an indent. */
public final class RulesTokens {
    private RulesTokens() {}

    /** The tokens of valid rules as written. Before the first of each line stands a line feed and the rank of its column. */
    public static List<String> of(Source rules) {
        List<Token> tokens = Lexer.tokens(rules.span(0, rules.text().length()), MistakeLog.strict());
        tokens = tokens.subList(0, tokens.size() - 1);
        List<Integer> columns = tokens.stream()
                .filter(Token::startsLine)
                .map(RulesTokens::column)
                .distinct()
                .sorted()
                .toList();
        List<String> texts = new ArrayList<>();
        for (Token token : tokens) {
            if (token.startsLine()) {
                texts.add("\n" + columns.indexOf(column(token)));
            }
            texts.add(token.span().text());
        }
        return texts;
    }

    private static int column(Token token) {
        return TokenStream.indent(token, 4);
    }
}
