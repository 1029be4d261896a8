package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.Facts;
import whowins.passes.terms.ScopedRewriter;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;
import whowins.passes.transitions.TransitionSystem;

/**
 * A list that only grows and is only searched is a set, so its order is dropped. If every value that is sought is at most some
 * variable that never rises, or at least one that never falls, the elements beyond that variable are dropped too.
 */
final class UsedSets extends ScopedRewriter {
    /** The sought values {@code x} have {@code sign * x <= sign * variable}. */
    private record Bound(Variable variable, int sign) {
        Expr admits(Expr value, Expr limit) {
            return sign > 0 ? atMost(value, limit) : atMost(limit, value);
        }
    }

    private final Variable list;
    private final List<Bound> bounds = new ArrayList<>();
    private boolean isOnlySearched = true;

    private UsedSets(Variable list) {
        this.list = list;
    }

    static boolean trim(GameDraft draft, Variable list) {
        TransitionSystem system = draft.system;
        if (!ListSummaries.onlyGrows(draft, list)) {
            return false;
        }
        UsedSets uses = new UsedSets(list);
        uses.addMonotoneVariables(draft);
        // Rewriting changes nothing here: it visits each search under the facts that hold at it.
        system.mapped(each -> each.withoutUpdate(list).checking(appended(each.after(list), list)))
                .rewrittenInScope(uses);
        if (!uses.isOnlySearched || (uses.bounds.isEmpty() && list.type() instanceof Type.BagOf)) {
            return false;
        }
        Type type = new Type.BagOf(list.type().at(0));
        Variable set = draft.addState(list.name(), uses.trimmed(list.read(), type, Variable::read));
        draft.system = draft.system
                .rewritten(new Substitution(Map.of(list, set.read())))
                .mapped(each -> {
                    Expr grown = appended(each.updates().getOrDefault(list, set.read()), set).stream()
                            .reduce(set.read(), Terms::concat);
                    boolean movesBound =
                            uses.bounds.stream().map(Bound::variable).anyMatch(each.updates()::containsKey);
                    boolean mayTrim = movesBound || (!uses.bounds.isEmpty() && !grown.is(set));
                    return each.updating(set, mayTrim ? uses.trimmed(grown, type, each::after) : grown);
                });
        draft.removeState(list);
        draft.note(Transformation.USED_SETS);
        return true;
    }

    private static List<Expr> appended(Expr value, Variable list) {
        return Objects.requireNonNull(Idioms.appended(value, list));
    }

    /** As bounds, until a search is met that may pass them. */
    private void addMonotoneVariables(GameDraft draft) {
        for (Variable variable : draft.system.state()) {
            if (list.type().at(0) == Type.INT && variable.type() == Type.INT && draft.isTransparent(variable)) {
                bounds.addAll(List.of(new Bound(variable, 1), new Bound(variable, -1)));
            }
        }
        for (Transition each : draft.system.transitions()) {
            Facts inside = draft.system.factsInPlay().within(each.head());
            bounds.removeIf(bound -> !inside.proves(bound.admits(each.after(bound.variable), bound.variable.read())));
        }
    }

    private Expr trimmed(Expr elements, Type type, Function<Variable, Expr> limits) {
        Variable each = local("element", type.at(0));
        Expr matters = TRUE;
        for (Bound bound : bounds) {
            matters = and(matters, bound.admits(each.read(), limits.apply(bound.variable)));
        }
        return library(Builtin.BAG, type, collect(each.read(), loop(each, elements), new Clause.If(matters)));
    }

    @Override
    public Expr rewrite(Expr expr) {
        Comparison test = Comparison.of(expr);
        if (test != null && test.relation().isMembership() && test.right().is(list)) {
            bounds.removeIf(bound -> !facts.proves(bound.admits(test.left(), bound.variable.read())));
            rewrite(test.left());
            return expr;
        }
        isOnlySearched &= !expr.is(list);
        return expr.accept(this);
    }
}
