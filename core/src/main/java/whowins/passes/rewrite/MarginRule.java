package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.FALSE;
import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.replacing;
import static whowins.passes.terms.Terms.scalar;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Simplifier;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.TransitionSystem;

/**
 * Shows that the winner is one monotone function of one sum, the margin, wherever play ends. Minimax commutes with a monotone
 * function, so the winner is that function of the minimax margin. The function is constant between the numbers that the margin
 * is compared with, so it is found by trying those and their neighbours.
 */
final class MarginRule {
    private final GameDraft draft;
    private final TransitionSystem system;
    private final List<Variable> totals;
    private final NavigableSet<Long> samples = new TreeSet<>();
    /** What first gets at each sample: 1, 0 or -1. */
    private final NavigableMap<Long, Long> outcomes = new TreeMap<>();

    private LinearSum margin = LinearSum.of(0);
    /** What all the ends test beside the margin. */
    private @Nullable Expr isOver;

    /** Whether being stuck gives the same winner as the ends do, at every margin. */
    private boolean stuckAgrees = true;
    /** Whether, at some margin, play is over by having no move and not by an end. */
    private boolean fallsThrough;

    private MarginRule(GameDraft draft, List<Variable> totals) {
        this.draft = draft;
        this.totals = totals;
        system = draft.system;
    }

    /** Makes the game a scored one, and returns the margin's terms in the totals; or null. */
    static @Nullable LinearSum convert(GameDraft draft, List<Variable> totals) {
        MarginRule rule = new MarginRule(draft, totals);
        for (long mover : List.of(Values.FIRST, Values.SECOND)) {
            for (Expr terminal : draft.system.terminalExpressions()) {
                if (!rule.addSamples(forMover(terminal, mover))) {
                    return null;
                }
            }
        }
        return !rule.margin.isConstant() && rule.samples.stream().allMatch(rule::decide) ? rule.converted() : null;
    }

    private static Expr forMover(Expr expr, long mover) {
        return new Simplifier().rewrite(Substitution.apply(expr, Variable.MOVER, scalar(mover, Type.PLAYER)));
    }

    /** False if the totals are read in any way but by comparing the margin with a number. */
    private boolean addSamples(Expr expr) {
        Comparison test = onTotals(expr);
        if (test == null) {
            return totals.stream().noneMatch(expr::is)
                    && Traversal.children(expr).stream().allMatch(this::addSamples);
        }
        LinearSum difference = test.difference();
        margin = margin.isConstant() ? difference.part(atom -> true) : margin;
        long sign = signOf(difference);
        long threshold = Math.multiplyExact(-sign, difference.constant());
        samples.addAll(List.of(Math.decrementExact(threshold), threshold, Math.incrementExact(threshold)));
        return sign != 0 && Safety.isTotal(expr);
    }

    private @Nullable Comparison onTotals(Expr expr) {
        Comparison test = Comparison.ofScalars(expr);
        return test != null && test.left().type() == Type.INT && FreeVariables.readsAny(expr, totals) ? test : null;
    }

    /** 1 or -1 if the sum is the margin or its negation, plus a constant; otherwise 0. */
    private long signOf(LinearSum sum) {
        return sum.minus(margin).isConstant() ? 1 : sum.plus(margin).isConstant() ? -1 : 0;
    }

    /** The expression where the margin has this value. */
    private Expr at(Expr expr, long sample, long mover) {
        return new Simplifier().rewrite(replacing(forMover(expr, mover), each -> {
            Comparison test = onTotals(each);
            if (test == null) {
                return null;
            }
            long difference = Math.addExact(
                    Math.multiplyExact(signOf(test.difference()), sample),
                    test.difference().constant());
            return test.relation().holds(Long.signum(difference)) ? TRUE : FALSE;
        }));
    }

    /** Finds the winner at this margin. False if that depends on anything else, or if the margin alone ends play. */
    private boolean decide(long sample) {
        for (long mover : List.of(Values.FIRST, Values.SECOND)) {
            Expr winner = null;
            for (Rules.End end : system.ends()) {
                Expr condition = at(end.condition(), sample, mover);
                if (!isLiteral(condition, 0)) {
                    if (isLiteral(condition, 1) || (isOver != null && !TermKey.same(isOver, condition))) {
                        return false;
                    }
                    isOver = condition;
                    winner = winner == null ? at(end.result().value(), sample, mover) : winner;
                }
            }
            Expr stuck = at(system.stuck(), sample, mover);
            fallsThrough |= winner == null;
            winner = winner == null ? stuck : winner;
            stuckAgrees &= TermKey.same(winner, stuck);
            long outcome = isLiteral(winner, Values.FIRST) ? 1 : isLiteral(winner, Values.SECOND) ? -1 : 0;
            if (!(winner instanceof Expr.Literal) || outcomes.computeIfAbsent(sample, key -> outcome) != outcome) {
                return false;
            }
        }
        return true;
    }

    private @Nullable LinearSum converted() {
        List<Long> ascending = outcomes.values().stream().sorted().toList();
        long sign = ascending.equals(List.copyOf(outcomes.values()))
                ? 1
                : ascending.equals(List.copyOf(outcomes.descendingMap().values())) ? -1 : 0;
        if (sign == 0) {
            return null;
        }
        LinearSum weights = margin.times(sign).part(atom -> totals.stream().anyMatch(atom::is));
        Expr score = margin.times(sign).minus(weights).toExpr();
        Expr over = isOver == null ? FALSE : isOver;
        Expr stuck = checked(List.of(stuckAgrees ? over : assume(over)), score);
        // Where only some margins end the game, the others must find no move either. The test is in the head, since a
        // move's
        // checks would run after any opaque statements.
        List<Clause> isNotOver = List.of(new Clause.If(checked(List.of(assume(not(over))), TRUE)));
        draft.system = fallsThrough
                ? system.mapped(each -> each.withHead(joined(each.head(), isNotOver)))
                        .withResults(List.of(), stuck, true)
                : system.withResults(List.of(new Rules.End(over, new Rules.Result(score))), stuck, true);
        Expr reached =
                LinearSum.of(draft.margin.read()).plus(weights).times(sign).toExpr();
        Expr winner = null;
        for (Map.Entry<Long, Long> outcome : outcomes.descendingMap().entrySet()) {
            Expr player = scalar(
                    outcome.getValue() > 0 ? Values.FIRST : outcome.getValue() < 0 ? Values.SECOND : Values.NOBODY,
                    Type.PLAYER);
            winner = winner == null ? player : choose(atMost(reached, number(outcome.getKey())), player, winner);
        }
        draft.reading = winner;
        draft.mayBeSlower = true;
        return weights;
    }
}
