package whowins.base;

/**
 * What one piece of work may spend before it is given up. No clock enters it, so every machine gives up alike.
 *
 * @param positions how many more may be stored
 * @param work in {@link Ticks}
 */
public record Allowance(long positions, long work) {
    public static final Allowance UNLIMITED = new Allowance(Meter.UNLIMITED, Meter.UNLIMITED);

    /** With no limit of positions. */
    public static Allowance ofWork(long work) {
        return new Allowance(Meter.UNLIMITED, work);
    }

    /** With so many times the work, and the same positions. */
    public Allowance scaled(double effort) {
        return new Allowance(positions, (long) (effort * work));
    }

    public Allowance plus(long moreWork) {
        return new Allowance(positions, SaturatingMath.plus(work, moreWork));
    }

    public Allowance withAtMost(long mostWork) {
        return new Allowance(positions, Math.min(work, mostWork));
    }
}
