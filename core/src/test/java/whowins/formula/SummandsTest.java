package whowins.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Source;
import whowins.lang.ir.Rules;
import whowins.lang.types.TypeChecker;

class SummandsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "[i for i in indices(s) if s[i..] == \"a  b # c\"]",
                "[count(s, '\\t'), len(\"{len(\"  #\")}\")]",
                "[twice(x) for x in 1..len(s)]",
                "([1] if s == \"\" else [2])"
            })
    void theClauseOfDeclaredPartsKeepsItsSource(String source) {
        assertThat(clause(source)).isEqualTo("for h in " + source);
    }

    @Test
    void theClauseIsOneLine() {
        assertThat(clause("[1, # one\n   len(s)]")).isEqualTo("for h in [1, len(s)]");
    }

    private static String clause(String source) {
        String text = "given s: line(0..9) of \"ab \"\ndef twice(x) = 2 * x\nparts h in " + source
                + "\nmove if h > 0: h -= 1";
        Rules rules = TypeChecker.check(new Source("rules", text));
        return Summands.declared(Objects.requireNonNull(rules.parts())).clause();
    }
}
