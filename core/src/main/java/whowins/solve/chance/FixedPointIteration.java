package whowins.solve.chance;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.FractionBounds;
import whowins.base.Fractions;
import whowins.base.Meter;
import whowins.solve.components.Component;
import whowins.solve.components.ComponentSearch;
import whowins.solve.components.NodeIndex;

/**
 * Continues an {@link IntervalIteration} in fixed point, to any number of binary places. Each bound is rounded outwards,
 * and each component widens the bounds of its exits by at most 2^-bits. A component in which sweeps stall or are slow goes
 * to {@link StrategyIteration}. As in {@link ValueIntervals}, {@code side} is 1 for the value and -1 for its negation.
 */
final class FixedPointIteration extends ComponentSearch {
    /** Further places, in which the rounding errors of many moves add up. */
    private static final int GUARD_BITS = 31;

    private static final long FIRST_SWEEPS = 1 << 10;
    private static final int INTEGER_OVERHEAD_BYTES = 64;

    private final IntervalIteration guide;
    private final EndlessPayoff endless;
    private final Meter meter;
    private final int places;
    private final BigInteger unit;

    /** By node, lower bounds in units of 2^-places; null for an infinite value. */
    private @Nullable BigInteger[] low = {};

    private @Nullable BigInteger[] negated = {};

    /** @param guide must have solved each node first */
    FixedPointIteration(NodeIndex index, IntervalIteration guide, EndlessPayoff endless, int bits, Meter meter) {
        super(index, endless.sign(), true);
        this.guide = guide;
        this.endless = endless;
        this.meter = meter;
        places = bits + GUARD_BITS;
        unit = BigInteger.ONE.shiftLeft(places);
    }

    /** Of a node whose value is finite. */
    FractionBounds bounds(int node) {
        return new FractionBounds(
                BigFraction.of(get(node, 1), unit), BigFraction.of(get(node, -1).negate(), unit), 0);
    }

    long bytes() {
        return 2L * (INTEGER_OVERHEAD_BYTES + places / Byte.SIZE) * low.length;
    }

    @Override
    protected void grow(int length) {
        low = Arrays.copyOf(low, length);
        negated = Arrays.copyOf(negated, length);
    }

    @Override
    protected void end(int node, long key, int ending) {
        BigInteger result = fixed(result(node, key, ending));
        low[node] = result;
        negated[node] = result.negate();
    }

    @Override
    protected void solve(Component members, boolean allowsEndlessPlay) {
        for (int member = 0; member < members.size(); member++) {
            int node = members.node(member);
            if (!guide.isInfinite(node)) {
                low[node] = floor(guide.bound(node, 1));
                negated[node] = floor(guide.bound(node, -1));
            }
        }
        if (!members.isCyclic()) {
            sweep(members);
            return;
        }
        BigInteger exitWidth = exitWidth(members);
        BigInteger narrow = exitWidth.add(BigInteger.ONE.shiftLeft(GUARD_BITS));
        Supplier<Boolean> exactly = () -> solveExactly(members, exitWidth);
        for (long sweeps = FIRST_SWEEPS; ; sweeps *= 4) {
            long before = meter.work();
            boolean moved = true;
            for (long done = 0; done < sweeps && moved; done++) {
                moved = sweep(members);
                if (areWithin(members, narrow)) {
                    return;
                }
            }
            if ((moved ? meter.attempt(Allowance.ofWork((meter.work() - before) / 4), exactly) : exactly.get())
                    != null) {
                return;
            }
        }
    }

    /** One Gauss-Seidel sweep; true if a bound moved. */
    private boolean sweep(Component members) {
        meter.spend((100L + places / 4) * members.outcomes());
        boolean moved = false;
        for (int member = 0; member < members.size(); member++) {
            int node = members.node(member);
            for (int side = -1; side <= 1 && low[node] != null; side += 2) {
                BigInteger bound = backUp(members, member, side);
                if (bound.compareTo(get(node, side)) > 0) {
                    side(side)[node] = bound;
                    moved = true;
                }
            }
        }
        return moved;
    }

    /** Where the value is finite, a choice that risks an infinity is one that its mover avoids. */
    private BigInteger backUp(Component members, int member, int side) {
        boolean maximises = members.maximises(member) == (side > 0);
        BigInteger best = null;
        for (int choice = members.firstChoice(member); choice < members.firstChoice(member + 1); choice++) {
            BigInteger worth = worth(members, choice, side);
            if (worth != null) {
                best = best == null ? worth : maximises ? best.max(worth) : best.min(worth);
            }
        }
        return Objects.requireNonNull(best);
    }

    /** Null if it is infinite. Neighbours with equal odds share one division. */
    private @Nullable BigInteger worth(Component members, int choice, int side) {
        BigInteger sum = BigInteger.ZERO;
        BigInteger run = BigInteger.ZERO;
        for (int outcome = members.firstOutcome(choice), end = members.firstOutcome(choice + 1);
                outcome < end;
                outcome++) {
            BigInteger term = side(side)[members.child(outcome)];
            if (term == null) {
                return null;
            } else if (members.gain(outcome) != 0) {
                BigInteger gain = fixed(members.gain(outcome));
                term = side > 0 ? term.add(gain) : term.subtract(gain);
            }
            run = run.add(members.ways(outcome) == 1 ? term : term.multiply(BigInteger.valueOf(members.ways(outcome))));
            if (outcome + 1 == end || members.odds(outcome + 1) != members.odds(outcome)) {
                sum = sum.add(
                        members.odds(outcome) == 1 ? run : floorDiv(run, BigInteger.valueOf(members.odds(outcome))));
                run = BigInteger.ZERO;
            }
        }
        return sum;
    }

    /** Solves with each exit at its lower bound. No value rises by more than the exits do. */
    private boolean solveExactly(Component members, BigInteger exitWidth) {
        int[] strategy = guide.startingStrategy(members);
        BigFraction[] values = new StrategyIteration(
                        members,
                        node -> low[node] == null ? null : BigFraction.of(get(node, 1), unit),
                        endless,
                        strategy,
                        meter)
                .solve();
        for (int member = 0; member < members.size(); member++) {
            if (strategy[member] != AlmostSureExit.NONE) {
                BigInteger least = floor(values[member]);
                low[members.node(member)] = least;
                negated[members.node(member)] =
                        least.add(BigInteger.ONE).add(exitWidth).negate();
            }
        }
        return true;
    }

    private BigInteger exitWidth(Component members) {
        BigInteger widest = BigInteger.ZERO;
        for (int outcome = 0; outcome < members.outcomes(); outcome++) {
            widest = members.isExit(outcome) ? widest.max(width(members.child(outcome))) : widest;
        }
        return widest;
    }

    private boolean areWithin(Component members, BigInteger width) {
        for (int member = 0; member < members.size(); member++) {
            if (width(members.node(member)).compareTo(width) > 0) {
                return false;
            }
        }
        return true;
    }

    private BigInteger width(int node) {
        return low[node] == null
                ? BigInteger.ZERO
                : get(node, 1).add(get(node, -1)).negate();
    }

    private BigInteger get(int node, int side) {
        return Objects.requireNonNull(side(side)[node]);
    }

    private @Nullable BigInteger[] side(int side) {
        return side > 0 ? low : negated;
    }

    private BigInteger fixed(long number) {
        return BigInteger.valueOf(number).shiftLeft(places);
    }

    /** A double is a 53-bit integer times a power of 2, and a shift to the right rounds down. */
    private BigInteger floor(double number) {
        int exponent = Math.getExponent(number) - 53;
        return BigInteger.valueOf((long) Math.scalb(number, -exponent)).shiftLeft(places + exponent);
    }

    private BigInteger floor(BigFraction number) {
        return floorDiv(Fractions.numerator(number).shiftLeft(places), Fractions.denominator(number));
    }

    private static BigInteger floorDiv(BigInteger dividend, BigInteger positive) {
        BigInteger[] parts = dividend.divideAndRemainder(positive);
        return parts[1].signum() < 0 ? parts[0].subtract(BigInteger.ONE) : parts[0];
    }
}
