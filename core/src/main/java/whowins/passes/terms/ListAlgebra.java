package whowins.passes.terms;

import static whowins.passes.terms.Terms.FALSE;
import static whowins.passes.terms.Terms.INTS;
import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.asInt;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.greatest;
import static whowins.passes.terms.Terms.indices;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.scalar;
import static whowins.passes.terms.Terms.sliceFrom;
import static whowins.passes.terms.Terms.sliceTo;
import static whowins.passes.terms.Terms.withChildren;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Type;

/** The {@link Simplifier}'s rules for reading a list that is written out, sliced or assigned, without making it. */
final class ListAlgebra {
    /** A written list up to this long is taken apart also where the index is not known. */
    private static final int SHORT = 4;

    private ListAlgebra() {}

    /** An equal expression, to be simplified in turn; or null. What it does not evaluate any more goes to {@code dropped}. */
    static @Nullable Expr simplified(Expr node, Facts facts, List<Expr> dropped) {
        if (node instanceof Expr.Index index) {
            return element(index, dropped);
        } else if (node instanceof Expr.Slice slice) {
            List<Expr> halves = argumentsOf(slice.target(), Builtin.CONCAT);
            boolean isFront = !halves.isEmpty()
                    && slice.type().equals(halves.get(0).type())
                    && isLiteral(sliceFrom(slice), 0)
                    && TermKey.same(plus(sliceTo(slice), 1), length(halves.get(0)));
            dropped.addAll(isFront ? List.of(halves.get(1)) : List.of());
            return isFront ? halves.get(0) : null;
        } else if (node instanceof Expr.Comprehension each) {
            return unrolled(each, dropped);
        } else if (node instanceof Expr.Library call) {
            return called(call, facts, dropped);
        }
        List<Expr> with = argumentsOf(node, Primitive.WITH);
        return with.isEmpty() ? null : assigned(node, with, dropped);
    }

    private static @Nullable Expr element(Expr.Index index, List<Expr> dropped) {
        Expr place = index.index();
        List<Expr> with = argumentsOf(index.target(), Primitive.WITH);
        List<Expr> elements = writtenElements(index.target());
        List<Expr> halves =
                index.target().type() instanceof Type.ListOf ? argumentsOf(index.target(), Builtin.CONCAT) : List.of();
        if (!halves.isEmpty() && TermKey.same(place, length(halves.get(0)))) {
            dropped.add(halves.get(0));
            return at(halves.get(1), ZERO);
        } else if (!with.isEmpty() && Costs.isCheap(place)) {
            dropped.add(index.target());
            return choose(equal(place, with.get(1)), with.get(2), at(with.get(0), place));
        } else if (index.target() instanceof Expr.Slice slice && Costs.isView(index.target()) && Costs.isCheap(place)) {
            dropped.add(index);
            return at(slice.target(), plus(sliceFrom(slice), asInt(place)));
        } else if (elements == null) {
            return null;
        } else if (place instanceof Expr.Literal literal) {
            long known = (Long) literal.value();
            return known >= 0 && known < elements.size() ? kept(elements, (int) known, dropped) : null;
        } else if (!(index.target() instanceof Expr.Compose) || !isShortAndCheap(elements) || !Costs.isCheap(place)) {
            return null;
        }
        Expr chosen = elements.get(elements.size() - 1);
        for (int i = elements.size() - 2; i >= 0; i--) {
            chosen = choose(equal(place, scalar(i, place.type())), elements.get(i), chosen);
        }
        dropped.add(index);
        return chosen;
    }

    private static @Nullable Expr assigned(Expr node, List<Expr> with, List<Expr> dropped) {
        Expr place = with.get(1);
        List<Expr> earlier = argumentsOf(with.get(0), Primitive.WITH);
        List<Expr> elements = writtenElements(with.get(0));
        if (!earlier.isEmpty() && TermKey.same(earlier.get(1), place)) {
            dropped.add(earlier.get(2));
            return withChildren(node, List.of(earlier.get(0), place, with.get(2)));
        } else if (elements == null
                || node.type() instanceof Type.BagOf
                || !(place instanceof Expr.Literal
                        || (isShortAndCheap(elements) && Costs.isCheap(place) && Costs.isEdit(with.get(2))))) {
            return null;
        }
        List<Expr> changed = new ArrayList<>();
        for (Expr old : elements) {
            changed.add(
                    place instanceof Expr.Literal
                            ? isLiteral(place, changed.size()) ? with.get(2) : old
                            : choose(equal(place, scalar(changed.size(), place.type())), with.get(2), old));
        }
        dropped.add(node);
        return new Expr.Compose(changed, node.type(), NOWHERE);
    }

    private static @Nullable Expr unrolled(Expr.Comprehension each, List<Expr> dropped) {
        if (each.clauses().size() != 1
                || !(each.clauses().get(0) instanceof Clause.For loop)
                || !(loop.source() instanceof Expr.Compose written)
                || !(written.type() instanceof Type.ListOf || written.elements().size() == 1)
                || !isShortAndCheap(written.elements())
                || !Costs.isCheap(each.element())) {
            return null;
        }
        List<Expr> elements = new ArrayList<>();
        for (Expr value : written.elements()) {
            Substitution names = new Substitution(Map.of());
            names.bind(loop.pattern(), value);
            elements.add(names.rewrite(each.element()));
        }
        dropped.add(written);
        return new Expr.Compose(elements, each.type(), NOWHERE);
    }

    private static @Nullable Expr called(Expr.Library call, Facts facts, List<Expr> dropped) {
        Expr list = call.arguments().get(0);
        List<Expr> elements = writtenElements(list);
        List<Expr> halves = list.type() instanceof Type.ListOf ? argumentsOf(list, Builtin.CONCAT) : List.of();
        if (call.builtin() == Builtin.LAST
                && !halves.isEmpty()
                && halves.get(1) instanceof Expr.Compose end
                && !end.elements().isEmpty()) {
            dropped.add(halves.get(0));
            return withChildren(call, List.of(end));
        } else if (call.builtin() == Builtin.LEN) {
            Expr length = lengthOf(list, elements);
            // The lengths of two halves still evaluate both.
            boolean isEvaluated = length == null || operandOf(list, Builtin.CONCAT) != null;
            dropped.addAll(isEvaluated ? List.of() : List.of(list));
            return length;
        } else if (call.builtin() == Builtin.INDICES) {
            return lengthOf(list, elements) == null ? null : indices(list);
        } else if (elements == null || elements.isEmpty() || elements.size() > SHORT) {
            return null;
        }
        return switch (call.builtin()) {
            case LAST -> at(list, number(elements.size() - 1));
            case SUM -> list.type().equals(INTS) ? elements.stream().reduce(ZERO, Terms::plus) : null;
            case ALL, ANY -> {
                dropped.add(list);
                yield call.builtin() == Builtin.ALL
                        ? elements.stream().reduce(TRUE, Terms::and)
                        : elements.stream().reduce(FALSE, Terms::or);
            }
            case MIN, MAX -> call.type() == Type.INT ? extreme(call, elements, facts, dropped) : null;
            default -> null;
        };
    }

    private static @Nullable Expr lengthOf(Expr list, @Nullable List<Expr> elements) {
        if (elements != null) {
            return number(elements.size());
        } else if (list instanceof Expr.Slice slice) {
            // The slice's obligations read its target several times.
            return Costs.isEdit(slice.target())
                    ? greatest(ZERO, plus(minus(sliceTo(slice), sliceFrom(slice)), 1))
                    : null;
        } else if (list instanceof Expr.Intrinsic edit
                && (edit.primitive() == Primitive.WITH || edit.primitive() == Primitive.FILL)) {
            return length(edit.arguments().get(0));
        }
        List<Expr> halves = argumentsOf(list, Builtin.CONCAT);
        return halves.isEmpty() ? null : plus(length(halves.get(0)), length(halves.get(1)));
    }

    /** The one value that is known to be the extreme. */
    private static @Nullable Expr extreme(Expr.Library call, List<Expr> values, Facts facts, List<Expr> dropped) {
        for (int i = 0; i < values.size(); i++) {
            Expr best = values.get(i);
            if (values.stream()
                    .allMatch(other ->
                            facts.proves(call.builtin() == Builtin.MIN ? atMost(best, other) : atMost(other, best)))) {
                return kept(values, i, dropped);
            }
        }
        return null;
    }

    /** One of these values. Were it dropped with the others, its check would evaluate it a second time. */
    private static Expr kept(List<Expr> values, int index, List<Expr> dropped) {
        dropped.addAll(values.subList(0, index));
        dropped.addAll(values.subList(index + 1, values.size()));
        return values.get(index);
    }

    private static boolean isShortAndCheap(List<Expr> elements) {
        return !elements.isEmpty()
                && elements.size() <= SHORT
                && elements.stream().allMatch(Costs::isCheap);
    }
}
