package whowins.explore;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import whowins.base.Ticks;
import whowins.input.generate.SampleScale;

class ScaleScheduleTest {
    private static final long BILLION = 1_000_000_000;

    /** A game on the subsets of a list: each element doubles the work, and the size of the numbers costs nothing. */
    @Test
    void reachesListsWhoseSumOverflowsThirtyTwoBits() {
        assertThat(solved(
                        List.of(new SampleScale(BILLION, 1000)),
                        scales -> 1L << Math.min(40, scales.get(0).length())))
                .anyMatch(scales ->
                        scales.get(0).magnitude() == BILLION && scales.get(0).length() >= 12);
    }

    @Test
    void takesACheapGivenToItsBoundBesideACostlyOne() {
        List<SampleScale> full = List.of(new SampleScale(BILLION, 0), new SampleScale(BILLION, 0));
        assertThat(solved(full, scales -> scales.get(0).magnitude()))
                .anyMatch(scales ->
                        scales.get(0).magnitude() > 10_000 && scales.get(1).magnitude() == BILLION);
    }

    /** The scales that get solved in two billion ticks, where a case costs so many thousands. */
    private static List<List<SampleScale>> solved(List<SampleScale> full, ToLongFunction<List<SampleScale>> cost) {
        ScaleSchedule schedule = new ScaleSchedule(full);
        List<List<SampleScale>> solved = new ArrayList<>();
        for (long left = 2_000 * Ticks.MILLION; left > 0; ) {
            ScaleSchedule.Step step = schedule.next();
            long needed = Ticks.THOUSAND * (100 + cost.applyAsLong(step.scales()));
            long spent = Math.min(needed, step.patience());
            schedule.record(step, spent == needed ? ScaleSchedule.Result.SOLVED : ScaleSchedule.Result.FAILED, spent);
            left -= spent;
            if (spent == needed) {
                solved.add(step.scales());
            }
        }
        return solved;
    }
}
