package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.FALSE;
import static whowins.passes.terms.Terms.FIRST_MOVES;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.plus;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Substitution;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;
import whowins.passes.transitions.TransitionSystem;

/**
 * Takes out of the position the ints that moves only add to and that only the result reads. What a move adds becomes its gain, and
 * the totals so far are added to the value. A game that is won by comparing them becomes one for the margin: see {@link
 * MarginRule}.
 */
final class RunningTotals {
    private RunningTotals() {}

    /** The sets of totals that the result might weigh. Others, such as a count of rounds that an end reads, stay in the position. */
    static List<List<Variable>> candidates(GameDraft draft) {
        if (draft.isSum()
                || draft.shape.isCautious()
                || draft.writtenKind.chance()
                || draft.writtenKind.hasOrdinalScores()) {
            return List.of();
        }
        TransitionSystem system = draft.system;
        List<Variable> totals =
                system.state().stream().filter(each -> isTotal(draft, each)).toList();
        Set<List<Variable>> sets = new LinkedHashSet<>();
        if (system.scored()) {
            sets.add(totals.stream()
                    .filter(each -> LinearSum.of(firstScore(system)).coefficient(each) != 0
                            && system.ends().stream().noneMatch(end -> FreeVariables.reads(end.condition(), each)))
                    .toList());
        } else {
            system.terminalExpressions()
                    .forEach(terminal -> Traversal.each(terminal, expr -> {
                        if (expr instanceof Expr.Compare) {
                            sets.add(totals.stream()
                                    .filter(each -> FreeVariables.reads(expr, each))
                                    .toList());
                        }
                    }));
        }
        return sets.stream().filter(set -> !set.isEmpty()).toList();
    }

    static boolean separate(GameDraft draft, List<Variable> totals) {
        LinearSum weights = draft.system.scored() ? fromScores(draft, totals) : MarginRule.convert(draft, totals);
        if (weights == null || weights.isConstant()) {
            return false;
        }
        draft.system = draft.system.mapped(transition -> {
            Expr forFirst = LinearSum.of(new Substitution(transition.updates()).rewrite(weights.toExpr()))
                    .minus(weights)
                    .toExpr();
            Transition gaining = isLiteral(forFirst, 0)
                    ? transition
                    : transition.withGain(
                            plus(transition.gain(), choose(FIRST_MOVES, forFirst, minus(ZERO, forFirst))));
            return gaining.checking(totals.stream()
                    .flatMap(each -> Safety.obligations(transition.after(each)).stream())
                    .toList());
        });
        totals.forEach(draft::removeState);
        draft.note(Transformation.RUNNING_TOTALS);
        return true;
    }

    /** Whether moves only add to the variable, and nothing else in them reads it. */
    private static boolean isTotal(GameDraft draft, Variable total) {
        if (total.type() != Type.INT) {
            return false;
        }
        for (Transition transition : draft.system.transitions()) {
            LinearSum after = LinearSum.of(transition.after(total));
            if (after.coefficient(total) != 1
                    || after.without(total) == null
                    || transition.withoutUpdate(total).expressions().stream()
                            .anyMatch(expr -> FreeVariables.reads(expr, total))) {
                return false;
            }
        }
        return draft.isTransparent(total);
    }

    private static Expr firstScore(TransitionSystem system) {
        return system.ends().isEmpty()
                ? system.stuck()
                : system.ends().get(0).result().value();
    }

    /** Every score must count the totals alike. Where that of {@code stuck} does not, play is assumed never to be stuck. */
    private static @Nullable LinearSum fromScores(GameDraft draft, List<Variable> totals) {
        TransitionSystem system = draft.system;
        Function<Expr, LinearSum> weigh =
                score -> LinearSum.of(score).part(atom -> totals.stream().anyMatch(atom::is));
        LinearSum weights = weigh.apply(firstScore(system));
        List<Rules.End> ends = new ArrayList<>();
        for (Rules.End end : system.ends()) {
            if (!weigh.apply(end.result().value()).minus(weights).isZero()
                    || end.result().value().type() != Type.INT) {
                return null;
            }
            ends.add(new Rules.End(
                    end.condition(),
                    new Rules.Result(
                            LinearSum.of(end.result().value()).minus(weights).toExpr())));
        }
        Expr stuck = weigh.apply(system.stuck()).minus(weights).isZero()
                ? LinearSum.of(system.stuck()).minus(weights).toExpr()
                : checked(List.of(assume(FALSE)), ZERO);
        draft.system = system.withResults(ends, stuck, true);
        draft.reading = plus(draft.margin.read(), weights.toExpr());
        return weights;
    }
}
