package whowins.formula.coverage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import whowins.formula.coverage.SymbolicValue.Choice;
import whowins.formula.coverage.SymbolicValue.Items;
import whowins.formula.coverage.SymbolicValue.Next;
import whowins.formula.coverage.SymbolicValue.Scalar;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** Makes symbolic values, and numbers their unknowns. A method that can fork the path calls {@code next} once per fork. */
final class SymbolicDomain {
    /** The elements of a longer constant list are treated as unconstrained. */
    private static final int MOST_FORKS = 8;

    private static final LinearForm ZERO = LinearForm.of(0);

    private int unknowns;

    LinearForm fresh() {
        return LinearForm.unknown(unknowns++);
    }

    /** An unconstrained value of a type. */
    void any(Type type, SymbolicPath path, Next next) {
        if (type instanceof Type.TupleOf tuple) {
            all(
                    tuple.elements().stream()
                            .<Choice>map(field -> (p, k) -> any(field, p, k))
                            .toList(),
                    path,
                    (p, fields) -> next.accept(p, new SymbolicValue.Tuple(fields)));
        } else if (type instanceof Type.Sequence list) {
            anyLength((p, k) -> any(list.element(), p, k), path, next);
        } else {
            LinearForm unknown = fresh();
            next.accept(type == Type.BOOL ? path.ordering(ZERO, unknown, LinearForm.of(1)) : path, new Scalar(unknown));
        }
    }

    void anyLength(Choice element, SymbolicPath path, Next next) {
        LinearForm length = fresh();
        next.accept(path.ordering(ZERO, length), new Items(length, element, null));
    }

    void between(LinearForm low, LinearForm high, SymbolicPath path, Next next) {
        LinearForm unknown = fresh();
        path.assume(p -> next.accept(p, new Scalar(unknown)), low, unknown, high);
    }

    SymbolicValue constant(Object value, Type type) {
        if (value instanceof Long number) {
            return new Scalar(LinearForm.of(number));
        }
        int length = Values.length(value);
        if (type instanceof Type.TupleOf) {
            return new SymbolicValue.Tuple(IntStream.range(0, length)
                    .mapToObj(i -> constant(Values.element(value, i), type.at(i)))
                    .toList());
        }
        Choice element = length > MOST_FORKS
                ? (p, k) -> any(type.at(0), p, k)
                : (p, k) -> Values.elements(value).forEach(each -> k.accept(p, constant(each, type.at(0))));
        return new Items(LinearForm.of(length), element, value);
    }

    /** The Cartesian product of the choices. */
    void all(List<Choice> choices, SymbolicPath path, BiConsumer<SymbolicPath, List<SymbolicValue>> next) {
        if (choices.isEmpty()) {
            next.accept(path, List.of());
            return;
        }
        all(
                choices.subList(0, choices.size() - 1),
                path,
                (p, before) -> choices.get(choices.size() - 1).accept(p, (q, last) -> {
                    List<SymbolicValue> values = new ArrayList<>(before);
                    values.add(last);
                    next.accept(q, values);
                }));
    }

    void element(SymbolicValue list, SymbolicPath path, Next next) {
        Items items = (Items) list;
        path.assume(p -> items.element().accept(p, next), LinearForm.of(1), items.length());
    }

    /** Continues with these variables unconstrained (havoc). */
    void forget(List<Variable> variables, SymbolicPath path, Consumer<SymbolicPath> next) {
        all(
                variables.stream()
                        .<Choice>map(variable -> (p, k) -> any(variable.type(), p, k))
                        .toList(),
                path,
                (p, values) -> next.accept(p.with(variables, values)));
    }

    /** A list or tuple that is written out. */
    static SymbolicValue compose(Type type, List<SymbolicValue> elements) {
        return type instanceof Type.TupleOf
                ? new SymbolicValue.Tuple(elements)
                : new Items(
                        LinearForm.of(elements.size()), (p, k) -> elements.forEach(each -> k.accept(p, each)), null);
    }
}
