package whowins;

import java.time.Duration;
import java.util.OptionalLong;
import whowins.tools.check.SearchPlan;

/** How hard a search for a counterexample tries. Immutable, and safe between threads. */
public final class CheckOptions {
    private static final Duration LONGEST = Duration.ofDays(3650);

    private final Duration time;
    private final long throughSize;
    private final long seed;

    private CheckOptions(Duration time, long throughSize, long seed) {
        this.time = time;
        this.throughSize = throughSize;
        this.seed = seed;
    }

    /** {@return a search of about four seconds, with the seed 1} */
    public static CheckOptions defaults() {
        return new CheckOptions(Duration.ofSeconds(4), -1, 1);
    }

    /**
     * {@return these options with another length of search} It is no limit, as a {@link Budget}'s timeout is: it is
     * turned into counted work, so a slow machine takes longer, and covers the same cases.
     *
     * @param about how long a search that finds nothing takes; more than zero, and at most ten years
     */
    public CheckOptions withTime(Duration about) {
        if (about.isNegative() || about.isZero() || about.compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException("the time of a search must be more than 0, and at most ten years");
        }
        return new CheckOptions(about, throughSize, seed);
    }

    /**
     * {@return these options with a demand that every case up to a size is tested, however long that takes}
     *
     * @param size at least 0
     */
    public CheckOptions withSize(long size) {
        if (size < 0) {
            throw new IllegalArgumentException("a size must be at least 0");
        }
        return new CheckOptions(time, size, seed);
    }

    /**
     * {@return these options with other random cases}
     *
     * @param number any number
     */
    public CheckOptions withSeed(long number) {
        return new CheckOptions(time, throughSize, number);
    }

    /** {@return about how long a search that finds nothing takes} */
    public Duration time() {
        return time;
    }

    /** {@return the size up to which every case must be tested, if there is one} */
    public OptionalLong size() {
        return throughSize < 0 ? OptionalLong.empty() : OptionalLong.of(throughSize);
    }

    /** {@return the seed of the random cases} */
    public long seed() {
        return seed;
    }

    SearchPlan plan(Budget budget) {
        return new SearchPlan(time.toNanos(), false, throughSize, seed, budget.maxPositions());
    }
}
