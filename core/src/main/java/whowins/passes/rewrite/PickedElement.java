package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.component;
import static whowins.passes.terms.Terms.concat;
import static whowins.passes.terms.Terms.isEmptyList;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.slice;
import static whowins.passes.terms.Terms.sliceFrom;
import static whowins.passes.terms.Terms.sliceTo;
import static whowins.passes.terms.Terms.tupleOf;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.TermKey;

/**
 * The element of a list or a bag that a move has picked. It reads an update of the list as a replacement of just that element.
 *
 * @param place its index
 */
record PickedElement(Variable list, Variable element, Variable place) {
    /** What stands in place of the element, if the list is otherwise the same, in any order; or null. It may still read the list. */
    @Nullable
    Expr replacementIn(Expr value) {
        List<Expr> pieces = new ArrayList<>(pieces(value));
        for (Expr side : List.of(before(), after())) {
            int index = pieces.stream().map(TermKey::of).toList().indexOf(TermKey.of(side));
            if (index < 0) {
                return null;
            }
            pieces.remove(index);
        }
        Expr all = listOf(element.type(), List.of());
        for (Expr piece : pieces) {
            if (!isEmptyList(piece)) {
                all = isEmptyList(all) && piece.type() instanceof Type.ListOf ? piece : concat(all, piece);
            }
        }
        return all;
    }

    /** The lists that the value joins, with each edit of the element spelled as the slices around it. */
    private List<Expr> pieces(Expr value) {
        List<Expr> halves = argumentsOf(value, Builtin.CONCAT);
        if (!halves.isEmpty()) {
            return joined(pieces(halves.get(0)), pieces(halves.get(1)));
        } else if (value instanceof Expr.Slice slice) {
            return List.of(slice(slice.target(), sliceFrom(slice), sliceTo(slice)));
        }
        List<Expr> inserted = inserted(value);
        return inserted == null ? List.of(value) : joined(List.of(before(), after()), inserted);
    }

    /** The lists that an edit of the element puts in; null for any other expression. */
    private @Nullable List<Expr> inserted(Expr edit) {
        List<Expr> with = argumentsOf(edit, Primitive.WITH);
        List<Expr> splice = argumentsOf(edit, Primitive.SPLICE);
        List<Expr> removal = argumentsOf(edit, Builtin.REMOVE);
        if (!with.isEmpty() && with.get(0).is(list) && with.get(1).is(place)) {
            return List.of(listOf(element.type(), List.of(with.get(2))));
        } else if (!splice.isEmpty()
                && splice.get(0).is(list)
                && splice.get(1).is(place)
                && splice.get(2).is(place)) {
            return List.of(splice.get(3));
        }
        return !removal.isEmpty() && isJustElement(removal.get(1)) ? Idioms.appended(removal.get(0), list) : null;
    }

    private boolean isJustElement(Expr removed) {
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

    private Expr before() {
        return slice(list.read(), ZERO, plus(place.read(), -1));
    }

    private Expr after() {
        return slice(list.read(), plus(place.read(), 1), plus(length(list.read()), -1));
    }
}
