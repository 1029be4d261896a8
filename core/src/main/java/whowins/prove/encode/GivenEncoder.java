package whowins.prove.encode;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.prove.encode.Encoded.Item;
import whowins.prove.encode.Encoded.Scalar;
import whowins.prove.encode.Encoded.Unbounded;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;
import whowins.prove.smt.TermTable;

/** Makes the variables that stand for any value of an input type, and the conditions that its bounds put on them. */
final class GivenEncoder implements InputType.Visitor<Encoded> {
    private static final int LONGEST_LISTED = 16;

    final List<SmtTerm> conditions = new ArrayList<>();
    private final ExprEncoder exprs;
    private final TermTable table;
    private final String name;
    private final Map<String, TermRange> narrowed;

    GivenEncoder(ExprEncoder exprs, String name, Map<String, TermRange> narrowed) {
        this.narrowed = narrowed;
        this.exprs = exprs;
        this.name = name;
        table = exprs.path().table;
    }

    @Override
    public Encoded visit(InputType.Int node) {
        return new Scalar(between(name, exprs.term(node.low()), exprs.term(node.high())));
    }

    @Override
    public Encoded visit(InputType.Tuple node) {
        return exprs.lists.dense(IntStream.range(0, node.elements().size())
                .mapToObj(i -> element(node.elements().get(i), String.valueOf(i), table.truth(true)))
                .toList());
    }

    @Override
    public Encoded visit(InputType.Sequence node) {
        return list(node.length(), (index, isThere) -> element(node.element(), index, isThere));
    }

    @Override
    public Encoded visit(InputType.Text node) {
        Encoded alphabet = exprs.value(node.alphabet());
        return list(node.length(), (index, isThere) -> {
            Scalar letter =
                    new Scalar(table.variable(name + "[" + index + "]", TermRange.of(0, Character.MAX_CODE_POINT)));
            conditions.add(isThere.implies(exprs.library.contains(alphabet, letter, Type.LETTER)));
            return letter;
        });
    }

    @Override
    public Encoded visit(InputType.Structure node) {
        throw new NotEncodable("a permutation, a tree or a graph");
    }

    @Override
    public Encoded visit(InputType.Choice node) {
        List<Encoded> words = node.words().stream()
                .map(word -> exprs.lists.constant(Values.word(word), Type.WORD))
                .toList();
        SmtTerm index = table.variable(name, TermRange.of(0, words.size() - 1L));
        return exprs.lists.element(exprs.lists.dense(words), index, Type.WORD);
    }

    private Encoded list(InputType.Length bounds, BiFunction<String, SmtTerm, Encoded> element) {
        SmtTerm low = exprs.term(bounds.low());
        SmtTerm high = exprs.term(bounds.high());
        if (low.equals(high)
                && low.isConstant()
                && TermRange.of(0, LONGEST_LISTED).holds(low.range())) {
            return exprs.lists.dense(IntStream.range(0, low.range().low().intValue())
                    .mapToObj(i -> element.apply(String.valueOf(i), table.truth(true)))
                    .toList());
        }
        SmtTerm length = between("len(" + name + ")", low.apply(SmtOp.MAX, 0), high);
        Encoded generic = element.apply("i", length.atLeast(1));
        return new Unbounded(length, new Item(table.truth(true), generic));
    }

    /** The bounds of an element say nothing where its list is empty. */
    private Encoded element(InputType type, String index, SmtTerm isThere) {
        GivenEncoder inner = new GivenEncoder(exprs, name + "[" + index + "]", narrowed);
        Encoded value = type.accept(inner);
        if (value instanceof Unbounded) {
            throw new NotEncodable("a list of varying length inside another value");
        }
        inner.conditions.forEach(condition -> conditions.add(isThere.implies(condition)));
        return value;
    }

    private SmtTerm between(String label, SmtTerm low, SmtTerm high) {
        TermRange range = new TermRange(low.range().low(), high.range().high())
                .intersection(narrowed.getOrDefault(label, TermRange.LONG));
        // With an empty range there is no case, or this is the element of an empty list.
        SmtTerm variable = table.variable(label, range.isEmpty() ? TermRange.BIT : range);
        conditions.add(variable.between(low, high));
        return variable;
    }
}
