package whowins.solve.chance;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.FractionBounds;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Residue;
import whowins.base.Ticks;
import whowins.solve.GameGraph;
import whowins.solve.ValueStore;
import whowins.solve.components.ComponentSearch;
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

    /** More places may cost that much too, and this many times what the bounds in doubles did. */
    private static final long FINER_EFFORT = 100;

    /** What exact fractions may cost in all, where bounds would do. */
    private static final long BRIEF_WORK = 1_000 * Ticks.MILLION;

    private final NodeIndex index;
    private final EndlessPayoff endless;
    private final Meter meter;
    private final IntervalIteration intervals;
    private final ExactIteration exact;
    private final Map<Integer, FixedPointIteration> rounded = new HashMap<>();
    private final Map<Long, ModularIteration> modular = new HashMap<>();
    private long briefWorkLeft = BRIEF_WORK;
    private long intervalWork;

    public ChanceSearch(GameGraph graph, EndlessPayoff endless, Meter meter) {
        this.endless = endless;
        this.meter = meter;
        index = new NodeIndex(graph, meter);
        intervals = new IntervalIteration(index, endless, meter);
        exact = new ExactIteration(index, intervals, endless, MOST_EXACT_BITS, meter);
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
        long before = meter.work();
        if (!intervals.solveFrom(node)) {
            return null;
        }
        intervalWork += meter.work() - before;
        FractionBounds rough = exact.isSolved(node) ? exact.bounds(node) : intervals.bounds(node);
        if (bits == FractionBounds.ANY_BITS || rough.isExact()) {
            return rough;
        } else if (bits == FractionBounds.BRIEF_BITS) {
            return Objects.requireNonNullElse(exactIfCheap(node), rough);
        }
        FractionBounds found = bits == FractionBounds.EXACT_BITS ? null : finer(node, bits);
        found = found != null ? found : exactWithin(allowance(0), node);
        if (found == null) {
            throw new OutOfBudget(
                    OutOfBudget.Limit.METHOD,
                    bits == FractionBounds.EXACT_BITS
                            ? "no exact answer: the fractions are too long. `decimal(value, 9)` needs only bounds, unless the"
                                    + " value lies just between two such decimals."
                            : "no answer: this needs more digits of the value than can be made sure. Ask for fewer places;"
                                    + " a comparison of two equal values needs them all.");
        }
        return found;
    }

    /** The exact value modulo a number; null if that takes the fraction itself. */
    public @Nullable Residue residue(long key, int mover, long modulus) {
        int node = index.node(key, mover);
        if (modulus > ModularIteration.LARGEST_MODULUS || !intervals.solveFrom(node)) {
            return null;
        }
        ModularIteration search =
                modular.computeIfAbsent(modulus, each -> new ModularIteration(index, intervals, endless, each, meter));
        return solves(search, node, allowance(0)) && search.residue(node) != ModularIteration.UNKNOWN
                ? new Residue(BigInteger.valueOf(search.residue(node)), BigInteger.valueOf(modulus))
                : null;
    }

    private Allowance allowance(long moreWork) {
        return intervals.hasMetCycle() ? EXACT_CYCLES.plus(moreWork) : Allowance.UNLIMITED;
    }

    private @Nullable FractionBounds finer(int node, int bits) {
        FixedPointIteration finer =
                rounded.computeIfAbsent(bits, each -> new FixedPointIteration(index, intervals, endless, each, meter));
        return solves(finer, node, allowance(FINER_EFFORT * intervalWork)) ? finer.bounds(node) : null;
    }

    private @Nullable FractionBounds exactIfCheap(int node) {
        long before = meter.work();
        FractionBounds found = briefWorkLeft > 0 ? exactWithin(Allowance.ofWork(briefWorkLeft), node) : null;
        briefWorkLeft = found == null ? 0 : briefWorkLeft - (meter.work() - before);
        return found;
    }

    private @Nullable FractionBounds exactWithin(Allowance allowance, int node) {
        try {
            return solves(exact, node, allowance) ? exact.bounds(node) : null;
        } catch (ExactIteration.TooLong tooLong) {
            return null;
        }
    }

    private boolean solves(ComponentSearch search, int node, Allowance allowance) {
        Boolean solved = meter.attempt(allowance, () -> search.solveFrom(node), OutOfBudget.Limit.TIME);
        // If it was a limit around this one that ran out, that is the failure to report.
        meter.spend(1);
        return solved != null;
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
                + modular.values().stream().mapToLong(ModularIteration::bytes).sum()
                + rounded.values().stream()
                        .mapToLong(FixedPointIteration::bytes)
                        .sum();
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
