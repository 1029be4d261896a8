package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.io.Writer;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Source;
import whowins.base.StepCounter;
import whowins.compile.runtime.BagOps;
import whowins.engine.game.CompiledGame;
import whowins.tools.testdata.InputValidator;

/** Costly work must poll the meter. Polls are counted, not timed: most of these end unstopped if their work is free. */
class TimeLimitTest {
    private static final String VALUES = """
            given n: 0..9
            var long = 1..200000, rows = [long] * 100, same = [1..200000] * 100
            """;

    private static Meter stoppingAfter(int polls) {
        AtomicInteger left = new AtomicInteger(polls);
        return new Meter(Meter.UNLIMITED, Meter.UNLIMITED, 1, () -> left.decrementAndGet() < 0, null);
    }

    private static CompiledGame game(String rules) {
        return CompiledGame.load(new Source("test", rules.replace(" / ", "\n")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "print sum(len(factors(x)) for x in [999999866000004473] * 100)",
                "print sum(len(divisors(x)) for x in [999999866000004473] * 100)",
                "print all(prime(x) for x in [999999999999999989] * 2000)",
                "print any(0 in xs for xs in rows)",
                "print sum(mex(xs) for xs in rows)",
                "print sum(xs[1..][0] for xs in rows)",
                "print sum(len(distinct(zeros)) for zeros in [[0] * 200000] * 100)",
                "print all(long == xs for xs in same)",
                "print rows == same",
                "print (1..200001) in rows",
                "print count(rows, same[0])",
                "print len(max(rows + same))",
                "print len(sorted([xs for i in 1..50 for xs in [long, same[0]]]))",
                "print len(bag(rows) - same)",
                "print [bag(long)] * 100 == []",
                "print len(distances([long] * 200001, 1))",
                "print len(product([1..1000, 1..2000]))",
                "print sum(x for x in [1] * 4000000)",
                "print rows",
                "print len(\"{rows}\")",
                "print [[\"ab\" * 1e4] * 1e4] * 1e4",
                "print [[[0] * 1e4] * 1e4] * 1e4 == [[[0] * 1e4] * 1e4] * 1e4",
                "move if long[0] < 100: long[0] += 1",
                "move if long[0] < 100 and long != same[0][1..]: long[0] += 1",
                "move if long[0] < 100: long[0..0] = [long[0] + 1]",
                "var t = 0 / move if t < 100: t += 1 / move if t < 0: long = reverse(long)[t..]",
                "var t = 0 / move if t < len(rows): t += 1",
                "var t = 0 / move for k in 1..1 if 0 not in long[..50000]: t += k / played [1] * 100 / print 0",
                "parts x in 1..3000 / move if x == 3000: x = 0 / move if x < 3000 and x > 1000: x = 0 / stuck: me wins"
            })
    void costlyWorkIsStopped(String rules) {
        CompiledGame game = game(VALUES + rules);
        assertThatThrownBy(() ->
                        Judge.run(game, "input", new StringReader("1"), Writer.nullWriter(), false, stoppingAfter(40)))
                .isInstanceOfSatisfying(
                        OutOfBudget.class, stop -> assertThat(stop.limit()).isEqualTo(OutOfBudget.Limit.CANCELLED));
    }

    @Test
    void theValuesAloneAreNot() {
        Meter meter = stoppingAfter(20);
        Judge.run(game(VALUES + "print 0"), "input", new StringReader("1"), Writer.nullWriter(), false, meter);
        assertThat(meter.isOver()).isFalse();
    }

    @Test
    void aMessageShowsOnlyTheStartOfAHugeValue() {
        CompiledGame game = game("given n: 0..9 / print bag([[[0]]]) - [[[n] * 1e5] * 1e5]");
        assertThatThrownBy(() ->
                        Judge.run(game, "input", new StringReader("1"), Writer.nullWriter(), false, stoppingAfter(40)))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("1, 1... from the bag");
    }

    @Test
    void validateStopsInACostlyCondition() {
        CompiledGame game = game("given n: 0..1e9 / require all(0 not in xs for xs in [1..n] * 100) / print n");
        assertThatThrownBy(() -> InputValidator.validate(game, "input", "200000\n", stoppingAfter(40)))
                .isInstanceOf(OutOfBudget.class);
    }

    @Test
    void validateComputesOnlyWhatItsConditionsRead() {
        CompiledGame game = game("given n: 0..1e9 / require n > 1 / var all = 1..n / parts x in 1..n / move: x = 0");
        assertThat(InputValidator.validate(game, "input", "1000000000\n", stoppingAfter(40)))
                .isEqualTo(1);
        assertThatThrownBy(() -> InputValidator.validate(game, "input", "1\n", stoppingAfter(40)))
                .hasMessageContaining("breaks the condition `n > 1`");
    }

    @Test
    void aLongListIsSortedInRuns() {
        long[] list = new Random(1).longs(2_200_001, -500_000, 500_000).toArray();
        long[] sorted = BagOps.sortedFlat(list, StepCounter.unlimited());
        Arrays.sort(list);
        assertThat(Arrays.mismatch(sorted, list)).isEqualTo(-1);
    }
}
