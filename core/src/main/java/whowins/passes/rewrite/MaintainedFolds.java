package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.replacing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Variable;
import whowins.passes.lookups.Fold;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Safety;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.Transition;
import whowins.passes.transitions.TransitionSystem;

/**
 * Finite differencing: each sum or count over a list of the position becomes a variable, which a move adjusts for the elements
 * that it adds or assigns.
 */
final class MaintainedFolds {
    private record Kept(Fold fold, Variable value) {}

    private final GameDraft draft;
    private final Variable list;
    private final boolean keepsLength;
    private final Map<Object, Kept> kept = new LinkedHashMap<>();

    private MaintainedFolds(GameDraft draft, Variable list, boolean keepsLength) {
        this.draft = draft;
        this.list = list;
        this.keepsLength = keepsLength;
    }

    /** False if some update of the list is of another form.
     *
     * @param keepsLength whether the length is such a sum too
     */
    static boolean introduce(GameDraft draft, Variable list, boolean keepsLength) {
        MaintainedFolds folds = new MaintainedFolds(draft, list, keepsLength);
        TransitionSystem replaced = draft.system.replacing(folds::replacement);
        draft.system = replaced.withState(draft.system.state(), draft.isSum());
        List<Transition> transitions = new ArrayList<>();
        for (Transition transition : draft.system.transitions()) {
            Transition changed = transition;
            for (Kept each : folds.kept.values()) {
                Expr after = folds.valueOf(each, transition.after(list));
                if (after == null) {
                    return false;
                }
                changed = changed.updating(each.value, after);
            }
            transitions.add(changed);
        }
        draft.system = draft.system.withTransitions(transitions);
        return true;
    }

    private @Nullable Expr replacement(Expr expr) {
        Fold fold = Fold.of(expr);
        if (fold == null
                || !fold.isInvertible()
                || (!keepsLength && isLiteral(fold.term(), 1))
                || !isVersion(fold.source())
                || !draft.isStable(fold.term(), fold.element().variables())) {
            return null;
        }
        Expr initial = fold.applied(list.read());
        Kept each = kept.computeIfAbsent(
                TermKey.of(initial), key -> new Kept(fold, draft.addState("a total of " + list.name(), initial)));
        Expr value = valueOf(each, fold.source());
        return value == null
                ? null
                : checked(Safety.obligations(fold.source()), fold.finish().apply(replacing(value, this::replacement)));
    }

    /** Whether it is the list, perhaps with elements added or assigned. */
    private boolean isVersion(Expr expr) {
        List<Expr> with = argumentsOf(expr, Primitive.WITH);
        return expr.is(list)
                || (!with.isEmpty() && isVersion(with.get(0)))
                || argumentsOf(expr, Builtin.CONCAT).stream().anyMatch(this::isVersion);
    }

    private @Nullable Expr valueOf(Kept each, Expr version) {
        List<Expr> with = argumentsOf(version, Primitive.WITH);
        List<Expr> halves = argumentsOf(version, Builtin.CONCAT);
        Fold fold = each.fold;
        if (version.is(list)) {
            return each.value.read();
        } else if (!isVersion(version)) {
            return FreeVariables.reads(version, list) && !(version instanceof Expr.Compose)
                    ? null
                    : fold.applied(version);
        }
        Expr first = valueOf(each, (with.isEmpty() ? halves : with).get(0));
        Expr second = with.isEmpty() ? valueOf(each, halves.get(1)) : fold.termOf(with.get(2));
        if (first == null || second == null) {
            return null;
        }
        return fold.adding(
                with.isEmpty() ? first : fold.removing(first, fold.termOf(at(with.get(0), with.get(1)))), second);
    }
}
