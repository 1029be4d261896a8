package whowins.solve;

import whowins.base.Meter;

/** Reports one solver's stored positions and moves to the meter, in batches. For one thread. */
public final class PositionCounter {
    static final int WORK_PER_CHECK = 1 << 14;

    private static final long TICKS_PER_MOVE = 20;
    private static final long TICKS_PER_POSITION = 100;

    private final Meter meter;
    private long reported;
    private long unchecked;

    public PositionCounter(Meter meter) {
        this.meter = meter;
    }

    /** An empty one on the same meter, for another thread. */
    public PositionCounter another() {
        return new PositionCounter(meter);
    }

    /** Brings the meter up to this count, or down to it, and polls. */
    public void report(long positions) {
        long more = positions - reported;
        reported = positions;
        meter.stored(more);
        meter.spend(TICKS_PER_POSITION * Math.max(0, more));
    }

    /** Counts work, and reports the positions when enough has been done since the last time. */
    public void spend(long work, long positions) {
        unchecked += work;
        if (unchecked >= WORK_PER_CHECK) {
            long moves = unchecked;
            unchecked = 0;
            report(positions);
            meter.spend(TICKS_PER_MOVE * moves);
        }
    }

    /** Counts work that finds no new position. */
    public void spend(long work) {
        spend(work, reported);
    }

    /** Comes down to this count, if it is less. Never throws. */
    public void lower(long positions) {
        if (positions < reported) {
            meter.released(reported - positions);
            reported = positions;
        }
    }
}
