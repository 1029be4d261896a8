package whowins.prove.encode;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.prove.encode.Encoded.Item;
import whowins.prove.encode.Encoded.Items;
import whowins.prove.encode.Encoded.Scalar;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;

/** The variables that play changes, as a row of ints. Each list among them has one length, in every position. */
public final class PieceLayout {
    /** One int of the row, with the range that its type allows. */
    public record Cell(String name, TermRange range) {}

    private record Shape(Type type, List<Shape> elements) {}

    private static final int MOST_CELLS = 16;

    private final GuardedLists lists;
    private final List<Variable> variables;
    private final List<Shape> shapes = new ArrayList<>();
    private final List<Cell> cells = new ArrayList<>();

    /** @param example the value of each variable at a start */
    PieceLayout(GuardedLists lists, List<Variable> variables, Function<Variable, Encoded> example) {
        this.lists = lists;
        this.variables = variables;
        for (Variable variable : variables) {
            try {
                shapes.add(shape(variable.name(), variable.type(), example.apply(variable)));
            } catch (NotEncodable beyond) {
                throw beyond.at(variable.span());
            }
        }
    }

    public List<Cell> cells() {
        return cells;
    }

    public Piece piece(List<Long> row) {
        Iterator<Long> next = row.iterator();
        return new Piece(shapes.stream().map(shape -> plain(shape, next)).toArray());
    }

    /** Gives the variables the values of a row. */
    void bind(List<SmtTerm> row, Bindings bindings) {
        Iterator<SmtTerm> next = row.iterator();
        for (int i = 0; i < variables.size(); i++) {
            bindings.set(variables.get(i), encoded(shapes.get(i), next));
        }
    }

    /** The row of the variables' values, with bags sorted. A list of another length counts as a fault. */
    List<SmtTerm> row(Bindings bindings, PathState path) {
        List<SmtTerm> row = new ArrayList<>();
        for (int i = 0; i < variables.size(); i++) {
            Variable variable = variables.get(i);
            Shape shape = shapes.get(i);
            Encoded value = Objects.requireNonNull(bindings.find(variable));
            row.addAll(path.at(variable.span(), () -> flattened(shape, lists.settled(value, variable.type()), path)));
        }
        return row;
    }

    private Shape shape(String name, Type type, Encoded value) {
        if (type.isScalar()) {
            cells.add(new Cell(name, type == Type.BOOL ? TermRange.BIT : TermRange.LONG));
            if (cells.size() > MOST_CELLS) {
                throw new NotEncodable("a position of over " + MOST_CELLS + " numbers");
            }
            return new Shape(type, List.of());
        } else if (value instanceof Encoded.Unbounded || !new Items(lists.items(value)).isDense()) {
            throw new NotEncodable("a position that holds a list of varying length");
        }
        List<Item> items = lists.items(value);
        return new Shape(
                type,
                IntStream.range(0, items.size())
                        .mapToObj(i -> shape(
                                name + "[" + i + "]", type.at(i), items.get(i).value()))
                        .toList());
    }

    private List<SmtTerm> flattened(Shape shape, Encoded value, PathState path) {
        if (shape.type.isScalar()) {
            return List.of(value.term().asInt());
        }
        path.require(
                lists.length(value).equalTo(shape.elements.size()),
                "changes its length, which the prover cannot follow");
        List<SmtTerm> row = new ArrayList<>();
        for (int i = 0; i < shape.elements.size(); i++) {
            row.addAll(flattened(
                    shape.elements.get(i), lists.element(value, path.table.number(i), shape.type.at(i)), path));
        }
        return row;
    }

    private Encoded encoded(Shape shape, Iterator<SmtTerm> next) {
        return shape.type.isScalar()
                ? new Scalar(shape.type == Type.BOOL ? next.next().equalTo(1) : next.next())
                : lists.dense(
                        shape.elements.stream().map(each -> encoded(each, next)).toList());
    }

    private static Object plain(Shape shape, Iterator<Long> next) {
        return shape.type.isScalar()
                ? next.next()
                : Values.compose(
                        shape.type,
                        shape.elements.stream().map(each -> plain(each, next)).toList());
    }
}
