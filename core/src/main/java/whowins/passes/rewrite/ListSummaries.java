package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.scalar;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Safety;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.Transformation;

/** Replaces a list that only grows by what play reads of it: its length, its sums and counts, its last element, and its {@link RecursiveFolds}. */
final class ListSummaries {
    private ListSummaries() {}

    static boolean summarise(GameDraft draft, Variable list) {
        if (!onlyGrows(draft, list) || !maintain(draft, list)) {
            return false;
        }
        draft.system =
                draft.system.mapped(transition -> transition.checking(Safety.obligations(transition.after(list))));
        draft.removeState(list);
        draft.note(Transformation.LIST_SUMMARIES);
        return true;
    }

    /** Whether it is a list or a bag that moves only append to, in plain sight. */
    static boolean onlyGrows(GameDraft draft, Variable list) {
        return list.type() instanceof Type.Sequence
                && draft.system.transitions().stream().allMatch(each -> Idioms.appended(each.after(list), list) != null)
                && draft.isTransparent(list);
    }

    /** Gives each summary of a list that only grows a variable, which play reads instead. False if one cannot be kept up. */
    static boolean maintain(GameDraft draft, Variable list) {
        return RecursiveFolds.introduce(draft, list)
                && keepLast(draft, list)
                && MaintainedFolds.introduce(draft, list, true);
    }

    private static boolean keepLast(GameDraft draft, Variable list) {
        Expr last = library(Builtin.LAST, list.type().at(0), list.read());
        Set<Object> spellings = Set.of(TermKey.of(last), TermKey.of(at(list.read(), plus(length(list.read()), -1))));
        Predicate<Expr> isLast = expr -> expr.type().equals(last.type()) && spellings.contains(TermKey.of(expr));
        if (draft.system.expressions().stream().noneMatch(expr -> Traversal.any(expr, isLast))) {
            return true;
        } else if (!(list.type() instanceof Type.ListOf) || !list.type().isFlat()) {
            return false;
        }
        Expr hasAny = less(ZERO, length(list.read()));
        Variable kept = draft.addState("the last of " + list.name(), choose(hasAny, last, scalar(0, last.type())));
        draft.system = draft.system
                .replacing(expr -> isLast.test(expr) ? checked(List.of(assume(hasAny)), kept.read()) : null)
                .mapped(transition -> {
                    Expr value = kept.read();
                    for (Expr more : Objects.requireNonNull(Idioms.appended(transition.after(list), list))) {
                        value = choose(less(ZERO, length(more)), library(Builtin.LAST, last.type(), more), value);
                    }
                    return transition.updating(kept, value);
                });
        return true;
    }
}
