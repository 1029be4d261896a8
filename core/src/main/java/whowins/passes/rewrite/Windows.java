package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.FALSE;
import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.intrinsic;
import static whowins.passes.terms.Terms.isEmptyList;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.scalar;
import static whowins.passes.terms.Terms.slice;

import java.util.ArrayList;
import java.util.List;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Facts;
import whowins.passes.transitions.NormalForm;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;
import whowins.passes.transitions.TransitionSystem;

/**
 * A list that moves only cut at its ends becomes two indices into the root's list. If moves also replace its first element, that is
 * a third variable. Any position whose list is a slice of the root's has an image, so all of those share a table.
 */
final class Windows {
    /** The name of the variable that holds a replaced first element. */
    static final String FRONT = "first element";

    private Windows() {}

    static boolean replace(GameDraft draft, Variable list) {
        if (!(list.type() instanceof Type.Sequence)
                || draft.size(list) <= CaseShape.FEW
                || !draft.isTransparent(list)) {
            return false;
        }
        Variable ordered = list.type() instanceof Type.BagOf ? SortedEnds.asList(draft, list) : list;
        return ordered != null && cut(draft, ordered);
    }

    private static boolean cut(GameDraft draft, Variable list) {
        List<Expr> updates = draft.system.transitions().stream()
                .map(each -> each.after(list))
                .toList();
        if (updates.stream().noneMatch(value -> Traversal.any(value, WindowReads::isCut))) {
            return false;
        }
        boolean hasFront = updates.stream().anyMatch(Windows::replacesFront);
        if (hasFront && !list.type().isFlat()) {
            return false;
        }
        Expr now = list.read();
        Expr base = draft.table(now);
        // Where the list occurs twice in the base, this picks the place that play leads to, and leaves room for a
        // front.
        boolean prefersEnd = hasFront
                || updates.stream().noneMatch(value -> value instanceof Expr.Slice slice && slice.to() != null);
        Expr kept = hasFront ? slice(now, ONE, plus(length(now), -1)) : now;
        Variable end = draft.addState(
                "end of " + list.name(),
                plus(intrinsic(Primitive.FIND, Type.INT, base, kept, prefersEnd ? TRUE : FALSE), length(kept)));
        Variable start = draft.addState("start of " + list.name(), minus(end.read(), length(now)));
        draft.require(atMost(ZERO, start.read()));
        Variable front = hasFront
                ? draft.addState(
                        FRONT,
                        choose(
                                less(ZERO, length(now)),
                                at(now, ZERO),
                                scalar(0, list.type().at(0))))
                : null;
        WindowReads reads = new WindowReads(
                list, new Window(base, start.read(), end.read(), front == null ? null : front.read(), List.of()));
        TransitionSystem system = NormalForm.unrolled(draft.system)
                .withInvariant(and(
                        atMost(ZERO, start.read()),
                        and(atMost(start.read(), end.read()), atMost(end.read(), length(base)))));
        draft.system = system.mapped(each -> each.withoutUpdate(list)).rewrittenInScope(reads);
        List<Transition> transitions = new ArrayList<>();
        for (Transition transition : draft.system.transitions()) {
            Facts facts = draft.system.factsInPlay().within(transition.head()).after(transition.checks());
            Window after =
                    reads.window(system.transitions().get(transitions.size()).after(list), facts);
            if (after == null || (front == null && after.front() != null)) {
                return false;
            }
            Transition moved = transition
                    .checking(after.checks())
                    .updating(start, after.low())
                    .updating(end, after.high());
            transitions.add(front == null ? moved : moved.updating(front, after.firstOrZero()));
        }
        draft.system = draft.system.withTransitions(transitions);
        draft.removeState(list);
        draft.note(Transformation.WINDOWS);
        return true;
    }

    /** A guess from the form of an update, which {@link WindowReads} then has to bear out. */
    private static boolean replacesFront(Expr value) {
        List<Expr> splice = argumentsOf(value, Primitive.SPLICE);
        return operandOf(value, Builtin.CONCAT) != null
                || !argumentsOf(value, Primitive.WITH).isEmpty()
                || (!splice.isEmpty() && !isEmptyList(splice.get(3)))
                || (!(value instanceof Expr.Library)
                        && Traversal.children(value).stream()
                                .anyMatch(each -> each.type().equals(value.type()) && replacesFront(each)));
    }
}
