package whowins.solve.simultaneous;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;
import whowins.solve.GameGraph;
import whowins.solve.ValueStore;
import whowins.solve.matrix.Equilibrium;

/**
 * Values a simultaneous game for first: in fractions while they are short, then between bounds in doubles, and in 128
 * binary places where doubles are too coarse. For one thread. Each method throws {@code CycleFound} if play can repeat,
 * and lets through what the graph or the meter throws; it can be called again afterwards.
 */
public final class SimultaneousSearch implements ValueStore {
    /** {@link #value} stays exact until a denominator has more digits, or a position's equations far more. */
    public static final int EXACT_DIGITS = 1000;
    /** The same limit for {@link #exactValue}. */
    public static final int MAX_EXACT_DIGITS = 30_000;
    /** No estimate's error is larger, even after it is rounded to twelve decimals. */
    public static final double MAX_ERROR = 1e-9;

    private static final double ACCEPTED_ERROR = MAX_ERROR / 10;

    private final GameGraph graph;
    private final Meter meter;
    private Tables tables;

    private record Tables(
            StageIndex positions, ExactInduction exact, IntervalInduction intervals, RoundedInduction rounded) {
        static Tables of(GameGraph graph, Meter meter) {
            StageIndex positions = new StageIndex(graph, meter);
            IntervalInduction intervals = new IntervalInduction(positions, meter);
            return new Tables(
                    positions,
                    new ExactInduction(positions, intervals, meter),
                    intervals,
                    new RoundedInduction(positions, meter));
        }
    }

    public SimultaneousSearch(GameGraph graph, Meter meter) {
        this.graph = graph;
        this.meter = meter;
        tables = Tables.of(graph, meter);
    }

    /** Exact, or within {@link #MAX_ERROR}. */
    public BoundedValue value(long key) {
        int id = tables.positions.id(key);
        if (tables.exact.solve(id, EXACT_DIGITS)) {
            return new BoundedValue(tables.exact.value(id), 0);
        }
        BoundedValue enclosed = enclosed(id);
        if (enclosed.error() <= ACCEPTED_ERROR) {
            return enclosed;
        }
        tables.rounded.solve(id);
        return new BoundedValue(tables.rounded.value(id), RoundedInduction.ERROR);
    }

    /** Always exact: past {@link #MAX_EXACT_DIGITS} it throws {@link OutOfBudget}. */
    public BoundedValue exactValue(long key) {
        int id = tables.positions.id(key);
        if (!tables.exact.solve(id, EXACT_DIGITS)) {
            BoundedValue enclosed = enclosed(id);
            if (enclosed.exact()) {
                return enclosed;
            }
            if (!tables.exact.solve(id, MAX_EXACT_DIGITS)) {
                throw new OutOfBudget(
                        OutOfBudget.Limit.METHOD,
                        "no exact answer: it needs fractions of more than " + Phrases.count(MAX_EXACT_DIGITS, "digit")
                                + ". `whowins solve` gives the value to within 1e-9.");
            }
        }
        return new BoundedValue(tables.exact.value(id), 0);
    }

    private BoundedValue enclosed(int id) {
        tables.intervals.solve(id);
        BoundedValue estimate = tables.intervals.estimate(id);
        boolean even = estimate.sign().isEmpty() && SymmetryProof.isOwnImage(tables.positions, id);
        return even ? new BoundedValue(BigFraction.ZERO, 0) : estimate;
    }

    /** Optimal choices in the position. They may be approximate even where symmetry makes its value exact. */
    public StrategyPair strategies(long key) {
        int id = tables.positions.id(key);
        StageGame round = tables.positions.round(id);
        if (round.isOver()) {
            return new StrategyPair(List.of(), List.of(), true);
        }
        if (tables.exact.solve(id, EXACT_DIGITS)) {
            return strategies(tables.exact.equilibrium(round), true);
        }
        tables.intervals.solve(id);
        IntervalMatrix matrix = tables.intervals.matrix(round);
        // What is optimal for cells that are off by d gives away at most 2d.
        if (matrix.doubt() <= MAX_ERROR / 4) {
            return strategies(matrix.ofMiddle(meter), false);
        }
        tables.rounded.solve(id);
        return strategies(tables.rounded.equilibrium(round), false);
    }

    private static StrategyPair strategies(Equilibrium equilibrium, boolean exact) {
        return new StrategyPair(equilibrium.first(), equilibrium.second(), exact);
    }

    @Override
    public long positions() {
        return tables.positions.size();
    }

    @Override
    public long bytes() {
        return tables.positions.bytes() + tables.exact.bytes() + tables.intervals.bytes() + tables.rounded.bytes();
    }

    @Override
    public String table() {
        return "hashed to arrays of values";
    }

    @Override
    public void release() {
        meter.released(positions());
        tables = Tables.of(graph, meter);
    }
}
