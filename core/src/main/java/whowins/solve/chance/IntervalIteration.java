package whowins.solve.chance;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Allowance;
import whowins.base.FractionBounds;
import whowins.base.Fractions;
import whowins.base.Meter;
import whowins.solve.components.Component;
import whowins.solve.components.ComponentSearch;
import whowins.solve.components.NodeIndex;

/**
 * Expectiminimax in interval arithmetic: for each node, two doubles that are certain to enclose its value for first.
 * Within a cyclic component the two bounds are swept towards each other (interval iteration), and are valid after every
 * sweep. A component that converges too slowly goes to {@link StrategyIteration}.
 */
final class IntervalIteration extends ComponentSearch {
    /** Twice a double's relative rounding error. */
    private static final double ROUNDING = 0x1p-52;

    /** Relative to the values, how much a component may widen the bounds of its exits. */
    private static final double TOLERANCE = 1e-11;

    private static final long FIRST_SWEEPS = 1 << 10;
    private static final int SWEEPS_PER_CUT = 8;
    private static final long TICKS_PER_OUTCOME = 5;

    private final EndlessPayoff endless;
    private final Meter meter;

    /** By node, the lower bound of the value and the lower bound of its negation; so one routine serves for both. */
    private double[] low = {};

    private double[] turned = {};
    private boolean hasMetCycle;

    IntervalIteration(NodeIndex index, EndlessPayoff endless, Meter meter) {
        super(index, endless.sign(), true);
        this.endless = endless;
        this.meter = meter;
    }

    FractionBounds bounds(int node) {
        return isInfinite(node)
                ? FractionBounds.infinity(endless.sign())
                : new FractionBounds(BigFraction.from(low[node]), BigFraction.from(-turned[node]), 0);
    }

    boolean hasMetCycle() {
        return hasMetCycle;
    }

    long bytes() {
        return (long) (2 * Double.BYTES + Integer.BYTES + 1) * low.length;
    }

    /** For each member a choice that the bounds suggest is best, to start {@link StrategyIteration} from. */
    int[] startingStrategy(Component members) {
        if (endless.isInfinite()) {
            return AlmostSureExit.strategy(members, endless.sign(), this::isInfinite, meter);
        }
        int[] strategy = new int[members.size()];
        Arrays.setAll(strategy, member -> bestChoice(members, member, members.maximises(member) ? 1 : -1));
        return strategy;
    }

    @Override
    protected void grow(int length) {
        low = Arrays.copyOf(low, length);
        turned = Arrays.copyOf(turned, length);
    }

    @Override
    protected void end(int node, long key, int ending) {
        long result = result(node, key, ending);
        boolean fits = result >= -(1L << 53) && result <= 1L << 53;
        low[node] = fits ? (double) result : Math.nextDown((double) result);
        turned[node] = fits ? -(double) result : Math.nextDown(-(double) result);
    }

    @Override
    protected void solve(Component members, boolean allowsEndlessPlay) {
        if (!members.isCyclic()) {
            meter.spend(TICKS_PER_OUTCOME * members.outcomes());
            low[members.node(0)] = backUp(members, 0, 1);
            turned[members.node(0)] = backUp(members, 0, -1);
            return;
        }
        hasMetCycle = true;
        int[] exits = endless.isInfinite() ? startingStrategy(members) : new int[members.size()];
        double exitWidth = 0;
        for (int outcome = 0; outcome < members.outcomes(); outcome++) {
            int child = members.child(outcome);
            exitWidth = members.isExit(outcome) && !isInfinite(child) ? Math.max(exitWidth, width(child)) : exitWidth;
        }
        boolean isBounded = false;
        for (long sweeps = FIRST_SWEEPS; ; sweeps *= 4) {
            long before = meter.work();
            isBounded = isBounded
                    || (start(members, exits, 1, allowsEndlessPlay, sweeps)
                            & start(members, exits, -1, allowsEndlessPlay, sweeps));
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

    /** Sets crude lower bounds of {@code side} times the value; false if so many sweeps could not bound the points to come. */
    private boolean start(Component members, int[] exits, int side, boolean allowsEndlessPlay, long sweeps) {
        double[] bounds = side(side);
        double least = allowsEndlessPlay && !endless.isInfinite() ? side * endless.value() : Double.MAX_VALUE;
        double loss = 0;
        for (int outcome = 0; outcome < members.outcomes(); outcome++) {
            int child = members.child(outcome);
            least = members.isExit(outcome) && !isInfinite(child) ? Math.min(least, bounds[child]) : least;
            loss = Math.max(loss, -side * (double) members.gain(outcome));
        }
        double moves = loss == 0 ? 0 : ExpectedLength.bound(members, side, exits, this::isInfinite, sweeps, meter);
        double bound = loss == 0 ? least : Math.nextDown(least - 2 * loss * moves);
        for (int member = 0; member < members.size(); member++) {
            bounds[members.node(member)] = exits[member] == AlmostSureExit.NONE ? side * endless.value() : bound;
        }
        return Double.isFinite(moves);
    }

    /** Gauss-Seidel sweeps; true once they change nothing that matters. */
    private boolean sweep(Component members, long most, boolean allowsEndlessPlay) {
        for (long done = 1; done <= most; done++) {
            meter.spend(TICKS_PER_OUTCOME * members.outcomes());
            boolean moved = false;
            for (int member = 0; member < members.size(); member++) {
                int node = members.node(member);
                if (!isInfinite(node)) {
                    moved |= raise(low, node, backUp(members, member, 1));
                    moved |= raise(turned, node, backUp(members, member, -1));
                }
            }
            if (allowsEndlessPlay && (!moved || done % SWEEPS_PER_CUT == 0)) {
                moved |= cut(members, 1);
                moved |= cut(members, -1);
            }
            if (!moved) {
                return true;
            }
        }
        return false;
    }

    /** Says whether the bound moved by more than rounding could, on the scale of 1 or of the bound. */
    private static boolean raise(double[] bounds, int node, double bound) {
        double before = bounds[node];
        bounds[node] = Math.max(before, bound);
        return bound - before > ROUNDING * Math.max(1, Math.abs(bound));
    }

    /**
     * Sweeps alone leave a lower bound stuck where the other player's bound counts on circling for ever. With the player's
     * own choices fixed, the other must either stay, which is endless play, or take every choice on some path to an exit. So
     * the bound is at least the less of endless play and the minimax path (the widest-path method of Phalakarn, Takisaka,
     * Haas and Hasuo). That is sound for any fixed choices; those that look best by the upper bound make it converge.
     */
    private boolean cut(Component members, int side) {
        record Path(double worth, int member) {}
        meter.spend(10 * TICKS_PER_OUTCOME * members.outcomes());
        double[] worths = new double[members.choices()];
        for (int member = 0; member < members.size(); member++) {
            int fixed = members.maximises(member) == (side > 0) ? hopefulChoice(members, member, side) : -1;
            for (int choice = members.firstChoice(member); choice < members.firstChoice(member + 1); choice++) {
                worths[choice] = fixed < 0 || fixed == choice ? worth(members, choice, side) : Double.POSITIVE_INFINITY;
            }
        }
        PriorityQueue<Path> queue = new PriorityQueue<>(Comparator.comparingDouble(Path::worth));
        for (int outcome = 0; outcome < members.outcomes(); outcome++) {
            if (members.isExit(outcome) || members.gain(outcome) != 0) {
                queue.add(new Path(worths[members.choiceOf(outcome)], members.owner(members.choiceOf(outcome))));
            }
        }
        double[] paths = new double[members.size()];
        Arrays.fill(paths, Double.POSITIVE_INFINITY);
        while (!queue.isEmpty()) {
            Path path = queue.remove();
            if (path.worth < paths[path.member]) {
                paths[path.member] = path.worth;
                members.eachArrival(path.member, outcome -> {
                    int choice = members.choiceOf(outcome);
                    queue.add(new Path(Math.max(path.worth, worths[choice]), members.owner(choice)));
                });
            }
        }
        boolean moved = false;
        for (int member = 0; member < members.size(); member++) {
            double bound = Math.min(paths[member], side * endless.value());
            moved |= !isInfinite(members.node(member)) && raise(side(side), members.node(member), bound);
        }
        return moved;
    }

    /** The choice with the best lower bound for the member's mover, who plays for {@code side} times the value. */
    private int bestChoice(Component members, int member, int side) {
        return greatest(members, member, choice -> worth(members, choice, side));
    }

    /** The same by the upper bound. */
    private int hopefulChoice(Component members, int member, int side) {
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
    private double backUp(Component members, int member, int side) {
        boolean maximises = members.maximises(member) == (side > 0);
        double best = worth(members, members.firstChoice(member), side);
        for (int choice = members.firstChoice(member) + 1; choice < members.firstChoice(member + 1); choice++) {
            double worth = worth(members, choice, side);
            best = (worth > best) == maximises ? worth : best;
        }
        return best;
    }

    /**
     * The same for one choice. A term has at most six roundings, and each addition one more, relative to the sum of
     * absolute values; twice that is subtracted. An average is no less than its least term, which keeps a sure value exact.
     */
    private double worth(Component members, int choice, int side) {
        double[] bounds = side(side);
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
            double gain = side * (double) members.gain(outcome);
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

    private boolean isNarrow(Component members, double exitWidth) {
        double widest = 0;
        double scale = 1;
        for (int member = 0; member < members.size(); member++) {
            int node = members.node(member);
            if (!isInfinite(node)) {
                widest = Math.max(widest, width(node));
                scale = Math.max(scale, Math.min(Math.abs(low[node]), Math.abs(turned[node])));
            }
        }
        return widest <= exitWidth + TOLERANCE * scale;
    }

    /** Solves with each exit at its lower bound. No value rises by more than the exits do. */
    private boolean solveExactly(Component members, double exitWidth) {
        int[] strategy = startingStrategy(members);
        BigFraction[] values = new StrategyIteration(
                        members,
                        node -> isInfinite(node) ? null : BigFraction.from(low[node]),
                        endless,
                        strategy,
                        meter)
                .solve();
        for (int member = 0; member < members.size(); member++) {
            int node = members.node(member);
            if (strategy[member] != AlmostSureExit.NONE) {
                double near =
                        Fractions.quotient(Fractions.numerator(values[member]), Fractions.denominator(values[member]));
                double slack = 8 * ROUNDING * Math.abs(near) + Double.MIN_NORMAL;
                low[node] = near - slack;
                turned[node] = -Math.nextUp(near + slack + exitWidth);
            }
        }
        return true;
    }

    private double[] side(int side) {
        return side > 0 ? low : turned;
    }

    private double width(int node) {
        return -turned[node] == low[node] ? 0 : Math.nextUp(-turned[node] - low[node]);
    }

    private boolean isInfinite(int node) {
        return endless.isInfinite() && side(endless.sign())[node] == Double.POSITIVE_INFINITY;
    }
}
