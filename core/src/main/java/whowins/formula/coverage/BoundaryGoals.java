package whowins.formula.coverage;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Boundary-value coverage for one place in the rules at which two values are compared or combined.
 *
 * <p>One place can hide many thresholds: {@code n == 10 ** e} has one for each {@code e}, and covering the first says
 * nothing about the last. So an operand that is far larger than its case, and thus comes from the rules or the bounds,
 * is a <i>landmark</i>. It gets goals of its own, which apply whenever a value of about its size appears there.
 */
final class BoundaryGoals {
    enum Kind {
        /** The left is below the right, and above it. */
        ORDER(2),
        /** The same, and they are equal. */
        EQUALITY(3),
        /** Of landmarks alone: the other operand equals it. */
        MATCH(1),
        /** Of landmarks alone: the other operand outgrows it in magnitude, as {@code n} does in {@code n - 1000}. */
        MAGNITUDE(1),
        /** The quotient moves by several periods from the first that was seen. */
        QUOTIENT(1);

        final int goals;

        Kind(int goals) {
            this.goals = goals;
        }
    }

    /** Which values of an operand are landmarks. */
    enum Landmarks {
        NONE,
        /** Those that are large for their case. */
        OUTLIERS,
        /** All: the operand is a constant, or an element of one. */
        ALL
    }

    private static final int[] ORDERS = {-1, 1, 0};
    private static final int PERIODS = 3;
    /** Numbers up to this are met in the smallest cases. */
    static final long SMALL = 4;

    /** Landmarks that agree in so many leading bits are one. */
    private static final int LEADING_BITS = 6;
    /** Past so many, only one that is larger than all before is added. */
    private static final int MOST_LANDMARKS = 200;

    private final ProbeRecorder recorder;
    private final Kind kind;
    private final Supplier<CoverageGoal> newGoal;
    private final Landmarks[] sides;
    private final boolean ofInts;
    private final @Nullable Goals general;
    private final Map<Long, Goals> byLandmark = new HashMap<>();
    private long largestLandmark;

    private final class Goals {
        final CoverageGoal[] each = new CoverageGoal[kind.goals];
        double firstQuotient = Double.NaN;

        Goals() {
            Arrays.setAll(each, i -> newGoal.get());
        }
    }

    BoundaryGoals(
            ProbeRecorder recorder,
            Kind kind,
            Supplier<CoverageGoal> newGoal,
            Landmarks left,
            Landmarks right,
            boolean ofInts) {
        this.recorder = recorder;
        this.kind = kind;
        this.newGoal = newGoal;
        this.ofInts = ofInts;
        sides = new Landmarks[] {left, right};
        general = kind == Kind.MATCH || kind == Kind.MAGNITUDE ? null : new Goals();
    }

    /** Records the distances, and returns whether the outcome here is to be mutated. */
    boolean observe(Object left, Object right) {
        recorder.spend(1);
        boolean flips = general != null && approach(general, left, right, -1);
        for (int side = 0; side < 2; side++) {
            Goals goals = sides[side] == Landmarks.NONE ? null : landmark(side, side == 0 ? left : right);
            flips |= goals != null && approach(goals, left, right, side);
        }
        return flips;
    }

    /** @param side the landmark's, or -1 */
    private boolean approach(Goals goals, Object left, Object right, int side) {
        boolean flips = false;
        for (int i = 0; i < goals.each.length; i++) {
            double distance = switch (kind) {
                case ORDER, EQUALITY -> BranchDistance.toOrder(left, right, ORDERS[i]);
                case MATCH -> BranchDistance.apart(left, right);
                case MAGNITUDE -> BranchDistance.toOrder(magnitude(left), magnitude(right), side == 0 ? -1 : 1);
                case QUOTIENT -> periodsLeft(goals, (double) (Long) left / (double) (Long) right, side >= 0);
            };
            flips |= recorder.approach(goals.each[i], distance);
        }
        return flips;
    }

    /** Part of a period counts only where the divisor stays the same, as a landmark does. */
    private static double periodsLeft(Goals goals, double quotient, boolean countsParts) {
        double now = countsParts ? quotient : Math.floor(quotient);
        goals.firstQuotient = Double.isNaN(goals.firstQuotient) ? now : goals.firstQuotient;
        return Math.max(0, PERIODS - Math.abs(now - goals.firstQuotient));
    }

    private @Nullable Goals landmark(int side, Object value) {
        long magnitude = ofInts ? magnitude(value) : 0;
        if (ofInts && magnitude <= SMALL && (sides[side] != Landmarks.ALL || kind != Kind.MATCH)) {
            return null;
        }
        long key = 2 * (ofInts ? leadingBits((Long) value) : Arrays.deepHashCode(new Object[] {value})) + side;
        Goals goals = byLandmark.get(key);
        if (goals == null && isLandmark(sides[side], magnitude)) {
            goals = new Goals();
            byLandmark.put(key, goals);
            largestLandmark = Math.max(largestLandmark, magnitude);
        }
        return goals;
    }

    private boolean isLandmark(Landmarks side, long magnitude) {
        double excess = (double) recorder.excess;
        // A product of two of the case's own numbers is no outlier.
        boolean isOutlier = excess >= 0 && (ofInts ? (double) magnitude > SMALL * (1 + excess * excess) : excess <= 1);
        return side == Landmarks.ALL
                || (isOutlier && (byLandmark.size() < MOST_LANDMARKS || magnitude > largestLandmark));
    }

    static long leadingBits(long number) {
        int dropped = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(magnitude(number)) - LEADING_BITS);
        return (number >> dropped) * Long.SIZE + dropped;
    }

    private static long magnitude(Object number) {
        return Math.abs(Math.max((Long) number, -Long.MAX_VALUE));
    }
}
