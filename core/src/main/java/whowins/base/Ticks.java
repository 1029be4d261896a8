package whowins.base;

/**
 * The unit of counted work, or deterministic time, and the prices that several packages share. Each loop that can run
 * long charges a {@link Meter} a fixed price for each round. Prices are set so that a tick takes about a nanosecond on
 * one core; a wrong price changes how long a search takes, never whether its answer is right.
 */
public final class Ticks {
    public static final long THOUSAND = 1_000;
    public static final long MILLION = 1_000_000;

    /** One loop round or list element of compiled rules. */
    public static final long STEP = 4;

    /** One int or letter of a case that is drawn, copied, measured or set up. */
    public static final long VALUE = 100;

    /** One operation on a {@code BigInteger} of a few words. */
    public static final long BIG_OPERATION = 100;

    private Ticks() {}
}
