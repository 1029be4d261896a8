package whowins;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolutionTest {
    /** Both moves from 9 lead to a position that is won at once, and by another move to the mistake at 5. */
    private static final Game FAULTY = Game.parse("faulty.game", """
            given n: 0..9
            move for k in 1..2 if k <= n and 6 / (n - 5) != 0: n -= k
            end if n == 6: other wins
            """);

    private static int polls(Game game, List<String> position, boolean withReasons) {
        AtomicInteger polls = new AtomicInteger();
        Budget counting = Budget.unlimited().withThreads(1).withCancellation(() -> polls.incrementAndGet() < 0);
        Solution solution = withReasons ? game.explain(position, counting) : game.solve(position, counting);
        assertThat(solution.winner()).isEqualTo(Player.FIRST);
        return polls.get();
    }

    @ParameterizedTest
    @CsvSource({"game31, 3566", "kayles, 2 20 30", "wythoff, 9 13", "row-ends, 4 3 9 1 2"})
    void reasonsThatAreFoundLaterAreTheSame(String name, String words) {
        List<String> position = List.of(words.split(" ", -1));
        AtomicBoolean cancelled = new AtomicBoolean();
        Solution later = Game.bundled(name).solve(position, Budget.unlimited().withCancellation(cancelled::get));
        cancelled.set(true);
        Solution atOnce = Game.bundled(name).explain(position, Budget.unlimited());
        assertThat(later.grundy()).isEqualTo(atOnce.grundy());
        assertThat(later.parts()).isEqualTo(atOnce.parts());
        assertThat(later.played()).isEqualTo(atOnce.played());
        assertThat(later.replies()).isEqualTo(atOnce.replies());
        assertThat(later.line()).isEqualTo(atOnce.line()).isNotEmpty();
        assertThat(later.lineEnds()).isTrue();
    }

    @Test
    void theWinnerAloneDoesNotPayForTheLine() {
        Game longLine = Game.parse(
                "b", "given n: 0..9\nvar m = 0\nmove if n > 0 and m < 2e5: m += 1\nmove if n > 0 and m == 0: n = 0");
        assertThat(polls(longLine, List.of("1"), false)).isLessThan(polls(longLine, List.of("1"), true) * 2 / 3);
    }

    @Test
    void theLineOfASumNeedsNoSearchOfTheWholeSum() {
        assertThat(polls(Game.bundled("kayles"), List.of("2", "20", "30"), true))
                .isLessThan(300);
    }

    @Test
    void aMistakeThatOnlyTheReasonsMeetIsReported() {
        Solution solution = FAULTY.solve(List.of("9"), Budget.unlimited());
        assertThat(solution.winner()).isEqualTo(Player.SECOND);
        assertThat(solution.mistake().orElseThrow()).hasMessageContainingAll("faulty.game:2:", "in the position n = 5");
        assertThat(FAULTY.solve(List.of("4"), Budget.unlimited()).mistake()).isEmpty();
    }
}
