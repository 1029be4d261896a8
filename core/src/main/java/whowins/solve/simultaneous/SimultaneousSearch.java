package whowins.solve.simultaneous;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.FractionBounds;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;
import whowins.solve.GameGraph;
import whowins.solve.ValueStore;
import whowins.solve.matrix.Equilibrium;

/**
 * Values a simultaneous game for first: in fractions while they are short, then between bounds in doubles, and in fixed
 * point where doubles are too coarse. For one thread. Each method throws {@code CycleFound} if play can repeat, and lets
 * through what the graph or the meter throws; it can be called again afterwards.
 */
public final class SimultaneousSearch implements ValueStore {
    /** {@link #value} stays exact until a denominator has more digits, or a position's equations far more. */
    public static final int EXACT_DIGITS = 1000;
    /** The same limit for {@link #exactValue}. */
    public static final int MAX_EXACT_DIGITS = 30_000;
    /** No estimate's error is larger, even after it is rounded to twelve decimals. */
    public static final double MAX_ERROR = 1e-9;

    private static final double ACCEPTED_ERROR = MAX_ERROR / 10;

    private static final int USUAL_PLACES = 128;

    /** Past this many binary places, exact fractions are no slower. */
    private static final int MOST_PLACES = 1 << 11;

    private final GameGraph graph;
    private final Meter meter;
    private StageIndex stages;
    private IntervalInduction intervals;
    private ExactInduction exact;
    private final Map<Integer, RoundedInduction> rounded = new HashMap<>();

    public SimultaneousSearch(GameGraph graph, Meter meter) {
        this.graph = graph;
        this.meter = meter;
        reset();
    }

    private void reset() {
        stages = new StageIndex(graph, meter);
        intervals = new IntervalInduction(stages, meter);
        exact = new ExactInduction(stages, intervals, meter);
        rounded.clear();
    }

    /** Exact, or within {@link #MAX_ERROR}. */
    public BoundedValue value(long key) {
        int id = stages.id(key);
        if (exact.solve(id, EXACT_DIGITS)) {
            return new BoundedValue(exact.value(id), 0);
        }
        BoundedValue enclosed = enclosed(id);
        if (enclosed.error() <= ACCEPTED_ERROR) {
            return enclosed;
        }
        RoundedInduction finer = rounded(id, USUAL_PLACES);
        return new BoundedValue(finer.value(id), finer.error().doubleValue());
    }

    /** Bounds with about so many binary places, as in {@link FractionBounds#refining}. */
    public FractionBounds bounds(long key, int bits) {
        BoundedValue value = bits > MOST_PLACES ? exactValue(key) : value(key);
        if (value.exact() || bits <= FractionBounds.BRIEF_BITS) {
            return value.bounds();
        }
        int id = stages.id(key);
        RoundedInduction finer = rounded(id, bits);
        return FractionBounds.around(finer.value(id), finer.error());
    }

    private RoundedInduction rounded(int id, int places) {
        RoundedInduction finer = rounded.computeIfAbsent(places, each -> new RoundedInduction(stages, each, meter));
        finer.solve(id);
        return finer;
    }

    /** Always exact: past {@link #MAX_EXACT_DIGITS} it throws {@link OutOfBudget}. */
    public BoundedValue exactValue(long key) {
        int id = stages.id(key);
        if (!exact.solve(id, EXACT_DIGITS)) {
            BoundedValue enclosed = enclosed(id);
            if (enclosed.exact()) {
                return enclosed;
            }
            if (!exact.solve(id, MAX_EXACT_DIGITS)) {
                throw new OutOfBudget(
                        OutOfBudget.Limit.METHOD,
                        "no exact answer: it needs fractions of more than " + Phrases.count(MAX_EXACT_DIGITS, "digit")
                                + ". `whowins solve` gives the value to within 1e-9.");
            }
        }
        return new BoundedValue(exact.value(id), 0);
    }

    private BoundedValue enclosed(int id) {
        intervals.solve(id);
        BoundedValue estimate = intervals.estimate(id);
        boolean even = estimate.sign().isEmpty() && SymmetryProof.isOwnImage(stages, id);
        return even ? new BoundedValue(BigFraction.ZERO, 0) : estimate;
    }

    /** Optimal choices in the position. They may be approximate even where symmetry makes its value exact. */
    public StrategyPair strategies(long key) {
        int id = stages.id(key);
        StageGame stage = stages.stage(id);
        if (stage.isOver()) {
            return new StrategyPair(List.of(), List.of(), true);
        }
        if (exact.solve(id, EXACT_DIGITS)) {
            return strategies(exact.equilibrium(stage), true);
        }
        intervals.solve(id);
        IntervalMatrix matrix = intervals.matrix(stage);
        // What is optimal for cells that are off by d gives away at most 2d.
        if (matrix.doubt() <= MAX_ERROR / 4) {
            return strategies(matrix.ofMiddle(meter), false);
        }
        return strategies(rounded(id, USUAL_PLACES).equilibrium(stage), false);
    }

    private static StrategyPair strategies(Equilibrium equilibrium, boolean exact) {
        return new StrategyPair(equilibrium.first(), equilibrium.second(), exact);
    }

    @Override
    public long positions() {
        return stages.size();
    }

    @Override
    public long bytes() {
        return stages.bytes()
                + exact.bytes()
                + intervals.bytes()
                + rounded.values().stream().mapToLong(RoundedInduction::bytes).sum();
    }

    @Override
    public String table() {
        return "hashed to arrays of values";
    }

    @Override
    public void release() {
        meter.released(positions());
        reset();
    }
}
