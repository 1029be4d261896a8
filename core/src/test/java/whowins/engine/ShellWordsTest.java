package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShellWordsTest {
    @Test
    void tokensPartAtBlanks() {
        assertThat(ShellWords.split(" 2 aabb\tab\r\n")).containsExactly("2", "aabb", "ab");
        assertThat(ShellWords.split("  ")).isEmpty();
    }

    @Test
    void bindingsPartBeforeEachName() {
        assertThat(ShellWords.split("n=0..9 rows=[n, n + 1] * 2")).containsExactly("n=0..9", "rows=[n, n + 1] * 2");
    }

    @Test
    void aShownPositionCanBePasted() {
        assertThat(ShellWords.split("n = 2, heaps = [1, 3],k=1")).containsExactly("n=2", "heaps=[1, 3]", "k=1");
    }

    @Test
    void quotesBracketsAndComparisonsHoldNoBinding() {
        assertThat(ShellWords.split("w=\"a \\\" b=(\" c='[' x=(y where y = 1) z=1 if x == 1 else 2"))
                .containsExactly("w=\"a \\\" b=(\"", "c='['", "x=(y where y = 1)", "z=1 if x == 1 else 2");
    }
}
