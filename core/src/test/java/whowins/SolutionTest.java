package whowins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.numbers.fraction.BigFraction;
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
    void anExpectationIsNeverGivenAsAnInteger() {
        Solution solution = Game.parse("dice", """
                var n = 1
                move safe if n > 0: n = 0; gain 3
                move risk if n > 0: n = 0; gain chance(1..6)
                show ["ab", "c"]
                """).solve(List.of(), Budget.unlimited());
        assertThat(solution.positionValue().kind()).isEqualTo(PositionValue.Kind.EXPECTATION);
        assertThat(solution.positionValue().fraction()).contains(BigFraction.of(7, 2));
        assertThat(solution.positionValue().integer()).isEmpty();
        assertThat(solution.choices())
                .map(choice -> choice.move() + " " + choice.value() + " " + choice.best())
                .containsExactly("safe 3 false", "risk 7/2 true");
        assertThat(solution.moves()).isEmpty();
        assertThat(solution.hasMoreMoves()).isTrue();
        assertThat(solution.hasMoreChoices()).isFalse();
        assertThat(solution.line()).isEmpty();
        assertThat(solution.board()).containsExactly("ab", "c");
    }

    /** The fraction has 1,500 digits, and is within 1e-1400 of 0. */
    @Test
    void anEstimateHasAnErrorAndMayHaveNoWinner() {
        Solution solution = Game.parse("long", """
                var n = 1500
                move: n = n - 1 if chance(1..10) == 1 else -1
                end if n == 0: first wins
                end if n < 0: draw
                """).explain(List.of(), Budget.unlimited());
        assertThat(solution.positionValue().error()).isPositive().isLessThan(1e-9);
        assertThat(solution.positionValue().winner()).isEmpty();
        assertThatThrownBy(solution::winner).isInstanceOf(BudgetException.class);
        assertThat(solution.choices()).singleElement().matches(Solution.Choice::best);
    }

    @Test
    void anInfinityAndAWordHaveNoNumber() {
        Solution endless = Game.parse("loop", """
                var n = 2
                move for k in 0..1 if n > 0: n -= k; again
                stuck: score 5
                forever: first wins
                played [1, 1]
                """).solve(List.of(), Budget.unlimited());
        assertThat(endless.playedValues())
                .map(value -> value.orElseThrow().toString())
                .containsExactly("infinity", "infinity", "5");
        assertThat(endless.playedValues().get(0).orElseThrow().fraction()).isEmpty();
        assertThat(endless.played().get(1).before()).isEmpty();
        assertThat(endless.played().get(1).after()).hasValue(5);

        Solution word = Game.parse(
                        "word", "var s = \"m\"\nmove for c in \"az\" if len(s) < 3: s += [c]\nstuck: score s")
                .solve(List.of(), Budget.unlimited());
        assertThat(word.value()).isEqualTo("mza");
        assertThat(word.positionValue().kind()).isEqualTo(PositionValue.Kind.ORDINAL);
        assertThat(word.positionValue().fraction()).isEmpty();
        assertThat(word.winner()).isEqualTo(Player.NOBODY);
        assertThat(word.choices()).map(Solution.Choice::best).containsExactly(false, true);
        assertThat(word.line()).map(Solution.Step::move).containsExactly("z", "a");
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
        assertThat(solution.mistake().orElseThrow())
                .hasMessageContainingAll("faulty.game:2:", "in the position `either to move: n = 5`");
        assertThat(FAULTY.solve(List.of("4"), Budget.unlimited()).mistake()).isEmpty();
    }
}
