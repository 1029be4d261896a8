package whowins.solve.dense;

import whowins.base.Meter;
import whowins.base.Ticks;

/**
 * Charges a pass to the meter, and throws {@link Suitability.Unsuited} once its positions cost more than a search would add to their
 * moves. That includes the work of the rules, since a dense loop generates each move twice.
 */
final class WorkLimit {
    private static final long TICKS_PER_STEP = 5;
    private static final long MOST_TICKS_PER_POSITION = 400;
    private static final long GRACE = 4 * Ticks.MILLION;
    private static final int STEPS_PER_CHECK = 1 << 8;
    private static final int STEPS_PER_NEW_POSITION = 16;

    private final Meter meter;
    private long ceiling;
    private long steps;

    WorkLimit(Meter meter) {
        this.meter = meter;
        ceiling = meter.work() + GRACE;
    }

    /** A position that a range has found pays for each of a few more ranges to pass over it. */
    void creditNewPosition() {
        ceiling += TICKS_PER_STEP * STEPS_PER_NEW_POSITION;
    }

    /** Counts steps that a search would take too. */
    void spendFreely(long moreSteps) {
        steps += moreSteps;
        ceiling += TICKS_PER_STEP * moreSteps;
    }

    void spend(long moreSteps) {
        steps += moreSteps;
    }

    /** Returns true now and then, when it has polled the meter. */
    boolean endPosition() {
        ceiling += MOST_TICKS_PER_POSITION;
        if (++steps < STEPS_PER_CHECK) {
            return false;
        }
        meter.spend(TICKS_PER_STEP * steps);
        steps = 0;
        meter.stored(0);
        Suitability.require(meter.work() <= ceiling);
        return true;
    }
}
