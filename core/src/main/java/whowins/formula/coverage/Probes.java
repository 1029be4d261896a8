package whowins.formula.coverage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Span;
import whowins.formula.coverage.BoundaryGoals.Kind;
import whowins.formula.coverage.BoundaryGoals.Landmarks;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Observer;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Creates the observers that {@link Instrumenter} inserts, and their goals. An observer's first operand is the value
 * that the rules computed, which it returns unless its goal is {@link ProbeRecorder#flip flipped}.
 */
final class Probes {
    /** The latest operands of an operator whose result repeats, as a remainder does. */
    static final class Periodic {
        private long operands;
    }

    private static final int MOST_ORDERED = 12;
    private static final int MOST_RUNS = 64;

    private final ProbeRecorder recorder;
    private final Map<DecisionPoint.Branch, CoverageGoal> branches = new LinkedHashMap<>();

    Probes(ProbeRecorder recorder) {
        this.recorder = recorder;
    }

    /** The goal of each branch that has an observer. */
    List<CoverageGoal> branches() {
        return List.copyOf(branches.values());
    }

    /** Observes that a move's head has held. */
    Observer move(Span span) {
        CoverageGoal made = goal(new DecisionPoint(span, DecisionPoint.MOVE), true);
        return values -> {
            recorder.approach(made, 0);
            return values[0];
        };
    }

    /** Observes a place that play may never get to. */
    Observer arrival(Span span) {
        CoverageGoal reached = CoverageGoal.event(span);
        return values -> {
            recorder.approach(reached, 0);
            return values[0];
        };
    }

    /** Observes a bool that has no branch distance finer than 0 or 1. */
    Observer condition(DecisionPoint decision, List<Periodic> under) {
        Outcomes outcomes = new Outcomes(decision, under);
        return values -> outcomes.observe(values[0], 1, false);
    }

    /** Observes the two operands of one relation that is no membership. */
    Observer comparison(DecisionPoint decision, Expr.Relation relation, Expr left, Expr right, Context context) {
        Outcomes outcomes = new Outcomes(decision, context.under());
        boolean ofInts = left.type() == Type.INT;
        Kind kind = relation.holds(-1) != relation.holds(1) ? Kind.ORDER : ofInts ? Kind.EQUALITY : Kind.MATCH;
        Landmarks sides = isConstant(left) || isConstant(right) ? Landmarks.NONE : Landmarks.OUTLIERS;
        BoundaryGoals boundary = boundary(decision.span(), decision, kind, sides, sides, ofInts);
        Countdowns.Quantity counted = new Countdowns.Quantity(decision.span(), -1 - decision.link());
        return values -> {
            double toOther = Double.POSITIVE_INFINITY;
            for (int order = -1; order <= 1; order++) {
                if (relation.holds(order) != isTrue(values[0])) {
                    toOther = Math.min(toOther, BranchDistance.toOrder(values[1], values[2], order));
                }
            }
            recorder.spend(values[1] instanceof Long ? 0 : Values.length(values[1]));
            noteEnd(context, toOther);
            if (ofInts && context.isEnd() && sides == Landmarks.NONE) {
                recorder.margins.merge(counted, isTrue(values[0]) ? 0 : toOther, Math::max);
            }
            return outcomes.observe(values[0], toOther, boundary.observe(values[1], values[2]));
        };
    }

    /** Observes a value and the list that it is sought in. */
    Observer membership(DecisionPoint decision, Expr list, Context context) {
        Outcomes outcomes = new Outcomes(decision, context.under());
        BoundaryGoals boundary = isConstant(list)
                ? new BoundaryGoals(
                        recorder,
                        Kind.MATCH,
                        () -> CoverageGoal.element(decision),
                        Landmarks.NONE,
                        Landmarks.ALL,
                        list.type().at(0) == Type.INT)
                : elements(decision.span(), decision, list);
        return values -> {
            boolean flips = false;
            double nearest = Double.POSITIVE_INFINITY;
            for (int i = 0; i < Values.length(values[2]); i++) {
                flips |= boundary.observe(values[1], Values.element(values[2], i));
                nearest = Math.min(nearest, BranchDistance.apart(values[1], Values.element(values[2], i)));
            }
            noteEnd(context, nearest);
            return outcomes.observe(values[0], Math.min(nearest, Long.MAX_VALUE), flips);
        };
    }

    /** Observes the least or greatest int of a list, and that list. */
    Observer search(Span span, Expr list) {
        return eachElement(elements(span, null, list));
    }

    /** Observes a value, and the list in which the rules count its copies. */
    Observer count(Span span, Expr list, Expr wanted) {
        boolean ofInts = wanted.type() == Type.INT;
        return eachElement(boundary(span, null, Kind.MATCH, landmarks(wanted, list), landmarks(list, wanted), ofInts));
    }

    private static Observer eachElement(BoundaryGoals boundary) {
        return values -> {
            boolean flips = false;
            for (int i = 0; i < Values.length(values[2]); i++) {
                flips |= boundary.observe(values[1], Values.element(values[2], i));
            }
            return flips ? (Object) ((Long) values[0] - 1) : values[0];
        };
    }

    /** Observes two or more written ints, of which the rules take the least or the greatest. */
    Observer extreme(Span span, List<Expr> arguments, boolean isLeast) {
        List<BoundaryGoals> boundaries = new ArrayList<>();
        for (Expr argument : arguments) {
            Landmarks own = arguments.stream().anyMatch(Probes::isConstant) ? Landmarks.NONE : Landmarks.OUTLIERS;
            boundaries.add(boundary(span, null, Kind.ORDER, own, Landmarks.NONE, argument.type() == Type.INT));
        }
        return values -> {
            Object result = values[0];
            for (int i = 1; i < values.length; i++) {
                long rival = isLeast ? Long.MAX_VALUE : Long.MIN_VALUE;
                for (int j = 1; j < values.length; j++) {
                    long other = j == i ? rival : (Long) values[j];
                    rival = isLeast ? Math.min(rival, other) : Math.max(rival, other);
                }
                if (boundaries.get(i - 1).observe(values[i], rival)) {
                    result = values[0].equals(values[i]) ? (Object) rival : values[i];
                }
            }
            return result;
        };
    }

    /**
     * Observes two ints that are combined without a written branch, such as the ends of a range or the sides of a
     * remainder.
     */
    Observer meeting(Span span, Kind kind, Expr left, Expr right) {
        Landmarks ofLeft = kind == Kind.QUOTIENT ? Landmarks.NONE : landmarks(left, right);
        BoundaryGoals boundary =
                new BoundaryGoals(recorder, kind, () -> CoverageGoal.event(span), ofLeft, landmarks(right, left), true);
        return values -> {
            boundary.observe(values[1], values[2]);
            return values[0];
        };
    }

    /** Observes a list that the rules put in order: its first elements, each beside the next. */
    Observer ordering(Span span, Expr list) {
        // Each pair of a written list stands for other expressions, as the arguments of min do.
        int pairs = list instanceof Expr.Compose written
                ? Math.max(1, written.elements().size() - 1)
                : 1;
        boolean ofInts = list.type().at(0) == Type.INT;
        Landmarks sides = ofInts ? Landmarks.OUTLIERS : Landmarks.NONE;
        List<BoundaryGoals> boundaries = Stream.generate(() ->
                        new BoundaryGoals(recorder, Kind.ORDER, () -> CoverageGoal.event(span), sides, sides, ofInts))
                .limit(pairs)
                .toList();
        return values -> {
            for (int i = 1; i < Math.min(Values.length(values[0]), MOST_ORDERED); i++) {
                boundaries.get((i - 1) % pairs).observe(Values.element(values[0], i - 1), Values.element(values[0], i));
            }
            return values[0];
        };
    }

    /** Observes an index and the constant list that it reads. Each run of equal entries is a goal. */
    Observer table(Span span) {
        record Run(int first, int last, CoverageGoal goal) {}
        List<Run> runs = new ArrayList<>();
        return values -> {
            int length = runs.isEmpty() ? Values.length(values[1]) : 0;
            for (int first = 0, i = 1; i <= length; i++) {
                if (i == length
                        || (runs.size() < MOST_RUNS
                                && !Values.equal(Values.element(values[1], i), Values.element(values[1], first)))) {
                    // Past the limit, the last entry stands for all the rest.
                    runs.add(new Run(runs.size() < MOST_RUNS ? first : i - 1, i - 1, CoverageGoal.event(span)));
                    first = i;
                }
            }
            double index = (double) (Long) values[0];
            recorder.spend(runs.size());
            runs.forEach(run ->
                    recorder.approach(run.goal(), Math.max(0, Math.max(run.first() - index, index - run.last()))));
            return values[0];
        };
    }

    /** Observes a shift to the right, as the division by a power of two that it is. */
    static Observer shift(Observer quotient) {
        return values -> {
            long places = Math.min((Long) values[2], Long.SIZE - 2);
            return quotient.observe(new Object[] {values[0], values[1], 1L << places});
        };
    }

    /** Observes how often a list is repeated, and ends the step before a huge list is allocated. */
    Observer repetition() {
        return values -> {
            recorder.spend(Math.min(Integer.MAX_VALUE, Math.max(0, (Long) values[0])));
            return values[0];
        };
    }

    /** The same guard for a range, given its upper and lower end. */
    Observer rangeList() {
        return values -> {
            recorder.spend((long) Math.min(
                    Integer.MAX_VALUE, Math.max(0, (double) (Long) values[0] - (double) (Long) values[1])));
            return values[0];
        };
    }

    /** The same guard for the lists of a product. */
    Observer product() {
        return values -> {
            double size = Values.elements(values[0]).stream()
                    .mapToDouble(Values::length)
                    .reduce(1, (a, b) -> a * b);
            recorder.spend((long) Math.min(Integer.MAX_VALUE, size * Values.length(values[0])));
            return values[0];
        };
    }

    /** Observes the operands of a periodic operator. */
    static Observer operandsOf(Periodic periodic) {
        return values -> {
            periodic.operands = Arrays.deepHashCode(values);
            return values[0];
        };
    }

    /** Replaces a range in a move's head, which has so many loops, by a sample of it. */
    Observer rangeSample(int loops) {
        return values -> {
            long low = (Long) values[0];
            long high = (Long) values[1];
            long last = high - low < 0 ? Long.MAX_VALUE : high - low;
            return low > high
                    ? new long[0]
                    : LongStream.of(recorder.sample(last, loops))
                            .map(offset -> low + offset)
                            .toArray();
        };
    }

    /** Replaces a list in a move's head by a sample of it. */
    Observer listSample(Type type, int loops) {
        return values -> Values.compose(
                type,
                LongStream.of(recorder.sample(Values.length(values[0]) - 1L, loops))
                        .mapToObj(offset -> Values.element(values[0], (int) offset))
                        .toList());
    }

    /**
     * The context of a decision.
     *
     * @param under the periodic operators that feed it
     * @param isEnd whether it is part of the condition of an {@code end}
     */
    record Context(List<Periodic> under, boolean isEnd) {}

    private void noteEnd(Context context, double distance) {
        if (context.isEnd()) {
            recorder.distanceToEnd = Math.min(recorder.distanceToEnd, distance);
        }
    }

    private BoundaryGoals elements(Span span, @Nullable DecisionPoint within, Expr list) {
        return boundary(
                span,
                within,
                Kind.MATCH,
                Landmarks.NONE,
                Landmarks.OUTLIERS,
                list.type().at(0) == Type.INT);
    }

    private BoundaryGoals boundary(
            Span span, @Nullable DecisionPoint within, Kind kind, Landmarks left, Landmarks right, boolean ofInts) {
        return new BoundaryGoals(recorder, kind, () -> CoverageGoal.choice(span, within), left, right, ofInts);
    }

    private CoverageGoal goal(DecisionPoint decision, boolean outcome) {
        return branches.computeIfAbsent(decision.branch(outcome), CoverageGoal::of);
    }

    private static Landmarks landmarks(Expr own, Expr other) {
        return isConstant(other) ? Landmarks.NONE : isConstant(own) ? Landmarks.ALL : Landmarks.OUTLIERS;
    }

    /** Whether its value is the same in every case and position. */
    static boolean isConstant(Expr expr) {
        Uses uses = Uses.of(expr);
        return !uses.mover()
                && uses.globals().stream().allMatch(variable -> variable.kind() == Variable.Kind.CONST)
                && !Traversal.any(
                        expr,
                        part -> part instanceof Expr.Read read
                                && read.variable().kind() == Variable.Kind.LOCAL);
    }

    private static boolean isTrue(Object bool) {
        return (Long) bool != 0;
    }

    /** The two branches of a decision. */
    private final class Outcomes {
        private final CoverageGoal no;
        private final CoverageGoal yes;
        private final List<Periodic> under;

        Outcomes(DecisionPoint decision, List<Periodic> under) {
            no = goal(decision, false);
            yes = goal(decision, true);
            this.under = under;
        }

        Object observe(Object result, double toOther, boolean flipsAnyway) {
            recorder.spend(1);
            long input = 0;
            for (Periodic periodic : under) {
                input = input * 0x9E3779B97F4A7C15L + periodic.operands;
            }
            boolean holds = isTrue(result);
            recorder.approach(holds ? no : yes, Math.max(1, toOther));
            if (!under.isEmpty()) {
                recorder.step().addInput(holds ? yes : no, input);
            }
            boolean flips = recorder.approach(holds ? yes : no, 0);
            return holds != (flips || flipsAnyway) ? 1L : 0L;
        }
    }
}
