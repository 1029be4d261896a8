package whowins.solve.chance;

import java.util.Arrays;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.FractionBounds;
import whowins.base.Meter;
import whowins.solve.components.Component;
import whowins.solve.components.ComponentSearch;
import whowins.solve.components.NodeIndex;

/** Expectiminimax in exact fractions, with {@link StrategyIteration} in each component. */
final class ExactIteration extends ComponentSearch {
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
    private final int mostBits;
    private final Meter meter;

    /** Null for an infinite value. */
    private @Nullable BigFraction[] values = {};

    private long bytes;

    /**
     * @param guide must have solved each node first
     * @param mostBits a longer denominator throws {@link TooLong}
     */
    ExactIteration(NodeIndex index, IntervalIteration guide, EndlessPayoff endless, int mostBits, Meter meter) {
        super(index, endless.sign(), true);
        this.guide = guide;
        this.endless = endless;
        this.mostBits = mostBits;
        this.meter = meter;
    }

    FractionBounds bounds(int node) {
        BigFraction value = values[node];
        return value == null ? FractionBounds.infinity(endless.sign()) : FractionBounds.of(value);
    }

    long bytes() {
        return bytes + (long) (2 * Integer.BYTES + 1) * values.length;
    }

    @Override
    protected void grow(int length) {
        values = Arrays.copyOf(values, length);
    }

    @Override
    protected void end(int node, long key, int ending) {
        values[node] = BigFraction.of(result(node, key, ending));
    }

    @Override
    protected void solve(Component members, boolean allowsEndlessPlay) {
        int[] strategy = guide.startingStrategy(members);
        BigFraction[] found = new StrategyIteration(members, node -> values[node], endless, strategy, meter).solve();
        for (int member = 0; member < members.size(); member++) {
            if (strategy[member] != AlmostSureExit.NONE) {
                store(members.node(member), found[member]);
            }
        }
    }

    private void store(int node, BigFraction value) {
        int bits = value.getDenominator().bitLength();
        if (bits > mostBits) {
            throw new TooLong();
        }
        values[node] = value;
        bytes += FRACTION_OVERHEAD_BYTES + bits / 4;
    }
}
