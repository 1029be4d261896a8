package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.FIRST_MOVES;
import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.component;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Substitution;
import whowins.passes.transitions.NormalForm;
import whowins.passes.transitions.Transition;
import whowins.passes.transitions.TransitionSystem;

/**
 * Scalar replacement: a tuple, or a short list whose length no move changes, becomes a variable for each element. It gains nothing
 * by itself, but lets the later passes see {@code points[me]} or {@code heaps[i]} as a plain variable.
 */
final class ShortLists {
    private ShortLists() {}

    static boolean takeApart(GameDraft draft, Variable list) {
        int length = list.type() instanceof Type.TupleOf tuple
                ? tuple.elements().size()
                : list.type() instanceof Type.ListOf ? draft.shortLength(list) : -1;
        if (length < 1
                || !draft.isTransparent(list)
                || draft.system.transitions().stream()
                        .anyMatch(each -> mayResize(each.after(list)) || isGrid(each.after(list)))) {
            return false;
        }
        if (list.type() instanceof Type.ListOf) {
            draft.require(equal(length(list.read()), number(length)));
        }
        List<Variable> elements = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            elements.add(draft.addState(list.name() + "[" + i + "]", component(list.read(), i)));
        }
        Expr whole = new Expr.Compose(elements.stream().map(Variable::read).toList(), list.type(), NOWHERE);
        TransitionSystem system =
                NormalForm.unrolled(byMover(draft.system, list).rewritten(new Substitution(Map.of(list, whole))));
        List<Transition> transitions = new ArrayList<>();
        for (Transition transition : system.transitions()) {
            List<Expr> values = writtenElements(transition.updates().getOrDefault(list, whole));
            if (values == null || values.size() != length) {
                return false;
            }
            Transition changed = transition;
            for (int i = 0; i < length; i++) {
                changed = changed.updating(elements.get(i), values.get(i));
            }
            transitions.add(changed);
        }
        draft.system = system.withTransitions(transitions);
        draft.removeState(list);
        return true;
    }

    /** A quick test, which spares most lists the attempt. */
    private static boolean mayResize(Expr value) {
        return value instanceof Expr.Slice
                || operandOf(value, Builtin.CONCAT) != null
                || !argumentsOf(value, Primitive.SPLICE).isEmpty();
    }

    /** The rows of a board gain nothing by being apart. */
    private static boolean isGrid(Expr value) {
        List<Expr> with = argumentsOf(value, Primitive.WITH);
        return !with.isEmpty()
                && with.get(1).type() == Type.INT
                && !(with.get(1) instanceof Expr.Literal)
                && !argumentsOf(with.get(2), Primitive.WITH).isEmpty();
    }

    /** With a transition for each player, where the mover decides what becomes of the list. */
    private static TransitionSystem byMover(TransitionSystem system, Variable list) {
        List<Transition> all = new ArrayList<>();
        for (Transition transition : system.transitions()) {
            if (!FreeVariables.reads(transition.after(list), Variable.MOVER)) {
                all.add(transition);
                continue;
            }
            for (Expr turn : List.of(FIRST_MOVES, not(FIRST_MOVES))) {
                all.add(transition.withHead(joined(List.of(new Clause.If(turn)), transition.head())));
            }
        }
        return system.withTransitions(all);
    }
}
