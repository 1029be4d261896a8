package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.FALSE;
import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.asInt;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.concat;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.greatest;
import static whowins.passes.terms.Terms.intrinsic;
import static whowins.passes.terms.Terms.isEmptyList;
import static whowins.passes.terms.Terms.isIndex;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.least;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.range;
import static whowins.passes.terms.Terms.scalar;
import static whowins.passes.terms.Terms.slice;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Safety;
import whowins.passes.terms.ScopedRewriter;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.NormalForm;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;
import whowins.passes.transitions.TransitionSystem;

/**
 * A list that moves only cut at its ends becomes two indices into the root's list. If moves also replace its first element, that is
 * a third variable. Any position whose list is a slice of the root's has an image, so all of those share a table.
 */
final class Windows extends ScopedRewriter {
    /** The name of the variable that holds a replaced first element. */
    static final String FRONT = "first element";

    /**
     * The elements of the base from {@code low} and before {@code high}, if the checks pass.
     *
     * @param front in place of the first of them
     */
    private record View(Expr low, Expr high, @Nullable Expr front, List<Expr> checks) {
        Expr size() {
            return minus(high, low);
        }
    }

    private final Variable list;
    private final Expr base;
    private final View whole;

    private Windows(Variable list, Expr base, View whole) {
        this.list = list;
        this.base = base;
        this.whole = whole;
    }

    static boolean replace(GameDraft draft, Variable list) {
        if (!(list.type() instanceof Type.ListOf) || draft.size(list) <= CaseShape.FEW || !draft.isTransparent(list)) {
            return false;
        }
        List<Expr> updates = draft.system.transitions().stream()
                .map(each -> each.after(list))
                .toList();
        if (updates.stream().noneMatch(value -> Traversal.any(value, Windows::isCut))) {
            return false;
        }
        boolean hasFront = updates.stream().anyMatch(Windows::replacesFront);
        if (hasFront && !list.type().isFlat()) {
            return false;
        }
        Expr now = list.read();
        Expr base = draft.table(now);
        boolean keepsEnd = updates.stream().noneMatch(value -> value instanceof Expr.Slice slice && slice.to() != null);
        Expr kept = hasFront ? slice(now, ONE, plus(length(now), -1)) : now;
        Variable found = draft.addState(
                "end of " + list.name(),
                plus(intrinsic(Primitive.FIND, Type.INT, base, kept, keepsEnd ? TRUE : FALSE), length(kept)));
        Variable start = draft.addState("start of " + list.name(), minus(found.read(), length(now)));
        draft.require(atMost(ZERO, start.read()));
        Variable front = hasFront
                ? draft.addState(
                        FRONT,
                        choose(
                                less(ZERO, length(now)),
                                at(now, ZERO),
                                scalar(0, list.type().at(0))))
                : null;
        Windows windows = new Windows(
                list, base, new View(start.read(), found.read(), front == null ? null : front.read(), List.of()));
        TransitionSystem system = NormalForm.unrolled(draft.system)
                .withInvariant(and(
                        atMost(ZERO, start.read()),
                        and(atMost(start.read(), found.read()), atMost(found.read(), length(base)))));
        draft.system = system.mapped(each -> each.withoutUpdate(list)).rewrittenInScope(windows);
        List<Transition> transitions = new ArrayList<>();
        for (Transition transition : draft.system.transitions()) {
            windows.facts = draft.system.factsInPlay().within(transition.head()).after(transition.checks());
            View view =
                    windows.view(system.transitions().get(transitions.size()).after(list));
            if (view == null || (front == null && view.front != null)) {
                return false;
            }
            Transition moved =
                    transition.checking(view.checks).updating(start, view.low).updating(found, view.high);
            transitions.add(
                    front == null
                            ? moved
                            : moved.updating(front, view.front != null ? view.front : windows.firstOrZero(view)));
        }
        draft.system = draft.system.withTransitions(transitions);
        draft.removeState(list);
        draft.note(Transformation.WINDOWS);
        return true;
    }

    private static boolean isCut(Expr expr) {
        return expr instanceof Expr.Slice
                || !argumentsOf(expr, Primitive.SPLICE).isEmpty();
    }

    private static boolean replacesFront(Expr value) {
        List<Expr> splice = argumentsOf(value, Primitive.SPLICE);
        return operandOf(value, Builtin.CONCAT) != null
                || !argumentsOf(value, Primitive.WITH).isEmpty()
                || (!splice.isEmpty() && !isEmptyList(splice.get(3)))
                || (!(value instanceof Expr.Library)
                        && Traversal.children(value).stream()
                                .anyMatch(each -> each.type().equals(value.type()) && replacesFront(each)));
    }

    @Override
    public Expr rewrite(Expr expr) {
        List<Expr> children = Traversal.children(expr);
        View own = expr.type().equals(list.type()) ? view(expr) : null;
        View view = own != null || !(expr instanceof Expr.Index || expr instanceof Expr.Library)
                ? own
                : view(children.get(0));
        Expr read = view == null ? null : own != null ? elements(view) : read(expr, view);
        return view == null || read == null
                ? expr.accept(this)
                : checked(joined(view.checks, view.front == null ? List.of() : Safety.obligations(view.front)), read);
    }

    /** An operation on a view that need not make its list; or null. */
    private @Nullable Expr read(Expr expr, View view) {
        if (expr instanceof Expr.Index index) {
            return element(view, asInt(rewrite(index.index())));
        }
        if (!(expr instanceof Expr.Library call)) {
            return null;
        }
        return switch (call.builtin()) {
            case LEN -> view.size();
            case INDICES -> range(ZERO, plus(view.size(), -1));
            case LAST -> element(view, plus(view.size(), -1));
            case SUM ->
                view.front == null
                        ? null
                        : choose(
                                less(ZERO, view.size()),
                                plus(view.front, library(Builtin.SUM, Type.INT, rest(view))),
                                ZERO);
            default -> null;
        };
    }

    private Expr element(View view, Expr index) {
        Expr inBase = at(base, plus(view.low, index));
        return checked(
                List.of(assume(isIndex(index, view.size()))),
                view.front == null ? inBase : choose(equal(index, ZERO), view.front, inBase));
    }

    private Expr firstOrZero(View view) {
        return choose(
                less(ZERO, view.size()),
                at(base, view.low),
                scalar(0, list.type().at(0)));
    }

    private Expr rest(View view) {
        return slice(base, plus(view.low, 1), plus(view.high, -1));
    }

    private Expr elements(View view) {
        Expr plain = slice(base, view.low, plus(view.high, -1));
        return view.front == null
                ? plain
                : choose(
                        less(ZERO, view.size()),
                        concat(listOf(view.front.type(), List.of(view.front)), rest(view)),
                        plain);
    }

    /** Null unless the list is the window, cut at its ends. */
    private @Nullable View view(Expr expr) {
        if (expr.is(list)) {
            return whole;
        }
        List<Expr> children = Traversal.children(expr);
        List<Expr> halves = argumentsOf(expr, Builtin.CONCAT);
        boolean isEdit = isCut(expr) || !argumentsOf(expr, Primitive.WITH).isEmpty();
        View inner = !halves.isEmpty() ? view(halves.get(1)) : isEdit ? view(children.get(0)) : null;
        if (inner == null) {
            return expr instanceof Expr.Conditional choice ? either(choice) : null;
        } else if (!halves.isEmpty()) {
            return prepended(halves.get(0), inner);
        } else if (expr instanceof Expr.Slice slice) {
            return cut(
                    inner,
                    slice.from() == null ? ZERO : rewrite(slice.from()),
                    slice.to() == null ? inner.size() : plus(rewrite(slice.to()), 1));
        }
        Expr from = rewrite(children.get(1));
        if (!isCut(expr)) {
            List<Expr> checks = joined(
                    inner.checks,
                    joined(
                            List.of(from, assume(less(ZERO, inner.size()))),
                            inner.front == null ? List.of() : List.of(inner.front)));
            return facts.proves(equal(from, ZERO))
                    ? new View(inner.low, inner.high, rewrite(children.get(2)), checks)
                    : null;
        }
        Expr after = plus(rewrite(children.get(2)), 1);
        View checked = new View(
                inner.low,
                inner.high,
                inner.front,
                joined(
                        inner.checks,
                        List.of(assume(and(
                                atMost(ZERO, from), and(atMost(from, inner.size()), atMost(after, inner.size())))))));
        if (facts.proves(equal(from, ZERO))) {
            return prepended(children.get(3), cut(checked, greatest(ZERO, after), inner.size()));
        }
        return isEmptyList(children.get(3)) && facts.proves(equal(after, inner.size()))
                ? cut(checked, ZERO, from)
                : null;
    }

    /** An empty slice that lies outside the list is legal in the rules, and fails here unless one of its ends is the list's own. */
    private View cut(View view, Expr from, Expr before) {
        boolean toEnd = TermKey.same(before, view.size());
        Expr first = toEnd ? least(from, before) : from;
        Expr end = toEnd ? before : greatest(from, before);
        Expr front = view.front == null || facts.proves(less(ZERO, from))
                ? null
                : choose(
                        equal(first, ZERO),
                        view.front,
                        choose(less(first, end), at(base, plus(view.low, first)), scalar(0, view.front.type())));
        List<Expr> checks = joined(view.checks, view.front == null ? List.of() : Safety.obligations(view.front));
        return new View(
                plus(view.low, first),
                plus(view.low, end),
                front,
                joined(checks, List.of(assume(and(atMost(ZERO, first), atMost(end, view.size()))))));
    }

    private @Nullable View prepended(Expr added, View view) {
        List<Expr> elements = writtenElements(added);
        if (elements == null || elements.isEmpty()) {
            return elements == null ? null : view;
        }
        boolean hasRoom = elements.size() == 1 && view.front == null && facts.proves(less(ZERO, view.low));
        return hasRoom ? new View(plus(view.low, -1), view.high, rewrite(elements.get(0)), view.checks) : null;
    }

    private @Nullable View either(Expr.Conditional choice) {
        View then = view(choice.then());
        View otherwise = view(choice.otherwise());
        if (then == null || otherwise == null || then.front != null || otherwise.front != null) {
            return null;
        }
        Expr condition = rewrite(choice.condition());
        Expr check = choose(condition, checked(then.checks, TRUE), checked(otherwise.checks, TRUE));
        return new View(
                choose(condition, then.low, otherwise.low),
                choose(condition, then.high, otherwise.high),
                null,
                List.of(check));
    }
}
