package whowins.explore;

import whowins.base.Meter;
import whowins.base.SaturatingMath;

/**
 * What one case may spend before it counts as too large to solve.
 *
 * @param positions how many more may be stored
 * @param work in the units of {@link CaseSolver#work}
 * @param nanos by the clock, which makes a result depend on the machine
 */
public record Allowance(long positions, long work, long nanos) {
    public static final Allowance UNLIMITED = new Allowance(Meter.UNLIMITED, Meter.UNLIMITED, Meter.UNLIMITED);

    /** One that no clock enters, so that every machine gives up on the same cases. */
    public static Allowance counted(long positions, long work) {
        return new Allowance(positions, work, Meter.UNLIMITED);
    }

    public static Allowance timed(long positions, long nanos) {
        return new Allowance(positions, Meter.UNLIMITED, nanos);
    }

    /** With so many times the work, and the same positions. */
    public Allowance scaled(double effort) {
        return new Allowance(positions, (long) (effort * work), nanos);
    }

    /** With more work. */
    public Allowance plus(long moreWork) {
        return new Allowance(positions, SaturatingMath.plus(work, moreWork), nanos);
    }

    Allowance withAtMost(long mostWork) {
        return new Allowance(positions, Math.min(work, mostWork), nanos);
    }
}
