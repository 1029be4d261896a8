package whowins.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import whowins.base.Ticks;
import whowins.input.generate.SampleScale;

/**
 * Chooses the scale of each random case, by dovetailing. It is not known how large a case can be solved, or which
 * givens make it hard, so several {@link ScaleSeries} advance at once, with equal shares of the work. A series tries
 * each new level at once; after that, the k-th level from the top gets 1/k of the top's work.
 */
final class ScaleSchedule {
    private static final int MOST_SERIES = 24;
    private static final int TRIES = 8;
    private static final int LOW_LEVELS = 6;

    /** The first case of a level may take this many times the work of the one that passed the level below. */
    private static final int GROWTH = 3;

    private static final long LEAST_WORK = 10 * Ticks.MILLION;
    private static final long LEAP_WORK = 2 * Ticks.MILLION;

    /** Work on a case that was tested before counts this many times, so that a level that is used up gets little. */
    private static final int STALE_COST = 20;

    /** What came of a draw. */
    enum Result {
        SOLVED,
        /** It had been tested before. */
        STALE,
        /** None was found, or it was too large. */
        FAILED
    }

    /** One level of one series. */
    static final class Step {
        private final Climb climb;
        private final int level;
        private final List<SampleScale> scales;
        private long work;
        private int draws;
        private boolean isPassed;

        private Step(Climb climb, int level, long work) {
            this.climb = climb;
            this.level = level;
            this.work = work;
            scales = climb.series.at(level);
        }

        List<SampleScale> scales() {
            return scales;
        }

        /** Whether the next case should be as large as the scales allow, which is how a level is passed. */
        boolean wantsLargest() {
            return draws % (isPassed ? 4 : 2) == 0;
        }

        /** Whether it should be typical too. A case that is quick by luck would lead on to levels that are out of reach. */
        boolean wantsTypical() {
            return wantsLargest() && !isPassed && draws < TRIES;
        }

        /** Whether the next case should lie in a corner of the scales. */
        boolean wantsCorner() {
            return level == climb.height && draws % 4 == 1;
        }

        /** The work for one case: what this level has had so far, so that a hopeless one takes only its share. */
        long patience() {
            return climb.isLeap ? LEAP_WORK : Math.max(LEAST_WORK, work);
        }
    }

    private static final class Climb {
        private final ScaleSeries series;
        private final int height;
        private final List<Step> steps = new ArrayList<>();
        private long work;
        private boolean hasSolved;

        /** Whether it goes straight to the bounds, where a case may be quick though those on the way are not. */
        private boolean isLeap;

        Climb(ScaleSeries series, long work) {
            this.series = series;
            this.work = work;
            height = series.height();
            steps.add(new Step(this, 0, 0));
        }
    }

    private final List<Climb> climbs = new ArrayList<>();
    private final int initialSeries;

    ScaleSchedule(List<SampleScale> full) {
        ScaleSeries.initial(full).forEach(series -> climbs.add(new Climb(series, 0)));
        initialSeries = climbs.size();
        Climb leap = new Climb(ScaleSeries.unbounded(full), 0);
        leap.isLeap = true;
        leap.steps.get(0).isPassed = true;
        climbs.add(leap);
    }

    Step next() {
        List<Step> steps = Collections.min(climbs, Comparator.comparingLong(climb -> climb.work)).steps;
        Step top = steps.get(steps.size() - 1);
        return top.draws == 0
                ? top
                : Collections.min(steps, Comparator.comparingLong(step -> step.work * (steps.size() - step.level)));
    }

    /** Scales at which cases are cheap: a low level that has been reached, of any series. */
    List<SampleScale> low(Random random) {
        List<Step> steps = climbs.get(random.nextInt(initialSeries)).steps;
        return steps.get(random.nextInt(Math.min(LOW_LEVELS, (steps.size() + 1) / 2))).scales;
    }

    /** Takes note of the case drawn at a step, and of the work that it took. */
    void record(Step step, Result result, long work) {
        Climb climb = step.climb;
        long cost = (result == Result.STALE ? STALE_COST : 1) * Math.max(1, work);
        boolean passes = step.wantsLargest() && result != Result.FAILED;
        step.draws++;
        step.work += cost;
        climb.work += climb.isLeap && result == Result.FAILED ? STALE_COST * cost : cost;
        climb.hasSolved |= result == Result.SOLVED;
        // Small cases may be the hard ones, as on an empty board, or there may be no valid one so small.
        boolean skips = step.level < LOW_LEVELS && (!climb.hasSolved || step.draws >= TRIES);
        if (step.isPassed || !(passes || skips)) {
            return;
        }
        step.isPassed = true;
        if (step.level < climb.height) {
            climb.steps.add(new Step(climb, step.level + 1, GROWTH * work));
        } else if (passes) {
            for (ScaleSeries series : climb.series.successors()) {
                if (climbs.size() < MOST_SERIES && climbs.stream().noneMatch(each -> each.series.equals(series))) {
                    climbs.add(new Climb(series, climb.work));
                }
            }
        }
    }
}
