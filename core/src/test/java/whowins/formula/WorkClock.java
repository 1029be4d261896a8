package whowins.formula;

import java.util.function.LongSupplier;
import whowins.base.Meter;
import whowins.base.StepCounter;

/** Time that passes only as work is done, so that a search for a formula goes the same way on any machine. */
public final class WorkClock implements LongSupplier {
    private static final long NANOS_PER_LOOK = 60_000;
    /** Compiled rules look at the clock only after tens of thousands of rounds. */
    private static final long NANOS_PER_LOOK_OF_RULES = 1_000_000;

    private static final long NANOS_PER_POSITION = 2_500;

    private final int slowdown;
    private Meter meter;
    private long positions;
    private long now;

    private WorkClock(int slowdown) {
        this.slowdown = slowdown;
    }

    public static Meter meter() {
        return meter(1);
    }

    /** Of a machine that is so many times slower. */
    public static Meter meter(int slowdown) {
        WorkClock clock = new WorkClock(slowdown);
        clock.meter = Meter.timedBy(clock);
        return clock.meter;
    }

    @Override
    public long getAsLong() {
        boolean isRules = StackWalker.getInstance()
                .walk(frames ->
                        frames.limit(8).anyMatch(frame -> frame.getClassName().equals(StepCounter.class.getName())));
        long stored = meter == null ? 0 : meter.positions();
        now += (isRules ? NANOS_PER_LOOK_OF_RULES : NANOS_PER_LOOK)
                + NANOS_PER_POSITION * Math.max(0, stored - positions);
        positions = stored;
        return slowdown * now;
    }
}
