package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.intrinsic;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.range;
import static whowins.passes.terms.Terms.replacing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;

/**
 * A long list of which moves assign single elements becomes its number in a store of persistent lists. A move then costs O(log
 * length), and so does reading an element; sums and counts over the list are {@linkplain MaintainedFolds maintained}.
 */
record PersistentLists(Variable list, Variable number, Expr store) {
    static boolean replace(GameDraft draft, Variable list) {
        if (draft.size(list) <= CaseShape.MANY
                || !isListOfScalars(list.type())
                || !draft.isTransparent(list)
                || !MaintainedFolds.introduce(draft, list, false)) {
            return false;
        }
        // A loop over the whole list in every position costs as much as copying it did.
        Predicate<Expr> scans = expr -> expr instanceof Expr.Comprehension each
                && asRange(each.clauses().get(0).operand()) != null
                && FreeVariables.reads(each, list);
        if (draft.system.expressions().stream().anyMatch(expr -> Traversal.any(expr, scans))) {
            return false;
        }
        Expr store = draft.table(intrinsic(Primitive.STORE, Primitive.HANDLE));
        PersistentLists pass = new PersistentLists(
                list, draft.addState(list.name(), intrinsic(Primitive.INTERN, Type.INT, store, list.read())), store);
        List<Transition> transitions = new ArrayList<>();
        for (Transition transition : draft.system.transitions()) {
            Expr after = pass.numberOf(transition.after(list));
            if (after == null) {
                return false;
            }
            transitions.add(transition.updating(pass.number, after));
        }
        draft.system = draft.system.withTransitions(transitions);
        draft.removeState(list);
        draft.system = draft.system.replacing(pass::read);
        draft.note(Transformation.PERSISTENT_LISTS);
        return true;
    }

    private static boolean isListOfScalars(Type type) {
        return type instanceof Type.ListOf list && (list.isFlat() || isListOfScalars(list.element()));
    }

    /** An element or a length, from the store; null for any other expression. */
    private @Nullable Expr read(Expr expr) {
        List<Expr> children = Traversal.children(expr);
        Expr stored = expr instanceof Expr.Index || expr instanceof Expr.Library ? numberOf(children.get(0)) : null;
        if (stored == null) {
            return null;
        }
        Expr size = intrinsic(Primitive.SIZE, Type.INT, store, stored);
        Expr index = expr instanceof Expr.Index
                ? children.get(1)
                : operandOf(expr, Builtin.LAST) != null ? plus(size, -1) : null;
        Expr read = null;
        if (index != null && expr.type().isScalar()) {
            read = intrinsic(Primitive.GET, expr.type(), store, stored, index);
        } else if (operandOf(expr, Builtin.LEN) != null) {
            read = size;
        } else if (operandOf(expr, Builtin.INDICES) != null) {
            read = range(ZERO, plus(size, -1));
        }
        return read == null ? null : replacing(read, this::read);
    }

    /** Of the list or a row of it, perhaps with elements assigned; null for any other list. */
    private @Nullable Expr numberOf(Expr expr) {
        List<Expr> children = Traversal.children(expr);
        if (expr instanceof Expr.Conditional choice) {
            Expr then = numberOf(choice.then());
            Expr otherwise = numberOf(choice.otherwise());
            return then == null || otherwise == null ? null : choose(choice.condition(), then, otherwise);
        }
        Expr outer =
                expr instanceof Expr.Index || !argumentsOf(expr, Primitive.WITH).isEmpty()
                        ? numberOf(children.get(0))
                        : null;
        if (outer == null) {
            return expr.is(list) ? number.read() : null;
        } else if (expr instanceof Expr.Index) {
            return intrinsic(Primitive.GET, Type.INT, store, outer, children.get(1));
        }
        Expr element = expr.type().isFlat() ? children.get(2) : numberOf(children.get(2));
        return element == null ? null : intrinsic(Primitive.PUT, Type.INT, store, outer, children.get(1), element);
    }
}
