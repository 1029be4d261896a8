package whowins.input.text;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Finds a sentinel that ends a {@code cases until} input: a bounded backtracking search over 0, -1 and the constants in
 * the condition.
 */
public final class SentinelFinder {
    private static final int MOST_TRIES = 20_000;
    private static final int LONGEST = 10_000;

    private record Named(Object value, Type type) {}

    private final GivenShapes shapes;
    private final List<Named> named = new ArrayList<>(List.of(new Named(0L, Type.INT), new Named(-1L, Type.INT)));
    private final int length;
    private int tries;

    private SentinelFinder(GivenShapes shapes) {
        this.shapes = shapes;
        length = shapes.sentinelLength();
    }

    /**
     * The sentinel's lines under this case's header. Empty where the rules have none or none is found, as the end of the
     * input then serves.
     */
    public static String find(GivenShapes shapes, Case header) {
        Expr until = shapes.format().rules().cases().until();
        if (until == null) {
            return "";
        }
        SentinelFinder search = new SentinelFinder(shapes);
        Traversal.each(until, search::note);
        Uses.of(until).functions().forEach(function -> Traversal.each(function.body(), search::note));
        for (Variable read : Uses.of(until).globals()) {
            if (read.kind() == Variable.Kind.GIVEN && shapes.lastGiven(Set.of(read)) < shapes.headerLength()) {
                search.note(new Expr.Literal(header.get(read), read.type(), read.span()));
            }
        }
        String found = search.extend(shapes.select(header, 0, shapes.headerLength()), header);
        return found == null ? "" : found;
    }

    private void note(Expr expr) {
        Object value = expr instanceof Expr.Literal literal
                ? literal.value()
                : expr instanceof Expr.Read read && read.variable().kind() == Variable.Kind.CONST
                        ? shapes.format().constants().get(read.variable())
                        : null;
        if (value instanceof Long number && expr.type() == Type.INT) {
            List.of(number, -number, number + 1, number - 1).forEach(near -> named.add(new Named(near, Type.INT)));
        } else if (value instanceof Long letter && expr.type() == Type.LETTER) {
            named.add(new Named(new long[] {letter}, Type.WORD));
        } else if (value != null) {
            noteWithElements(value, expr.type());
        }
    }

    private void noteWithElements(Object value, Type type) {
        named.add(new Named(value, type));
        for (int i = 0; !type.isScalar() && i < Values.length(value); i++) {
            noteWithElements(Values.element(value, i), type.at(i));
        }
    }

    private @Nullable String extend(List<Object> values, Case theCase) {
        int index = values.size();
        if (index == length) {
            tries++;
            return written(values, theCase);
        }
        Type type = shapes.variable(index).type();
        for (Object candidate : candidates(shapes.of(index, theCase, true), type)) {
            Case longer = shapes.with(theCase, index, candidate);
            values.add(candidate);
            String found = tries < MOST_TRIES ? extend(values, longer) : null;
            values.remove(index);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** The text of these givens, if the reader takes it for a sentinel. */
    private @Nullable String written(List<Object> values, Case theCase) {
        try {
            if (!shapes.isSentinel(theCase)) {
                return null;
            }
            CaseWriter writer = new CaseWriter(shapes);
            int header = shapes.headerLength();
            writer.givens(0, values.subList(0, header), theCase);
            int start = writer.text().length();
            writer.givens(header, values.subList(header, values.size()), theCase);
            String text = writer.text().toString();
            CaseReader reader = new CaseReader(shapes, "sentinel", new StringReader(text), CaseReader.Mode.JUDGE);
            return reader.next() == null && reader.sawSentinel()
                    ? text.substring(start).stripTrailing() + "\n"
                    : null;
        } catch (Mistake unreadable) {
            return null;
        }
    }

    private List<Object> candidates(ValueShape shape, Type type) {
        List<Object> all = new ArrayList<>();
        named.stream().filter(each -> each.type().equals(type)).forEach(each -> all.add(each.value()));
        all.addAll(
                switch (shape.kind()) {
                    case INT -> List.of();
                    case TUPLE -> tuples((ValueShape.Tuple) shape);
                    case SEQUENCE -> lists((ValueShape.Sequence) shape);
                    case STRUCTURE -> lists(((ValueShape.Structure) shape).list());
                    case TEXT, CHOICE -> List.of(Values.word("0"), new long[0]);
                });
        return all;
    }

    private List<Object> tuples(ValueShape.Tuple tuple) {
        List<List<Object>> columns = IntStream.range(0, tuple.elements().size())
                .mapToObj(i -> candidates(tuple.elements().get(i), tuple.type().at(i)))
                .toList();
        List<Object> tuples = new ArrayList<>();
        for (int k = 0; k < named.size(); k++) {
            int pick = k;
            tuples.add(Values.compose(
                    tuple.type(),
                    columns.stream().map(each -> each.get(pick % each.size())).toList()));
        }
        return tuples;
    }

    private List<Object> lists(ValueShape.Sequence list) {
        List<Object> lists = new ArrayList<>(List.of(Values.compose(list.type(), List.of())));
        long copies = list.counted() ? 1 : list.length().high();
        if (copies > 0 && copies <= LONGEST) {
            for (Object element : candidates(list.element(), list.type().at(0))) {
                lists.add(Values.compose(list.type(), Collections.nCopies((int) copies, element)));
            }
        }
        return lists;
    }
}
