package whowins.base;

/**
 * Counts one thread's steps, and polls a {@link Meter} every so many. A step is about one loop round or one list element.
 * Whatever can take more than constant time is charged here, which is how a time limit holds inside one expression.
 */
public class StepCounter {
    /** Steps between two polls, less one. */
    public static final int POLL_MASK = 0xffff;

    private Meter meter;
    private long spent;
    private long pollAt = POLL_MASK;

    public StepCounter(Meter meter) {
        this.meter = meter;
    }

    /** For work on values that are known to be small. */
    public static StepCounter unlimited() {
        return new StepCounter(Meter.unlimited(1));
    }

    /** Counts fewer than 2^31 steps, and may throw {@link OutOfBudget}. */
    public final void spend(long steps) {
        spent += steps & Integer.MAX_VALUE;
        if (spent > pollAt) {
            pollAt = spent + POLL_MASK;
            poll();
        }
    }

    public final long spent() {
        return spent;
    }

    public final void chargeTo(Meter budget) {
        meter = budget;
    }

    public final Meter meter() {
        return meter;
    }

    protected void poll() {
        meter.poll();
    }
}
