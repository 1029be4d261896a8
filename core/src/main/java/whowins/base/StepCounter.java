package whowins.base;

/**
 * Counts one thread's steps, and charges them to a {@link Meter} in batches. A step is about one loop round or one list
 * element. Whatever can take more than constant time is counted here, which is how a limit holds inside one expression.
 */
public class StepCounter {
    /** Steps between two polls, less one. */
    public static final int POLL_MASK = 0xffff;

    private Meter meter;
    private long spent;
    private long charged;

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
        if (spent - charged > POLL_MASK) {
            settle(0);
            poll();
        }
    }

    /** Charges the meter for the steps that it has not yet heard of, and for some more ticks. */
    public final void settle(long moreTicks) {
        long steps = spent - charged;
        charged = spent;
        meter.spend(steps * ticksPerStep() + moreTicks);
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

    protected long ticksPerStep() {
        return Ticks.STEP;
    }

    /** Called after every {@link #POLL_MASK} steps or so. */
    protected void poll() {}
}
