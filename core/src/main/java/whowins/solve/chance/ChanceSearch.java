package whowins.solve.chance;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.FractionBounds;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.solve.GameGraph;
import whowins.solve.ValueStore;
import whowins.solve.components.NodeIndex;

/**
 * Values a game of turns with chance, for first: a simple stochastic game. It gives bounds in doubles, or as many binary
 * places as are asked for, or the exact fraction. For one thread; it can be called again after any failure.
 */
public final class ChanceSearch implements ValueStore {
    private static final int MOST_EXACT_DIGITS = 30_000;
    private static final int MOST_EXACT_BITS = (int) (MOST_EXACT_DIGITS * Math.log(10) / Math.log(2));

    /** Where positions repeat, fractions grow so fast that the limit of digits could take days to reach. */
    private static final Allowance EXACT_CYCLES = Allowance.ofWork(30_000 * Ticks.MILLION);

    /** What exact fractions may cost in all, where bounds would do. */
    private static final long BRIEF_WORK = 1_000 * Ticks.MILLION;

    private final NodeIndex index;
    private final EndlessPayoff endless;
    private final Meter meter;
    private final IntervalIteration intervals;
    private final FractionIteration exact;
    private final Map<Integer, FractionIteration> rounded = new HashMap<>();
    private long briefWorkLeft = BRIEF_WORK;

    public ChanceSearch(GameGraph graph, EndlessPayoff endless, Meter meter) {
        this.endless = endless;
        this.meter = meter;
        index = new NodeIndex(graph, meter);
        intervals = new IntervalIteration(index, endless, meter);
        exact = new FractionIteration(index, intervals, endless, MOST_EXACT_BITS, false, meter);
    }

    /**
     * Bounds with about so many binary places, or null if the game has no value.
     *
     * @param mover 0 for first
     * @param bits as in {@link FractionBounds#refining}
     * @throws OutOfBudget if an exact fraction is asked for, and is too long
     */
    public @Nullable FractionBounds bounds(long key, int mover, int bits) {
        int node = index.node(key, mover);
        if (!intervals.solveFrom(node)) {
            return null;
        }
        FractionBounds rough = exact.isSolved(node) ? exact.bounds(node) : intervals.bounds(node);
        if (bits == FractionBounds.ANY_BITS || rough.isExact()) {
            return rough;
        } else if (bits == FractionBounds.BRIEF_BITS) {
            return Objects.requireNonNullElse(exactIfCheap(node), rough);
        } else if (bits != FractionBounds.EXACT_BITS) {
            FractionIteration finer = rounded.computeIfAbsent(
                    bits, places -> new FractionIteration(index, intervals, endless, places, true, meter));
            finer.solveFrom(node);
            return finer.bounds(node);
        }
        FractionBounds found = exactWithin(intervals.hasMetCycle() ? EXACT_CYCLES : Allowance.UNLIMITED, node);
        if (found == null) {
            throw new OutOfBudget(
                    OutOfBudget.Limit.METHOD,
                    "no exact answer: the fractions are too long. `decimal(value, 9)` needs only bounds, unless the"
                            + " value lies just between two such decimals.");
        }
        return found;
    }

    private @Nullable FractionBounds exactIfCheap(int node) {
        long before = meter.work();
        FractionBounds found = briefWorkLeft > 0 ? exactWithin(Allowance.ofWork(briefWorkLeft), node) : null;
        briefWorkLeft = found == null ? 0 : briefWorkLeft - (meter.work() - before);
        return found;
    }

    private @Nullable FractionBounds exactWithin(Allowance allowance, int node) {
        try {
            Boolean solved = meter.attempt(allowance, () -> exact.solveFrom(node), OutOfBudget.Limit.TIME);
            // If it was a limit around this one that ran out, that is the failure to report.
            meter.spend(1);
            return solved == null ? null : exact.bounds(node);
        } catch (FractionIteration.TooLong tooLong) {
            return null;
        }
    }

    @Override
    public long positions() {
        return index.positions();
    }

    @Override
    public long bytes() {
        return index.bytes()
                + intervals.bytes()
                + exact.bytes()
                + rounded.values().stream().mapToLong(FractionIteration::bytes).sum();
    }

    @Override
    public String table() {
        return index.table();
    }

    @Override
    public void release() {
        index.release();
    }
}
