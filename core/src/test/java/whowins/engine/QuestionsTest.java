package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static whowins.engine.Judging.lines;

import java.util.List;
import org.junit.jupiter.api.Test;
import whowins.base.Meter;
import whowins.base.Ticks;

/** Questions that replace a given, a var or the starter, and the answers that follow a line of play. */
class QuestionsTest {
    @Test
    void laterVarsFollowAndEarlierOnesStay() {
        String rules = """
                given n: 0..9
                var a = n, b = a + 10, c = b + n
                move if false: c = 0
                stuck: score 10000 * a + 100 * b + c
                print value, value(a = 2), value(b = 20), value(n = 3, b = 20), value(c = 0), value(n = 50)
                """;
        assertThat(lines(rules, "1")).containsExactly("11112 21213 12021 32023 11100 506110");
    }

    @Test
    void aConditionHoldsOfAReplacedVar() {
        assertThatThrownBy(() -> lines("var a = 1\nrequire a > 0\nmove if a > 0: a -= 1\nprint winner(a = 0)", ""))
                .hasMessageContaining("test:4:7")
                .hasMessageContaining("`a > 0`");
    }

    @Test
    void questionsAboutOtherPositionsShareATableAndTheOtherVars() {
        String rules = """
                given n: 1..1e5
                var at = 1, onward = successors(n, [(v, v + 1) for v in 1..n - 1])
                move for to in onward[at]: at = to
                print count([winner(at = v, starts = p) for v in 1..n for p in [first, second]], first)
                """;
        Meter meter = Meter.unlimited(1);
        assertThat(lines(rules, "20000", meter)).containsExactly("20000");
        // Anything linear for each question would take 400 million steps.
        assertThat(meter.work()).isLessThan(100 * Ticks.MILLION);
    }

    @Test
    void theWinnerHurriesAndTheLoserDelays() {
        String rules = "cases eof\ngiven n: 0..99\nmove for k in 1..min(3, n): n -= k\nprint length";
        assertThat(lines(rules, "0 3 4 9")).containsExactly("0", "1", "2", "5");
        assertThatThrownBy(() -> lines(rules + "\nstuck: draw", "2")).hasMessageContaining("is drawn");
        assertThatThrownBy(() -> lines("var n = 0\nmove: n = 1 - n\nforever: first wins\nprint length", ""))
                .hasMessageContaining("only by playing for ever");
    }

    @Test
    void totalsLeaveAFreeLoopThatTheFirstOptimalMoveWouldStayIn() {
        String rules = """
                var done = false
                move wait if not done: done = false
                move pay if not done and me == first: done = true; gain -3
                forever: second wins
                print value, totals
                """;
        assertThat(lines(rules, "")).containsExactly("-3 -3 0");
        assertThatThrownBy(
                        () -> lines(rules.replace("me == first", "me == second").replace("-3", "3"), ""))
                .hasMessageContaining("never ends");
    }

    @Test
    void anInfinityIsNoInt() {
        String rules = "given n: 0..1\nmove if n > 0: n = 1\nstuck: score 7\nforever: first wins\nprint ";
        assertThat(lines(rules + "-value, value(n = 0) / 2, min(value, 9), [value, 1], value > 4e18", "1"))
                .containsExactly("-infinity 3 9 infinity 1 true");
        for (String use :
                List.of("value - 1", "value % 2", "sum([value, -5])", "abs(value)", "1..value", "[0][value]")) {
            assertThatThrownBy(() -> lines(rules + use, "1")).hasMessageContaining("an infinity can only be");
        }
    }
}
