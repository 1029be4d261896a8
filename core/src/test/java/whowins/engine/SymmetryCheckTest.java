package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static whowins.engine.Judging.lines;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Mistake;
import whowins.oracle.Corpus;

class SymmetryCheckTest {
    private static final String HEAPS = """
            given heaps: list(3) of 0..9
            move take for i in 0..2 for k in 1..min(heaps[i], 2 if i < 2 else 3): heaps[i] -= k
            """;

    @ParameterizedTest
    @ValueSource(strings = {"(heaps[0], heaps[1]) = (heaps[1], heaps[0])", "heaps[0..1] = sorted(heaps[0..1])"})
    void acceptsAnAutomorphismAndANormalForm(String map) {
        assertThat(lines(HEAPS + "symmetry s: " + map, "4 5 3")).containsExactly("second");
    }

    @ParameterizedTest
    @ValueSource(strings = {"heaps = reverse(heaps)", "heaps = sorted(heaps)", "heaps = [1, 1, 1]", "heaps[0] += 1"})
    void refusesAFalseOneWithAnExample(String map) {
        assertThatThrownBy(() -> lines(HEAPS + "symmetry true_one: heaps = heaps\nsymmetry s: " + map, "4 5 3"))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("test:4:1: the symmetry 's' does not keep the game the same")
                .hasMessageContaining("it maps `either to move: heaps = [");
    }

    @Test
    void findsOneThatFailsOnlyAtTheEnd() {
        String rules = Corpus.rules("tic-tac-toe").text() + "symmetry roll: board = board[3..] + board[..2]";
        assertThatThrownBy(() -> lines(rules, "... ... ...")).hasMessageContaining("'roll'");
    }

    @Test
    void reachesTheEndOfLongPlay() {
        String rules = """
                given x: 0..1000, y: 0..1000
                move left if x > 0: x -= 1
                move down if y > 0: y -= 1
                end if x == 0 and y == 1: me wins
                symmetry swap: x, y = y, x
                """;
        assertThatThrownBy(() -> lines(rules, "900 900")).hasMessageContaining("'swap'");
    }

    @Test
    void comparesGainsAndOddsAndScores() {
        String walk =
                "given a: 0..5, b: 0..5\nsymmetry swap: (a, b) = (b, a)\nmove if a > 0: a -= 1; @\nmove if b > 0: b -= 1; ";
        assertThat(lines(walk.replace("@", "gain chance([1, 2])") + "gain chance([2, 1, 1, 2])", "2 1"))
                .containsExactly("first");
        assertThatThrownBy(() -> lines(walk.replace("@", "gain 1") + "gain 2", "2 1"))
                .hasMessageContaining("no counterpart");
        assertThatThrownBy(() -> lines(walk.replace("@", "gain chance([1, 2])") + "gain chance([1, 2, 2])", "2 1"))
                .hasMessageContaining("no counterpart");
        assertThatThrownBy(() -> lines(walk.replace("@", "a = a") + "b = b\nend if a + b == 1: score [a]", "2 1"))
                .hasMessageContaining("different results");
    }

    @Test
    void mapsOnePartOfASum() {
        String rules =
                "given w: 1..9, h: 1..9\nparts (a, b) in [(w, h)]\nsymmetry turn: (a, b) = (b, a)\nmove for k in 1..a - 1: split [(k, b), (a - k, b)]\n";
        assertThat(lines(rules + "move for k in 1..b - 1: split [(a, k), (a, b - k)]", "2 3"))
                .containsExactly("first");
        assertThatThrownBy(() -> lines(rules, "2 3")).hasMessageContaining("'turn'");
    }
}
