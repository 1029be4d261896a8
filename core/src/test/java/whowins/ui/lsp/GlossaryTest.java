package whowins.ui.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whowins.tools.edit.LanguageWord;
import whowins.tools.edit.LanguageWord.Role;

class GlossaryTest {
    private final Glossary glossary = new Glossary();

    @Test
    void theManualExplainsEveryWord() {
        assertThat(LanguageWord.all())
                .allSatisfy(word -> assertThat(glossary.explain(word))
                        .contains(word.text(), "whowins help ")
                        .doesNotContain(".md", "](#", "\\|"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stuck  | DECLARATION   | when there is no legal move    | infinite play
            wins   | RESULT        | A result is                    | Misère
            gain   | STATEMENT     | adds points                    | another turn
            mex    | FUNCTION      | least non-negative             | Cartesian
            digits | FUNCTION      | most significant first         | Cartesian
            count  | FUNCTION      | `count(xs, x)`                 | cases
            count  | KIND_OF_CASES | a count, and then that many    | sentinel
            dag    | INPUT_TYPE    | a digraph with no cycle        | permutation
            grundy | ANSWER        | Sprague-Grundy                 | minimax
            """)
    void picksThePassageThatDefinesAWord(String word, Role role, String wanted, String unwanted) {
        assertThat(glossary.explain(new LanguageWord(word, role)))
                .contains(wanted)
                .doesNotContain(unwanted);
    }
}
