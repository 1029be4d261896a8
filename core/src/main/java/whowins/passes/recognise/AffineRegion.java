package whowins.passes.recognise;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import whowins.base.StepCounter;

/**
 * A set of integer points, shaped like the iteration space of a loop nest: each unknown runs between two bounds that
 * are affine in the earlier unknowns, and no range is empty.
 *
 * <p>A query is answered for the lowest point, and the upper bounds are then lowered until the answer holds at every
 * point. So earlier conclusions stay true, execution never forks, and {@link #cover} returns later for what was cut
 * off.
 */
final class AffineRegion {
    /** The widest range that is enumerated point by point. */
    private static final int MOST_POINTS = 100_000;

    private final List<Unknown> unknowns = new ArrayList<>();
    private final StepCounter counter;
    private long stepsLeft;

    private static final class Unknown {
        final AffineForm low;
        final double magnitude;
        AffineForm high;

        Unknown(AffineForm low, AffineForm high, double magnitude) {
            this.low = low;
            this.high = high;
            this.magnitude = magnitude;
        }
    }

    AffineRegion(long steps, StepCounter work) {
        counter = work;
        stepsLeft = steps;
    }

    void step() {
        counter.spend(1);
        NotRecognised.unless(--stepsLeft >= 0);
    }

    boolean isOutOfSteps() {
        return stepsLeft < 0;
    }

    /**
     * Runs the work with a new unknown, repeatedly, until the sub-ranges that it keeps have covered {@code low..high}.
     */
    void cover(AffineForm low, AffineForm high, Consumer<? super AffineForm> work) {
        double magnitude = Math.max(magnitude(low), magnitude(high));
        for (AffineForm from = low; isAtMost(from, high); ) {
            Unknown unknown = new Unknown(from, high, magnitude);
            unknowns.add(unknown);
            work.accept(AffineForm.unknown(unknowns.size() - 1));
            unknowns.remove(unknowns.size() - 1);
            from = unknown.high.plus(1);
        }
    }

    /** A bound on the absolute value. */
    double magnitude(AffineForm form) {
        double magnitude = Math.abs((double) form.constant());
        for (int i = 0; i <= form.innermost(); i++) {
            magnitude += Math.abs((double) form.coefficient(i)) * unknowns.get(i).magnitude;
        }
        return magnitude;
    }

    boolean isAtMost(AffineForm left, AffineForm right) {
        step();
        AffineForm gap = simplified(right.minus(left));
        int inner = gap.innermost();
        if (inner < 0) {
            return gap.constant() >= 0;
        }
        long slope = gap.coefficient(inner);
        AffineForm rest = gap.with(inner, AffineForm.ZERO);
        // The answer is one way up to and with the turning point, and the other way past it.
        AffineForm turn = slope < 0
                ? quotient(rest, Math.negateExact(slope))
                : quotient(rest.times(-1).plus(-1), slope);
        Unknown unknown = unknowns.get(inner);
        boolean startsBeforeTurn = isAtMost(unknown.low, turn);
        if (startsBeforeTurn && !isAtMost(unknown.high, turn)) {
            unknown.high = turn;
        }
        return startsBeforeTurn == (slope < 0);
    }

    boolean isEqual(AffineForm left, AffineForm right) {
        return isAtMost(right, left) && isAtMost(left, right);
    }

    /** The floor of the quotient by a positive divisor. */
    AffineForm quotient(AffineForm dividend, long divisor) {
        AffineForm form = simplified(dividend);
        for (int i = form.innermost(); i >= 0; i--) {
            if (form.coefficient(i) % divisor != 0) {
                form = pinned(form, i);
            }
        }
        return form.over(divisor);
    }

    /** The form's value, with the region cut down so that it has just one. */
    long constant(AffineForm form) {
        return within(form, -1).constant();
    }

    /** The form without the unknowns after {@code last}, with the region cut down so that it needs none. */
    AffineForm within(AffineForm form, int last) {
        AffineForm rest = simplified(form);
        while (rest.innermost() > last) {
            rest = pinned(rest, rest.innermost());
        }
        return rest;
    }

    /** The same form, without the unknowns that have just one value. */
    AffineForm simplified(AffineForm form) {
        AffineForm rest = form;
        for (int i = form.innermost(); i >= 0; i--) {
            if (rest.coefficient(i) != 0 && unknowns.get(i).low.isSameAs(unknowns.get(i).high)) {
                rest = rest.with(i, unknowns.get(i).low);
            }
        }
        return rest;
    }

    /** The values of a form for each value of the first unknown, with the region cut down so that they have no gap. */
    IntRange values(AffineForm form) {
        AffineForm rest = simplified(form);
        while (rest.innermost() > 0 && Math.abs(rest.coefficient(rest.innermost())) != 1) {
            rest = pinned(rest, rest.innermost());
        }
        int inner = rest.innermost();
        if (inner <= 0) {
            return new IntRange(rest, rest);
        }
        AffineForm atLow = within(rest.with(inner, low(inner)), 0);
        AffineForm atHigh = within(rest.with(inner, high(inner)), 0);
        return rest.coefficient(inner) > 0 ? new IntRange(atLow, atHigh) : new IntRange(atHigh, atLow);
    }

    AffineForm low(int unknown) {
        return unknowns.get(unknown).low;
    }

    AffineForm high(int unknown) {
        return unknowns.get(unknown).high;
    }

    long atLowestPoint(AffineForm form) {
        AffineForm rest = form;
        while (rest.innermost() >= 0) {
            rest = rest.with(rest.innermost(), low(rest.innermost()));
        }
        return rest.constant();
    }

    private AffineForm pinned(AffineForm form, int index) {
        Unknown unknown = unknowns.get(index);
        NotRecognised.unless(atLowestPoint(unknown.high.minus(unknown.low)) < MOST_POINTS);
        unknown.high = unknown.low;
        return simplified(form);
    }
}
