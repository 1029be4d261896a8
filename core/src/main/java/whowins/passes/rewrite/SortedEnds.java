package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.replacing;
import static whowins.passes.terms.Terms.slice;
import static whowins.passes.terms.Terms.withChildren;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.NormalForm;
import whowins.passes.transitions.Transition;
import whowins.passes.transitions.TransitionSystem;

/** A bag from which moves only take the least or the greatest element is a sorted list that is cut at its ends. */
record SortedEnds(Variable bag, Variable list) {
    /** Puts that list in the bag's place; null if some move does anything else to the bag. */
    static @Nullable Variable asList(GameDraft draft, Variable bag) {
        if (!bag.type().isFlat()
                || !draft.system.transitions().stream()
                        .allMatch(each ->
                                each.after(bag).is(bag) || operandOf(each.after(bag), Builtin.REMOVE) != null)) {
            return null;
        }
        SortedEnds ends = new SortedEnds(
                bag,
                draft.addState(
                        bag.name(),
                        library(Builtin.SORTED, new Type.ListOf(bag.type().at(0)), bag.read())));
        // An extreme is cheap as an element, so the names that were given to one are then substituted.
        TransitionSystem system = NormalForm.unrolled(draft.system.replacing(ends::asElement));
        List<Transition> transitions = new ArrayList<>();
        for (Transition transition : system.transitions()) {
            Expr after = ends.sorted(transition.after(bag));
            if (after == null) {
                return null;
            }
            transitions.add(transition.updating(ends.list, after).checking(ends.obligations(transition.after(bag))));
        }
        draft.system = system.withTransitions(transitions);
        draft.removeState(bag);
        draft.system = NormalForm.of(draft.system.replacing(ends::read));
        return ends.list;
    }

    private @Nullable Expr asElement(Expr expr) {
        boolean isLeast = operandOf(expr, Builtin.MIN) != null;
        boolean isEnd = isLeast || operandOf(expr, Builtin.MAX) != null || operandOf(expr, Builtin.LAST) != null;
        if (!isEnd || !Traversal.children(expr).get(0).is(bag)) {
            return null;
        }
        return at(bag.read(), isLeast ? ZERO : plus(length(bag.read()), -1));
    }

    /** The bag, or the bag without one of its ends, as a list; null for any other expression. */
    private @Nullable Expr sorted(Expr expr) {
        List<Expr> removal = argumentsOf(expr, Builtin.REMOVE);
        List<Expr> removed = removal.isEmpty() || !removal.get(0).is(bag) ? null : writtenElements(removal.get(1));
        if (removed == null
                || removed.size() != 1
                || !(removed.get(0) instanceof Expr.Index end && end.target().is(bag))) {
            return expr.is(bag) ? list.read() : null;
        }
        Expr whole = list.read();
        if (isLiteral(end.index(), 0)) {
            return new Expr.Slice(whole, ONE, null, whole.type(), NOWHERE);
        }
        return TermKey.same(end.index(), plus(length(bag.read()), -1))
                ? slice(whole, ZERO, plus(length(whole), -2))
                : null;
    }

    /** A slice of an empty list does not fail, as the removal does. */
    private List<Expr> obligations(Expr version) {
        return version.is(bag) ? List.of() : List.of(assume(less(ZERO, length(list.read()))));
    }

    /** Where the kind of collection makes no difference, the list is read as it is. */
    private @Nullable Expr read(Expr expr) {
        Expr whole = sorted(expr);
        if (whole != null) {
            return checked(obligations(expr), library(Builtin.BAG, bag.type(), whole));
        }
        List<Expr> children = Traversal.children(expr);
        boolean takesEither = expr instanceof Expr.Index
                || expr instanceof Expr.Slice
                || expr instanceof Expr.Comprehension
                || (expr instanceof Expr.Library call && call.builtin().isFunction());
        Expr first = takesEither ? sorted(children.get(0)) : null;
        if (first == null) {
            return null;
        }
        List<Expr> rest = children.stream()
                .skip(1)
                .map(child -> replacing(child, this::read))
                .toList();
        return checked(obligations(children.get(0)), withChildren(expr, joined(List.of(first), rest)));
    }
}
