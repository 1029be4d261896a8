package whowins.lang.types;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import whowins.base.Source;
import whowins.lang.ir.Rules;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.Parser;

/** The type checker tells the kinds of {@link ExprSyntax} apart by {@code instanceof}, where javac sees no omission. */
class ExprSyntaxTest {
    /** An expression of each kind, and its type. */
    private static final Map<String, String> SAMPLES = Map.ofEntries(
            Map.entry("1", "int"),
            Map.entry("'a'", "letter"),
            Map.entry("\"ab\"", "word"),
            Map.entry("\"{n}\"", "word"),
            Map.entry("n", "int"),
            Map.entry("[n]", "list of int"),
            Map.entry("(n, me)", "(int, player)"),
            Map.entry("1..n", "list of int"),
            Map.entry("\"ab\"[n]", "letter"),
            Map.entry("\"ab\"[n..]", "word"),
            Map.entry("n + 1", "int"),
            Map.entry("n < 1", "bool"),
            Map.entry("not true", "bool"),
            Map.entry("true or false", "bool"),
            Map.entry("me if true else other", "player"),
            Map.entry("x where x = n", "int"),
            Map.entry("[x > 1 for x in 1..n]", "list of bool"),
            Map.entry("prime(n)", "bool"));

    @Test
    void everyKindIsTypeChecked() {
        Rules rules = TypeChecker.check(new Source("rules", "given n: 0..9\nmove if n > 0: n -= 1"));
        SAMPLES.forEach((text, type) -> assertThat(TypeChecker.expression(rules, new Source("text", text), null)
                        .type())
                .hasToString(type));
        assertThat(SAMPLES.keySet())
                .<Class<?>>extracting(text -> Parser.program(new Source("text", text).span(0, text.length()))
                        .expression()
                        .getClass())
                .containsExactlyInAnyOrder(ExprSyntax.class.getPermittedSubclasses());
    }
}
