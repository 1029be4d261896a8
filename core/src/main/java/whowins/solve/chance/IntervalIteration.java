package whowins.solve.chance;

import java.util.Arrays;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Allowance;
import whowins.base.FractionBounds;
import whowins.base.Meter;
import whowins.solve.components.Component;
import whowins.solve.components.ComponentSearch;
import whowins.solve.components.NodeIndex;

/**
 * Expectiminimax in {@link ValueIntervals}. Within a cyclic component the two bounds are swept towards each other (interval
 * iteration), and are valid after every sweep. Sweeps and exact {@link StrategyIteration} take turns with equal, growing
 * allowances, so a component costs a small multiple of what the faster of the two needs.
 */
final class IntervalIteration extends ComponentSearch {
    /** Relative to the values, how much a component may widen the bounds of its exits. */
    private static final double TOLERANCE = 1e-11;

    private static final long FIRST_SWEEPS = 1 << 10;
    private static final int SWEEPS_PER_PATH_SEARCH = 8;

    private final EndlessPayoff endless;
    private final Meter meter;
    private final ValueIntervals bounds;
    private boolean hasMetCycle;

    IntervalIteration(NodeIndex index, EndlessPayoff endless, Meter meter) {
        super(index, endless.sign(), true);
        this.endless = endless;
        this.meter = meter;
        bounds = new ValueIntervals(endless);
    }

    FractionBounds bounds(int node) {
        return bounds.asFractions(node);
    }

    /** A lower bound of {@code side} times the value. */
    double bound(int node, int side) {
        return bounds.get(node, side);
    }

    boolean isInfinite(int node) {
        return bounds.isInfinite(node);
    }

    int[] plausibleChoices(Component members, int member) {
        return bounds.plausibleChoices(members, member);
    }

    boolean hasMetCycle() {
        return hasMetCycle;
    }

    long bytes() {
        return (long) (2 * Double.BYTES + Integer.BYTES + 1) * bounds.capacity();
    }

    /** For each member a choice that the bounds suggest is best, to start {@link StrategyIteration} from. */
    int[] startingStrategy(Component members) {
        if (endless.isInfinite()) {
            return AlmostSureExit.strategy(members, endless.sign(), bounds::isInfinite, meter);
        }
        int[] strategy = new int[members.size()];
        Arrays.setAll(strategy, member -> bounds.bestChoice(members, member, members.maximises(member) ? 1 : -1));
        return strategy;
    }

    @Override
    protected void grow(int length) {
        bounds.grow(length);
    }

    @Override
    protected void end(int node, long key, int ending) {
        bounds.enclose(node, result(node, key, ending));
    }

    @Override
    protected void solve(Component members, boolean allowsEndlessPlay) {
        if (!members.isCyclic()) {
            meter.spend(ValueIntervals.TICKS_PER_OUTCOME * members.outcomes());
            bounds.set(members.node(0), 1, bounds.backUp(members, 0, 1));
            bounds.set(members.node(0), -1, bounds.backUp(members, 0, -1));
            return;
        }
        hasMetCycle = true;
        int[] exits = endless.isInfinite() ? startingStrategy(members) : new int[members.size()];
        double exitWidth = 0;
        for (int outcome = 0; outcome < members.outcomes(); outcome++) {
            int child = members.child(outcome);
            exitWidth = members.isExit(outcome) && !bounds.isInfinite(child)
                    ? Math.max(exitWidth, bounds.width(child))
                    : exitWidth;
        }
        boolean isBounded = false;
        for (long sweeps = FIRST_SWEEPS; ; sweeps *= 4) {
            long before = meter.work();
            isBounded = isBounded
                    || (start(members, exits, 1, allowsEndlessPlay, sweeps)
                            && start(members, exits, -1, allowsEndlessPlay, sweeps));
            boolean hasStalled = isBounded && sweep(members, sweeps, allowsEndlessPlay);
            if (hasStalled && isNarrow(members, exitWidth)) {
                return;
            }
            double error = exitWidth;
            Supplier<Boolean> exactly = () -> solveExactly(members, error);
            if ((hasStalled ? exactly.get() : meter.attempt(Allowance.ofWork(meter.work() - before), exactly))
                    != null) {
                return;
            }
        }
    }

    /**
     * Sets crude lower bounds of {@code side} times the value; false if so many sweeps could not bound the length of
     * play.
     */
    private boolean start(Component members, int[] exits, int side, boolean allowsEndlessPlay, long sweeps) {
        double least = allowsEndlessPlay && !endless.isInfinite() ? side * endless.value() : Double.MAX_VALUE;
        double loss = 0;
        for (int outcome = 0; outcome < members.outcomes(); outcome++) {
            int child = members.child(outcome);
            least = members.isExit(outcome) && !bounds.isInfinite(child)
                    ? Math.min(least, bounds.get(child, side))
                    : least;
            loss = Math.max(loss, -side * (double) members.gain(outcome));
        }
        double moves = loss == 0 ? 0 : ExpectedLength.bound(members, side, exits, bounds::isInfinite, sweeps, meter);
        double bound = loss == 0 ? least : Math.nextDown(least - 2 * loss * moves);
        for (int member = 0; member < members.size(); member++) {
            bounds.set(
                    members.node(member), side, exits[member] == AlmostSureExit.NONE ? side * endless.value() : bound);
        }
        return Double.isFinite(moves);
    }

    /** Gauss-Seidel sweeps; true once they change nothing that matters. */
    private boolean sweep(Component members, long most, boolean allowsEndlessPlay) {
        for (long done = 1; done <= most; done++) {
            meter.spend(ValueIntervals.TICKS_PER_OUTCOME * members.outcomes());
            boolean moved = false;
            for (int member = 0; member < members.size(); member++) {
                int node = members.node(member);
                if (!bounds.isInfinite(node)) {
                    moved |= bounds.raise(node, 1, bounds.backUp(members, member, 1));
                    moved |= bounds.raise(node, -1, bounds.backUp(members, member, -1));
                }
            }
            if (allowsEndlessPlay && (!moved || done % SWEEPS_PER_PATH_SEARCH == 0)) {
                moved |= WidestPaths.raise(members, 1, bounds, endless, meter);
                moved |= WidestPaths.raise(members, -1, bounds, endless, meter);
            }
            if (!moved) {
                return true;
            }
        }
        return false;
    }

    private boolean isNarrow(Component members, double exitWidth) {
        double widest = 0;
        double scale = 1;
        for (int member = 0; member < members.size(); member++) {
            int node = members.node(member);
            if (!bounds.isInfinite(node)) {
                widest = Math.max(widest, bounds.width(node));
                scale = Math.max(scale, Math.min(Math.abs(bounds.get(node, 1)), Math.abs(bounds.get(node, -1))));
            }
        }
        return widest <= exitWidth + TOLERANCE * scale;
    }

    /** Solves with each exit at its lower bound. No value rises by more than the exits do. */
    private boolean solveExactly(Component members, double exitWidth) {
        int[] strategy = startingStrategy(members);
        BigFraction[] values = new StrategyIteration(
                        members,
                        node -> bounds.isInfinite(node) ? null : BigFraction.from(bounds.get(node, 1)),
                        endless,
                        strategy,
                        meter)
                .solve();
        for (int member = 0; member < members.size(); member++) {
            if (strategy[member] != AlmostSureExit.NONE) {
                bounds.enclose(members.node(member), values[member], exitWidth);
            }
        }
        return true;
    }
}
