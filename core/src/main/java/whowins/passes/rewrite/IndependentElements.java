package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.forAll;
import static whowins.passes.terms.Terms.indices;
import static whowins.passes.terms.Terms.isIndex;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TermKey;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.NormalForm;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;
import whowins.passes.transitions.TransitionSystem;

/**
 * Finds that a list or a bag is a disjunctive sum of its elements: every move picks one, reads no other, and puts some elements in
 * its place. An end may only say that no element has a move.
 */
final class IndependentElements {
    private final GameDraft draft;
    private final Variable list;
    private final Variable element;
    /** The element's index, where moves read it; then no move may shift the others. */
    private final Variable place;

    /** The key of the filter that each transition puts the list through. */
    private final Set<Object> filters = new HashSet<>();
    /** The unchanging number that moves take for the length, if there is one; then no move may resize the list. */
    private @Nullable Expr size;

    private boolean resizes;
    private boolean reorders;

    private IndependentElements(GameDraft draft) {
        this.draft = draft;
        list = draft.system.state().get(0);
        element = draft.variable("element of " + list.name(), list.type().at(0));
        place = draft.variable("place in " + list.name(), Type.INT);
    }

    static boolean split(GameDraft draft) {
        Type type = draft.system.state().get(0).type();
        return type instanceof Type.Sequence && !Type.holdsBag(type.at(0)) && new IndependentElements(draft).split();
    }

    private boolean split() {
        List<Transition> transitions = new ArrayList<>();
        for (Transition transition : draft.system.transitions()) {
            Transition own = onElement(transition);
            if (own == null || own.expressions().stream().anyMatch(expr -> FreeVariables.reads(expr, list))) {
                return false;
            }
            transitions.add(own);
        }
        boolean isPlaced = draft.system.withTransitions(transitions).reads(place);
        reorders |= list.type() instanceof Type.BagOf;
        if (transitions.isEmpty()
                || filters.size() > 1
                || (isPlaced && (resizes || reorders))
                || (size != null && resizes)) {
            return false;
        }
        for (Rules.End end : draft.system.ends()) {
            if (!isRedundant(end.condition(), transitions)) {
                return false;
            }
        }
        // Without a part, nothing would meet the failures of the clauses before the one that picks it.
        draft.require(less(ZERO, length(list.read())));
        if (size != null) {
            draft.require(equal(length(list.read()), size));
        }
        Expr placed = library(
                Builtin.ZIP,
                new Type.ListOf(new Type.TupleOf(List.of(Type.INT, element.type()))),
                indices(list.read()),
                list.read());
        draft.becomeSum(
                isPlaced ? List.of(place, element) : List.of(element),
                isPlaced ? placed : list.read(),
                transitions,
                Transformation.INDEPENDENT_ELEMENTS);
        return true;
    }

    /** The transition as one of a part; null if its head picks no element. */
    private @Nullable Transition onElement(Transition transition) {
        List<Clause> head = new ArrayList<>(transition.head());
        for (int i = 0; i < head.size(); i++) {
            if (head.get(i) instanceof Clause.For loop && (isElements(loop.source()) || isIndices(loop, transition))) {
                head.remove(i);
                Substitution names = new Substitution(Map.of());
                names.bind(loop.pattern(), isElements(loop.source()) ? element.read() : place.read());
                Transition named = transition.withHead(head).rewritten(names);
                TransitionSystem alone =
                        draft.system.withTransitions(List.of(named)).withResults(List.of(), TRUE, false);
                alone = NormalForm.of(alone.withInvariant(isIndex(place.read(), length(list.read()))));
                alone = alone.replacing(expr -> expr instanceof Expr.Index index
                                && index.target().is(list)
                                && index.index().is(place)
                        ? element.read()
                        : null);
                return alone.transitions().size() == 1
                        ? replaced(alone.transitions().get(0))
                        : null;
            }
        }
        return null;
    }

    private boolean isElements(Expr source) {
        return Idioms.unwrapped(source, Builtin.DISTINCT, Builtin.SORTED).is(list);
    }

    /** The indices may also run up to an unchanging number, which must then be the length. */
    private boolean isIndices(Clause.For loop, Transition transition) {
        Expr.Range range = asRange(loop.source());
        if (range == null || !isLiteral(range.low(), 0)) {
            return false;
        }
        Expr count = plus(range.high(), 1);
        Expr picked = at(list.read(), Terms.valueOf(loop.pattern()));
        if (TermKey.same(count, length(list.read()))) {
            return true;
        } else if (!draft.isStable(count)
                || (size != null && !TermKey.same(size, count))
                || transition.expressions().stream()
                        .noneMatch(expr -> Traversal.any(
                                expr, each -> each instanceof Expr.Index && TermKey.same(each, picked)))) {
            return false;
        }
        size = count;
        return true;
    }

    /** With the update of the list as one of the element, or as a split of it; or null. */
    private @Nullable Transition replaced(Transition transition) {
        Expr update = transition.after(list);
        Expr inside = Idioms.unwrapped(update, Builtin.BAG, Builtin.SORTED);
        PickedElement picked = new PickedElement(list, element, place);
        Expr.Comprehension filter = asFilter(inside);
        Expr leaves = picked.replacementIn(
                filter == null ? inside : filter.clauses().get(0).operand());
        if (leaves == null) {
            return null;
        }
        // Every move must drop the same elements, and the root have none of them, so that a move drops only its own.
        filters.add(filter == null ? "" : TermKey.of(over(filter, list.read())));
        if (filter != null) {
            draft.require(equal(length(over(filter, list.read())), length(list.read())));
            leaves = over(filter, leaves);
        }
        List<Expr> checks = new ArrayList<>();
        transition
                .checks()
                .forEach(check -> checks.add(Objects.requireNonNullElse(picked.replacementIn(check), check)));
        List<Expr> written = writtenElements(leaves);
        boolean isOne = written != null && written.size() == 1;
        resizes |= !isOne;
        reorders |= update instanceof Expr.Library;
        Transition checked = transition.withChecks(checks);
        return written != null && isOne
                ? checked.withUpdates(Map.of(element, written.get(0)))
                : checked.splitting(leaves);
    }

    private Expr.@Nullable Comprehension asFilter(Expr expr) {
        return expr instanceof Expr.Comprehension each
                        && each.clauses().size() == 2
                        && each.clauses().get(0) instanceof Clause.For loop
                        && each.clauses().get(1) instanceof Clause.If test
                        && TermKey.same(each.element(), Terms.valueOf(loop.pattern()))
                        && draft.isStable(test.condition(), loop.pattern().variables())
                ? each
                : null;
    }

    private static Expr over(Expr.Comprehension filter, Expr source) {
        return Substitution.fresh(collect(
                filter.element(),
                new Clause.For(((Clause.For) filter.clauses().get(0)).pattern(), source),
                filter.clauses().get(1)));
    }

    /**
     * Whether the end holds only where every element is spent, so that it is the same as being stuck if no spent element has a
     * move. What is not proved of that is added to the transitions as a check.
     */
    private boolean isRedundant(Expr condition, List<Transition> transitions) {
        Expr isLive = SpentEnds.ruledOutBy(condition, list, element.read(), draft);
        Expr zero = Idioms.zeroIn(condition);
        if (isLive != null && isLiteral(isLive, 1)) {
            return true;
        } else if (zero != null
                && Idioms.unwrapped(zero, Builtin.SUM, Builtin.MAX).is(list)) {
            // The greatest of no elements is a failure, which no part would meet.
            if (resizes && operandOf(zero, Builtin.MAX) != null) {
                return false;
            }
            keepNatural(transitions);
            isLive = less(ZERO, element.read());
        } else if (isLive == null) {
            return false;
        }
        List<Expr> check = List.of(assume(isLive));
        transitions.replaceAll(own -> own.checking(check));
        return !draft.shape.isCautious();
    }

    /** Assumes that no element is ever negative, so that none can cancel another in a sum. */
    private void keepNatural(List<Transition> transitions) {
        Variable each = local("element", Type.INT);
        UnaryOperator<Expr> areNatural = ints -> forAll(atMost(ZERO, each.read()), loop(each, ints));
        draft.require(areNatural.apply(list.read()));
        transitions.replaceAll(own -> {
            Expr split = own.split();
            return own.checking(
                    List.of(assume(split == null ? atMost(ZERO, own.after(element)) : areNatural.apply(split))));
        });
    }
}
