package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.compare;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.naming;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.replacing;
import static whowins.passes.terms.Terms.withChildren;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.lookups.Convexity;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.RangeFold;
import whowins.passes.transitions.RangeFold.Anchor;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;

/**
 * Marks the transitions whose last binder runs over a range, and moves each variable by a fixed step. Whatever else reads the binder
 * must be a function of the position that is moved to, or a check that holds between the ends if it holds at them.
 */
final class RangeMoves {
    private final GameDraft draft;
    private final Transition transition;
    private final Variable counter;
    private final Expr.Range range;
    private final Map<Variable, Long> direction = new LinkedHashMap<>();
    /** Stand for the moved variables after the move, until nothing reads them before it. */
    private final Map<Variable, Variable> next = new LinkedHashMap<>();

    private RangeMoves(GameDraft draft, Transition transition, Variable counter, Expr.Range range) {
        this.draft = draft;
        this.transition = transition;
        this.counter = counter;
        this.range = range;
    }

    static void mark(GameDraft draft) {
        boolean isFolded = !draft.writtenKind.chance()
                && !draft.writtenKind.hasOrdinalScores()
                && (!draft.isSum() || draft.writtenKind.hasGrundyValues());
        draft.system = draft.system.mapped(transition -> {
            RangeFold fold = isFolded && transition.opaque().isEmpty() && transition.split() == null
                    ? of(draft, transition)
                    : null;
            if (fold == null) {
                return transition;
            }
            draft.note(Transformation.RANGE_MOVES);
            return transition.withRange(fold);
        });
    }

    private static @Nullable RangeFold of(GameDraft draft, Transition transition) {
        List<Clause> head = transition.head();
        int last = head.size() - 1;
        while (last >= 0 && head.get(last) instanceof Clause.If) {
            last--;
        }
        Expr.Range range = last < 0 ? null : asRange(head.get(last).operand());
        if (range == null
                || draft.system
                        .factsInPlay()
                        .within(head.subList(0, last))
                        .proves(less(minus(range.high(), range.low()), number(RangeFold.SHORTEST)))) {
            return null;
        }
        Variable counter = FreeVariables.boundBy(head.subList(last, last + 1)).get(0);
        RangeMoves moves = new RangeMoves(draft, transition, counter, range);
        return moves.findDirection()
                ? moves.fold(head.subList(0, last), Traversal.expressions(head.subList(last + 1, head.size())))
                : null;
    }

    private boolean findDirection() {
        for (Map.Entry<Variable, Expr> update : transition.updates().entrySet()) {
            if (varies(update.getValue())) {
                LinearSum value = LinearSum.of(update.getValue());
                if (update.getKey().type() != Type.INT
                        || value.without(counter) == null
                        || value.coefficient(counter) == 0) {
                    return false;
                }
                direction.put(update.getKey(), value.coefficient(counter));
                next.put(update.getKey(), update.getKey().copy());
            }
        }
        return !direction.isEmpty();
    }

    private @Nullable RangeFold fold(List<Clause> outer, List<Expr> conditions) {
        List<Expr> atEnds = new ArrayList<>();
        List<Expr> onArrival = new ArrayList<>();
        for (Expr check : transition.checks()) {
            // An end of the range that is no move need not pass the checks.
            boolean suffices = !varies(check)
                    || (Convexity.isConvex(check, counter) && (conditions.isEmpty() || arrived(check) == null));
            (suffices ? atEnds : onArrival).add(check);
        }
        LinearSum gain = LinearSum.of(transition.gain());
        LinearSum departure = gain.part(atom -> !varies(atom)).plus(gain.constant());
        LinearSum varying = gain.minus(departure);
        long slope = gain.coefficient(counter);
        if (slope != 0) {
            // The counter is a moved variable, less what that is where the counter is 0.
            Variable pivot = direction.keySet().stream()
                    .filter(each -> slope % direction.getOrDefault(each, 1L) == 0)
                    .findFirst()
                    .orElse(null);
            if (pivot == null) {
                return null;
            }
            LinearSum rest = Objects.requireNonNull(
                            LinearSum.of(transition.after(pivot)).without(counter))
                    .times(slope / direction.getOrDefault(pivot, 1L));
            departure = departure.minus(rest);
            varying = varying.plus(rest);
        }
        Expr isMove = arrived(conditions.stream().reduce(TRUE, Terms::and));
        Expr arrival = arrived(checked(onArrival, varying.toExpr()));
        if (isMove == null || arrival == null) {
            return null;
        }
        Variable low = local("low", Type.INT);
        Variable high = local("high", Type.INT);
        Variable side = local("side", Type.INT);
        List<Clause> ends = joined(
                outer,
                List.of(
                        naming(new Pattern.Name(low), range.low()),
                        naming(new Pattern.Name(high), range.high()),
                        new Clause.If(atMost(low.read(), high.read())),
                        loop(side, Terms.range(ZERO, ONE)),
                        naming(new Pattern.Name(counter), choose(equal(side.read(), ZERO), low.read(), high.read()))));
        return new RangeFold(
                transition.withHead(ends).withChecks(atEnds).withGain(departure.toExpr()),
                plus(minus(high.read(), low.read()), 1),
                isMove,
                arrival,
                direction,
                isAnchor(range.high()) ? Anchor.LAST : isAnchor(range.low()) ? Anchor.FIRST : Anchor.NEITHER,
                longest());
    }

    /** The same value in terms of the position after the move; null if it needs more than that. */
    private @Nullable Expr arrived(Expr expr) {
        Expr inNext = replacing(expr, this::inTermsOfNext);
        if (!isKnownOnArrival(inNext)) {
            return null;
        }
        Map<Variable, Expr> names = new HashMap<>();
        next.forEach((variable, stand) -> names.put(stand, variable.read()));
        names.put(Variable.MOVER, new Expr.Mover(!transition.again(), Type.PLAYER, NOWHERE));
        return new Substitution(names).rewrite(inNext);
    }

    private boolean isKnownOnArrival(Expr expr) {
        return !Traversal.any(
                        expr,
                        each -> each instanceof Expr.Call call
                                && Uses.of(call.function().body()).mover())
                && FreeVariables.of(expr).stream()
                        .allMatch(each -> next.containsValue(each)
                                || each == Variable.MOVER
                                || (each.kind() != Variable.Kind.LOCAL
                                        && !transition.updates().containsKey(each)));
    }

    private @Nullable Expr inTermsOfNext(Expr expr) {
        Comparison test = Comparison.ofScalars(expr);
        if (test != null && test.left().type() == Type.INT && Safety.isTotal(expr)) {
            Expr difference = inTermsOfNext(test.difference().toExpr());
            return difference == null ? null : compare(difference, test.relation(), ZERO);
        } else if (expr.type() != Type.INT) {
            return null;
        }
        LinearSum sum = LinearSum.of(expr);
        long slope = sum.coefficient(counter);
        for (Map.Entry<Variable, Long> step : direction.entrySet()) {
            if (slope != 0 && slope % step.getValue() == 0) {
                LinearSum moved = LinearSum.of(
                                Objects.requireNonNull(next.get(step.getKey())).read())
                        .minus(LinearSum.of(transition.after(step.getKey())));
                Expr restated = replacing(
                        sum.plus(moved.times(slope / step.getValue())).toExpr(),
                        each -> LinearSum.isCompound(each) ? null : each.is(counter) ? each : inner(each));
                if (isKnownOnArrival(restated)) {
                    return restated;
                }
            }
        }
        return null;
    }

    private Expr inner(Expr atom) {
        return withChildren(
                atom,
                Traversal.children(atom).stream()
                        .map(each -> replacing(each, this::inTermsOfNext))
                        .toList());
    }

    /** Whether this end of the range stays where it is, as the position moves along the line. */
    private boolean isAnchor(Expr end) {
        return direction.keySet().stream()
                .allMatch(each -> Objects.equals(slope(Substitution.apply(transition.after(each), counter, end)), 0L));
    }

    /** By how much the value changes with each step along the line; null if that varies. */
    private @Nullable Long slope(Expr expr) {
        long total = 0;
        for (LinearSum.Term term : LinearSum.of(expr).terms().values()) {
            Long own = slopeOfAtom(term.atom());
            if (own == null) {
                return null;
            }
            total += term.coefficient() * own;
        }
        return total;
    }

    private @Nullable Long slopeOfAtom(Expr atom) {
        if (FreeVariables.readsAny(atom, FreeVariables.boundBy(transition.head()))) {
            return null;
        } else if (atom instanceof Expr.Read read) {
            return direction.getOrDefault(read.variable(), 0L);
        } else if (!FreeVariables.readsAny(atom, direction.keySet())) {
            return 0L;
        }
        List<Expr> values = extremes(atom, operandOf(atom, Builtin.MIN) != null ? Builtin.MIN : Builtin.MAX);
        Long common = values.size() < 2 ? null : slope(values.get(0));
        return common != null && values.stream().allMatch(each -> common.equals(slope(each))) ? common : null;
    }

    private @Nullable Expr longest() {
        for (Expr high : extremes(range.high(), Builtin.MIN)) {
            for (Expr low : extremes(range.low(), Builtin.MAX)) {
                Expr count = LinearSum.of(high).minus(LinearSum.of(low)).plus(1).toExpr();
                if (draft.isStable(count)) {
                    return count;
                }
            }
        }
        return null;
    }

    /** The values of which it is the written minimum or maximum; otherwise just itself. */
    static List<Expr> extremes(Expr expr, Builtin which) {
        return operandOf(expr, which) instanceof Expr.Compose values
                ? values.elements().stream()
                        .flatMap(each -> extremes(each, which).stream())
                        .toList()
                : List.of(expr);
    }

    private boolean varies(Expr expr) {
        return FreeVariables.reads(expr, counter);
    }
}
