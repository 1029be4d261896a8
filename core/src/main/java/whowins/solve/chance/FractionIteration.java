package whowins.solve.chance;

import java.math.BigInteger;
import java.util.Arrays;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.FractionBounds;
import whowins.base.Meter;
import whowins.solve.components.Component;
import whowins.solve.components.ComponentSearch;
import whowins.solve.components.NodeIndex;

/**
 * Expectiminimax in fractions, with {@link StrategyIteration} in each component. A value stays exact until its denominator
 * has more than so many bits, and is then rounded to that many binary places. A value changes by no more than its
 * children's do, so the errors only add up along a line of play.
 */
final class FractionIteration extends ComponentSearch {
    /** The exact value of some node is too long. */
    static final class TooLong extends RuntimeException {
        private static final long serialVersionUID = 1L;

        TooLong() {
            super(null, null, false, false);
        }
    }

    private static final int FRACTION_OVERHEAD_BYTES = 150;

    private final IntervalIteration guide;
    private final EndlessPayoff endless;
    private final int bits;
    private final boolean mayRound;
    private final Meter meter;

    /** Null for an infinite value. */
    private @Nullable BigFraction[] values = {};

    /** The most roundings on a line of play from each node. */
    private int[] roundings = {};

    private long bytes;

    /**
     * @param guide must have solved each node first
     * @param mayRound false to throw {@link TooLong} instead
     */
    FractionIteration(
            NodeIndex index, IntervalIteration guide, EndlessPayoff endless, int bits, boolean mayRound, Meter meter) {
        super(index, endless.sign(), true);
        this.guide = guide;
        this.endless = endless;
        this.bits = bits;
        this.mayRound = mayRound;
        this.meter = meter;
    }

    FractionBounds bounds(int node) {
        BigFraction value = values[node];
        return value == null
                ? FractionBounds.infinity(endless.sign())
                : FractionBounds.around(
                        value, BigFraction.of(BigInteger.valueOf(roundings[node]), BigInteger.ONE.shiftLeft(bits)));
    }

    long bytes() {
        return bytes + (long) (3 * Integer.BYTES + 1) * values.length;
    }

    @Override
    protected void grow(int length) {
        values = Arrays.copyOf(values, length);
        roundings = Arrays.copyOf(roundings, length);
    }

    @Override
    protected void end(int node, long key, int ending) {
        values[node] = BigFraction.of(result(node, key, ending));
    }

    @Override
    protected void solve(Component members, boolean allowsEndlessPlay) {
        int inherited = 0;
        for (int outcome = 0; outcome < members.outcomes(); outcome++) {
            inherited = Math.max(inherited, members.isExit(outcome) ? roundings[members.child(outcome)] : 0);
        }
        int[] strategy = guide.startingStrategy(members);
        BigFraction[] found = new StrategyIteration(members, node -> values[node], endless, strategy, meter).solve();
        for (int member = 0; member < members.size(); member++) {
            if (strategy[member] != AlmostSureExit.NONE) {
                store(members.node(member), found[member], inherited);
            }
        }
    }

    private void store(int node, BigFraction value, int inherited) {
        boolean rounds = value.getDenominator().abs().bitLength() > bits;
        if (rounds && !mayRound) {
            throw new TooLong();
        }
        values[node] = rounds
                ? BigFraction.of(
                        value.getNumerator().shiftLeft(bits).divide(value.getDenominator()),
                        BigInteger.ONE.shiftLeft(bits))
                : value;
        roundings[node] = inherited + (rounds ? 1 : 0);
        bytes += FRACTION_OVERHEAD_BYTES + Math.min(bits, value.getDenominator().bitLength()) / 4;
    }
}
