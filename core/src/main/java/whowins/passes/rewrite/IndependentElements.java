package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.FALSE;
import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.component;
import static whowins.passes.terms.Terms.concat;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.forAll;
import static whowins.passes.terms.Terms.indices;
import static whowins.passes.terms.Terms.isEmptyList;
import static whowins.passes.terms.Terms.isIndex;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.sliceFrom;
import static whowins.passes.terms.Terms.sliceTo;
import static whowins.passes.terms.Terms.tupleOf;
import static whowins.passes.terms.Terms.valueOf;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.lookups.Fold;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TermKey;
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

    private final Set<Object> filters = new HashSet<>();
    private @Nullable Expr size;
    private boolean shifts;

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
        shifts |= list.type() instanceof Type.BagOf;
        if (transitions.isEmpty() || filters.size() > 1 || (shifts && (isPlaced || size != null))) {
            return false;
        }
        for (Rules.End end : draft.system.ends()) {
            if (!isRedundant(end.condition(), transitions)) {
                return false;
            }
        }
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
        Expr all = operandOf(source, Builtin.DISTINCT);
        return (all == null ? source : all).is(list);
    }

    /** The indices may also run up to an unchanging number, which must then be the length. */
    private boolean isIndices(Clause.For loop, Transition transition) {
        Expr.Range range = asRange(loop.source());
        if (range == null || !isLiteral(range.low(), 0)) {
            return false;
        }
        Expr count = plus(range.high(), 1);
        Expr picked = at(list.read(), valueOf(loop.pattern()));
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

    private @Nullable Transition replaced(Transition transition) {
        Expr update = transition.after(list);
        Expr inside = Objects.requireNonNullElse(operandOf(update, Builtin.BAG), update);
        Expr.Comprehension filter = asFilter(inside);
        Expr leaves = leaves(filter == null ? inside : filter.clauses().get(0).operand());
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
        transition.checks().forEach(check -> checks.add(Objects.requireNonNullElse(leaves(check), check)));
        List<Expr> written = writtenElements(leaves);
        boolean isOne = written != null && written.size() == 1;
        shifts |= !isOne || operandOf(update, Builtin.CONCAT) != null;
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
                        && TermKey.same(each.element(), valueOf(loop.pattern()))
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

    /** What stands in place of the picked element, if the list is otherwise the same, in any order; or null. */
    private @Nullable Expr leaves(Expr value) {
        List<Expr> pieces = new ArrayList<>();
        addPieces(value, pieces);
        Expr whole = list.read();
        Expr at = place.read();
        Expr leaves = listOf(element.type(), List.of());
        int before = 0;
        int after = 0;
        for (Expr piece : pieces) {
            List<Expr> with = argumentsOf(piece, Primitive.WITH);
            List<Expr> splice = argumentsOf(piece, Primitive.SPLICE);
            List<Expr> removal = argumentsOf(piece, Builtin.REMOVE);
            Expr added = piece;
            if (piece instanceof Expr.Slice slice && slice.target().is(list)) {
                boolean isBefore = isLiteral(sliceFrom(slice), 0) && TermKey.same(sliceTo(slice), plus(at, -1));
                boolean isAfter = TermKey.same(sliceFrom(slice), plus(at, 1))
                        && TermKey.same(sliceTo(slice), plus(length(whole), -1));
                before += isBefore ? 1 : 0;
                after += isAfter ? 1 : 0;
                added = isBefore || isAfter ? listOf(element.type(), List.of()) : piece;
            } else if (!with.isEmpty() && with.get(0).is(list) && with.get(1).is(place)) {
                added = listOf(element.type(), List.of(with.get(2)));
            } else if (!splice.isEmpty()
                    && splice.get(0).is(list)
                    && splice.get(1).is(place)
                    && splice.get(2).is(place)) {
                added = splice.get(3);
            } else if (!removal.isEmpty() && removal.get(0).is(list) && isPicked(removal.get(1))) {
                added = listOf(element.type(), List.of());
            }
            if (!added.equals(piece) && !(piece instanceof Expr.Slice)) {
                before++;
                after++;
            }
            leaves = isEmptyList(added)
                    ? leaves
                    : isEmptyList(leaves) && added.type() instanceof Type.ListOf ? added : concat(leaves, added);
        }
        return before == 1 && after == 1 ? leaves : null;
    }

    private static void addPieces(Expr value, List<Expr> pieces) {
        List<Expr> halves = argumentsOf(value, Builtin.CONCAT);
        halves.forEach(half -> addPieces(half, pieces));
        pieces.addAll(halves.isEmpty() ? List.of(value) : List.of());
    }

    private boolean isPicked(Expr removed) {
        List<Expr> elements = writtenElements(removed);
        if (elements == null || elements.size() != 1) {
            return false;
        }
        return elements.get(0).is(element)
                || (element.type() instanceof Type.TupleOf tuple
                        && TermKey.same(
                                elements.get(0),
                                tupleOf(IntStream.range(0, tuple.elements().size())
                                        .mapToObj(i -> component(element.read(), i))
                                        .toList())));
    }

    /**
     * Whether the end holds only where every element is spent, so that it is the same as being stuck if no spent element has a
     * move. What is not proved of that is added to the transitions as a check.
     */
    private boolean isRedundant(Expr condition, List<Transition> transitions) {
        Fold fold = Fold.of(condition);
        Comparison test = Comparison.of(condition, Relation.EQUAL);
        Expr zero = test != null && isLiteral(test.right(), 0) ? test.left() : FALSE;
        Expr isLive;
        if (TermKey.same(zero, length(list.read()))) {
            return true;
        } else if (fold != null
                && operandOf(condition, Builtin.ALL) != null
                && fold.source().is(list)
                && draft.isStable(fold.term(), fold.element().variables())) {
            isLive = fold.term() instanceof Expr.Conditional choice && isLiteral(choice.then(), 1)
                    ? new Expr.Let(fold.element(), element.read(), choice.condition(), Type.BOOL, NOWHERE)
                    : equal(fold.termOf(element.read()), ONE);
            if (!Safety.isTotal(isLive)) {
                return false;
            }
        } else if (element.type() == Type.INT && TermKey.same(zero, library(Builtin.SUM, Type.INT, list.read()))) {
            Variable each = local("element", Type.INT);
            draft.require(forAll(atMost(ZERO, each.read()), loop(each, list.read())));
            transitions.replaceAll(own -> own.checking(List.of(assume(
                    own.split() == null
                            ? atMost(ZERO, own.after(element))
                            : forAll(atMost(ZERO, each.read()), loop(each, own.split()))))));
            isLive = less(ZERO, element.read());
        } else {
            return false;
        }
        transitions.replaceAll(own -> own.checking(List.of(assume(isLive))));
        return !draft.shape.isCautious();
    }
}
