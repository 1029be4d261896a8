package whowins.formula.coverage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;

/**
 * The mutable state that the probes of one instrumented game share: their settings, and the current step's trace. Not
 * thread-safe.
 */
final class ProbeRecorder {
    /** Ends a step that has made more observations than it may. */
    static final class Overrun extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Overrun() {
            super(null, null, false, false);
        }
    }

    private static final long TICKS_PER_OBSERVATION = 200;

    private final Meter meter;
    private PlayTrace step = new PlayTrace();
    private long total;
    private long observations;
    private long mostObservations = Long.MAX_VALUE;
    private SplittableRandom random = new SplittableRandom(0);
    private boolean hasSkipped;

    /** The goal at which the outcome is mutated, to see whether it has any effect. */
    @Nullable
    CoverageGoal flip;

    /** About how many bindings of one move's head are tried; {@link Integer#MAX_VALUE} for all. */
    int breadth = Integer.MAX_VALUE;

    /** How much larger than the smallest case this one is; negative where no value of it is an outlier. */
    long excess = -1;

    /** The least distance by which a comparison under an {@code end} missed its other outcome, in this step. */
    double distanceToEnd;

    /** For each comparison with a constant under an {@code end}, the most by which it failed in this step. */
    final Map<Countdowns.Quantity, Double> margins = new LinkedHashMap<>();

    ProbeRecorder(Meter meter) {
        this.meter = meter;
    }

    /** Starts a step. The same seed samples the same moves of the same position. */
    void begin(long seed, long most) {
        step = new PlayTrace();
        total += observations;
        observations = 0;
        mostObservations = most;
        random = new SplittableRandom(seed);
        hasSkipped = false;
        margins.clear();
        distanceToEnd = Double.POSITIVE_INFINITY;
    }

    /** The trace of the current step. */
    PlayTrace step() {
        return step;
    }

    /** The observations of all steps. */
    long total() {
        return total + observations;
    }

    /** Whether some binding of a move's head was left out. */
    boolean hasSkipped() {
        return hasSkipped;
    }

    void spend(long count) {
        observations += count;
        meter.spend(TICKS_PER_OBSERVATION * Math.min(count, mostObservations));
        if (observations > mostObservations) {
            throw new Overrun();
        }
    }

    /** Records a distance, and returns whether the outcome here is to be mutated. */
    boolean approach(CoverageGoal goal, double distance) {
        step.add(goal, distance);
        return distance == 0 && goal == flip;
    }

    /**
     * The offsets, ascending and from 0 to {@code last}, that one of so many nested loops runs over: all where they are
     * few, and otherwise the two ends, and random ones at every scale from both.
     */
    long[] sample(long last, int loops) {
        long width = Math.max(3, Math.round(Math.pow(breadth, 1.0 / loops)));
        if (last < width) {
            spend(last + 1);
            return LongStream.rangeClosed(0, last).toArray();
        }
        hasSkipped = true;
        spend(width);
        TreeSet<Long> offsets = new TreeSet<>(List.of(0L, last));
        for (long i = 2; i < width; i++) {
            long reach = random.nextBoolean() ? last : Math.max(1, (long) Math.pow((double) last, random.nextDouble()));
            long offset = random.nextLong(Math.min(reach, last - 1) + 1);
            offsets.add(random.nextBoolean() ? offset : last - offset);
        }
        return offsets.stream().mapToLong(Long::longValue).toArray();
    }
}
