package whowins.passes.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import whowins.base.Source;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.RulesPrinter;
import whowins.lang.types.TypeChecker;

/** The fast paths are found where they should be. That they play correctly is for the differential tests. */
class MoveAnalysesTest {
    private static Rules game(String start, String move) {
        return TypeChecker.check(new Source("rules", "var b = " + start + "\nmove " + move));
    }

    private static BagSymmetry.@Nullable IndexChain chain(String move) {
        return BagSymmetry.of(game("bag([1, 2])", move).moves().get(0));
    }

    private static @Nullable BagEdits edits(String move) {
        Rules rules = game("bag([1, 2])", move);
        return BagEdits.of(rules.moves().get(0), rules.globals().get(0), 1, 5, variable -> null);
    }

    @Test
    void indicesAreInterchangeableUnlessTheOrderMatters() {
        String head = "for i in indices(b) for j in i + 1..len(b) - 1: b[i] -= 1; b[j] -= 1";
        BagSymmetry.IndexChain chain = Objects.requireNonNull(chain(head));
        assertThat(chain.indices()).hasToString("[i, j]");
        assertThat(chain.keepsFirst()).isTrue();
        assertThat(chain(head + "; gain i")).isNull();
        assertThat(chain(head + "; gain b[0]")).isNull();
    }

    @Test
    void aBagChangesOneElementAtATime() {
        String move = "for h in b: gain h; b = b - [h] + [h - 1, 1]; b = bag(n for n in b if n > ";
        BagEdits edits = Objects.requireNonNull(edits(move + "0)"));
        assertThat(edits.byStatement()).containsOnlyKeys(1, 2);
        assertThat(edits.byStatement().get(1))
                .extracting(edit -> (edit.adds() ? "add " : "remove ") + RulesPrinter.print(edit.value()))
                .containsExactly("remove h", "add h - 1", "add 1");
        assertThat(edits.filter()).isNotNull();
        assertThat(edits(move + "1)"))
                .as("a filter that may drop an old element")
                .isNull();
    }

    @Test
    void aConditionBecomesTestsOfCellsUpToItsFirstUnknownTerm() {
        Rules rules = game(
                "[[0] * 2] * 2\ndef free(r, c) = b[r][c] == 0",
                "for r in indices(b) for c in 0..1 if r + c > 0 and free(r, c) and free(r, c + 1) and free(0, 0): b[r][c] = 1");
        Variable board = rules.globals().get(0);
        BoardLoops loops = Objects.requireNonNull(
                BoardLoops.of(rules.moves().get(0).clauses(), Map.of(board, List.of(2, 2)), variable -> null));

        assertThat(loops.bindings()).hasToString("[[0, 0], [0, 1], [1, 0], [1, 1]]");
        assertThat(loops.tests(List.of(0L, 0L), 0)).isNull();
        assertThat(loops.tests(List.of(1L, 0L), 0))
                .extracting(BoardLoops.CellTest::indices)
                .hasToString("[[1, 0], [1, 1], [0, 0]]");
        assertThat(loops.tests(List.of(1L, 1L), 0)).containsExactly(new BoardLoops.CellTest(board, List.of(1, 1), 0));
    }
}
