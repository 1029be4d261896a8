package whowins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GamePositionTest {
    @Test
    void valuesHaveTheirTypes() {
        GamePosition start = Game.parse("types", """
                const most = 2
                given n: 0..9, unread: 0..9
                var w = "ab", b = bag([3, 1]), t = (1, 'x'), on = true, last = nobody, grid = [[1], [2, 3]]
                move go if n > 0:
                    n -= most; w = w + "c"; b = bag([5, 4]); t = (2, 'y'); on = false; last = me; grid[1][0] = 7
                """).position("4 1");
        GamePosition next = start.apply("go");

        assertThat(next.names()).containsExactly("most", "n", "w", "b", "t", "on", "last", "grid");
        assertThat(next.get("most").asInt()).isEqualTo(2);
        assertThat(next.get("w").asString()).isEqualTo("abc");
        assertThat(next.get("b").asLongs()).containsExactly(4L, 5L);
        assertThat(next.get("b").kind()).isEqualTo(TypedValue.Kind.BAG);
        assertThat(next.get("t").get(1).asString()).isEqualTo("y");
        assertThat(next.get("on").asBoolean()).isFalse();
        assertThat(next.get("last").asPlayer()).isEqualTo(Player.FIRST);
        assertThat(next.get("grid").get(1).asLongs()).containsExactly(7L, 3L);
        assertThat(start.get("grid")).hasToString("[[1], [2, 3]]").isNotEqualTo(next.get("grid"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> next.get("unread"))
                .withMessageContaining("it has most, n,");
        assertThatIllegalStateException()
                .isThrownBy(() -> next.get("t").asLongs())
                .withMessage("`t[1]` has the type letter, and is not an int");
    }

    @Test
    void aSumGivesAValueForEachPart() {
        GamePosition nim = Game.bundled("nim").position("heaps=[3, 4, 5]");
        LegalMove move = nim.move("part 1:  take 3");

        assertThat(List.of(move.part(), move.name(), move.get("k").asInt())).isEqualTo(List.of(1, "take", 3));
        assertThat(nim.apply(move).get("heap").asLongs()).containsExactly(3L, 1L, 5L);
    }

    @Test
    void aHugeRangeIsPagedAndSearchedByText() {
        GamePosition huge = Game.parse("huge", """
                given n: 0..1e18
                move take for k in 1..n if k != 77777: n -= k
                move swap for i in -n..0 for c in "ab" for j in 1..n: n = j
                """).position("1000000000000000000");

        assertThat(huge.isOver()).isFalse();
        assertThat(huge.moves(5, 2)).hasToString("[take 6, take 7]");
        assertThat(huge.apply("take 999999999999999998")).hasToString("second to move: n = 2");
        assertThat(huge.apply("swap -123456789012 b 555555555555").get("n").asLong())
                .isEqualTo(555555555555L);
        assertThat(List.of("take 77777", "take 0", "take 1000000000000000001", "take 99999999999999999999", "take"))
                .allMatch(text -> huge.findMove(text).isEmpty());
        assertThatExceptionOfType(BudgetException.class)
                .isThrownBy(huge::moves)
                .withMessageContaining("moves(from, most)");
    }

    @Test
    void movesWithOneTextAreToldApart() {
        GamePosition start = Game.parse("twins", """
                given n: 0..9
                move if n > 1: n -= 1
                move if n > 1: n -= 2
                move if n > 1: n -= 2; gain 1
                """).position("5");

        assertThat(start.findMove("move")).isEmpty();
        assertThat(start.moves()).hasToString("[move (to n = 4), move (by move line 2), move (by move line 3)]");
        assertThat(start.moves()).allMatch(move -> start.move(move.toString()).equals(move));
    }

    @Test
    void aMoveOfAnotherPositionOrGameIsRefused() {
        Game game = Game.bundled("take-three");
        LegalMove move = game.position("9").move("take 1");

        assertThat(game.position("n=9").apply(move)).isEqualTo(game.position("second to move: n = 8"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.position("8").apply(move))
                .withMessageContaining("another position");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.bundled("take-three").position("9").apply(move))
                .withMessageContaining("another Game");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.position("2").apply("take 3"))
                .withMessageEndingWith("expected one of: take 1, take 2");
    }

    @Test
    void chanceFallsWithItsProbabilities() {
        GamePosition start = Game.parse("coin", "var n = 0\nmove toss if n == 0: n = chance([1, 2, 2, 2])")
                .position("");
        LegalMove toss = start.move("toss");
        Random random = new Random(1);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> start.apply(toss))
                .withMessageContaining("chance decides");
        assertThat(IntStream.range(0, 4000)
                        .filter(i -> start.apply(toss, random).get("n").asInt() == 1)
                        .count())
                .isBetween(900L, 1100L);
    }

    @Test
    void rulesRecurseAsDeepOnASmallStack() throws Exception {
        GamePosition start = Game.parse("deep", """
                given n: 0..1e9
                def depth(x) = 0 if x == 0 else 1 + depth(x - 1)
                move clear if n > 0: n -= depth(n)
                """).position("190000");
        FutureTask<GamePosition> task = new FutureTask<>(() -> start.apply("clear"));
        new Thread(null, task, "small stack", 256 * 1024).start();

        assertThat(task.get().result().orElseThrow().winner()).contains(Player.FIRST);
    }
}
