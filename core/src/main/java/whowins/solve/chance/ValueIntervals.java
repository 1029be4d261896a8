package whowins.solve.chance;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.FractionBounds;
import whowins.base.Fractions;
import whowins.solve.components.Component;

/**
 * For each node, two doubles that enclose its value for first; and the Bellman equation on them, rounded outwards. An
 * upper bound is stored as a lower bound of the negated value, so one routine serves for both: {@code side} is 1 for the
 * value, and -1 for its negation.
 */
final class ValueIntervals {
    /** For one pass over a component. */
    static final long TICKS_PER_OUTCOME = 5;

    /** Twice a double's relative rounding error. */
    private static final double ROUNDING = 0x1p-52;

    private final EndlessPayoff endless;
    private double[] low = {};
    private double[] negated = {};

    ValueIntervals(EndlessPayoff endless) {
        this.endless = endless;
    }

    void grow(int length) {
        low = Arrays.copyOf(low, length);
        negated = Arrays.copyOf(negated, length);
    }

    int capacity() {
        return low.length;
    }

    FractionBounds asFractions(int node) {
        return isInfinite(node)
                ? FractionBounds.infinity(endless.sign())
                : new FractionBounds(BigFraction.from(low[node]), BigFraction.from(-negated[node]), 0);
    }

    /** A lower bound of {@code side} times the value. */
    double get(int node, int side) {
        return side(side)[node];
    }

    void set(int node, int side, double bound) {
        side(side)[node] = bound;
    }

    /** Keeps the better bound. True if it rose by more than a rounding error, on the scale of 1 or of the bound. */
    boolean raise(int node, int side, double bound) {
        double before = get(node, side);
        set(node, side, Math.max(before, bound));
        return bound - before > ROUNDING * Math.max(1, Math.abs(bound));
    }

    void enclose(int node, long value) {
        boolean fits = value >= -(1L << 53) && value <= 1L << 53;
        low[node] = fits ? (double) value : Math.nextDown((double) value);
        negated[node] = fits ? -(double) value : Math.nextDown(-(double) value);
    }

    /** Encloses the numbers from {@code least} up to {@code least + width}. */
    void enclose(int node, BigFraction least, double width) {
        double near = Fractions.quotient(Fractions.numerator(least), Fractions.denominator(least));
        double slack = 8 * ROUNDING * Math.abs(near) + Double.MIN_NORMAL;
        low[node] = near - slack;
        negated[node] = -Math.nextUp(near + slack + width);
    }

    double width(int node) {
        return -negated[node] == low[node] ? 0 : Math.nextUp(-negated[node] - low[node]);
    }

    boolean isInfinite(int node) {
        return endless.isInfinite() && get(node, endless.sign()) == Double.POSITIVE_INFINITY;
    }

    /** The choice with the best lower bound for the member's mover, who plays for {@code side} times the value. */
    int bestChoice(Component members, int member, int side) {
        return greatest(members, member, choice -> worth(members, choice, side));
    }

    /** The choices that the bounds do not show to be worse for the member's mover than another. */
    int[] plausibleChoices(Component members, int member) {
        int side = members.maximises(member) ? 1 : -1;
        double surest = backUp(members, member, side);
        return IntStream.range(members.firstChoice(member), members.firstChoice(member + 1))
                .filter(choice -> -worth(members, choice, -side) >= surest)
                .toArray();
    }

    /** The choice with the best upper bound. */
    int hopefulChoice(Component members, int member, int side) {
        return greatest(members, member, choice -> -worth(members, choice, -side));
    }

    private static int greatest(Component members, int member, IntToDoubleFunction merit) {
        int best = members.firstChoice(member);
        double most = Double.NEGATIVE_INFINITY;
        for (int choice = best; choice < members.firstChoice(member + 1); choice++) {
            double own = merit.applyAsDouble(choice);
            best = own > most ? choice : best;
            most = Math.max(most, own);
        }
        return best;
    }

    /** A lower bound of {@code side} times a member's value, from those of its children. */
    double backUp(Component members, int member, int side) {
        boolean maximises = members.maximises(member) == (side > 0);
        double best = worth(members, members.firstChoice(member), side);
        for (int choice = members.firstChoice(member) + 1; choice < members.firstChoice(member + 1); choice++) {
            double worth = worth(members, choice, side);
            best = (worth > best) == maximises ? worth : best;
        }
        return best;
    }

    /**
     * The same for one choice. Each term is rounded at most six times and each addition once, so twice that many rounding
     * errors, relative to the sum of absolute values, are subtracted. An average is no less than its least term, which keeps
     * a certain win exact.
     */
    double worth(Component members, int choice, int side) {
        double[] bounds = side(side);
        double sign = side;
        double sum = 0;
        double size = 0;
        double least = Double.POSITIVE_INFINITY;
        int from = members.firstOutcome(choice);
        int to = members.firstOutcome(choice + 1);
        for (int outcome = from; outcome < to; outcome++) {
            double after = bounds[members.child(outcome)];
            if (Double.isInfinite(after)) {
                return after;
            }
            double gain = sign * members.roughGain(outcome);
            double probability = members.probability(outcome);
            sum += probability * (gain + after);
            size += probability * (Math.abs(gain) + Math.abs(after));
            double term = gain == 0 ? after : Double.NEGATIVE_INFINITY;
            least = term < least ? term : least;
        }
        // The least normal double covers every product that underflowed.
        double bound = sum - ((to - from + 7) * ROUNDING * size + Double.MIN_NORMAL);
        return bound > least ? bound : least;
    }

    private double[] side(int side) {
        return side > 0 ? low : negated;
    }
}
