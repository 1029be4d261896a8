package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.scalar;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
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
        if (!(list.type() instanceof Type.Sequence)
                || !draft.system.transitions().stream().allMatch(each -> added(each.after(list), list) != null)
                || !draft.isTransparent(list)
                || !RecursiveFolds.introduce(draft, list)
                || !keepLast(draft, list)
                || !MaintainedFolds.introduce(draft, list, true)) {
            return false;
        }
        draft.system =
                draft.system.mapped(transition -> transition.checking(Safety.obligations(transition.after(list))));
        draft.removeState(list);
        draft.note(Transformation.LIST_SUMMARIES);
        return !draft.system.reads(list);
    }

    /** The lists that are appended, if the value is the list and then those. */
    static @Nullable List<Expr> added(Expr value, Variable list) {
        List<Expr> halves = argumentsOf(value, Builtin.CONCAT);
        if (halves.isEmpty()) {
            return value.is(list) ? List.of() : null;
        }
        List<Expr> front = added(halves.get(0), list);
        return front == null ? null : joined(front, List.of(halves.get(1)));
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
                    for (Expr more : Objects.requireNonNull(added(transition.after(list), list))) {
                        value = choose(less(ZERO, length(more)), library(Builtin.LAST, last.type(), more), value);
                    }
                    return transition.updating(kept, value);
                });
        return true;
    }
}
