package whowins.lang.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import whowins.base.Mistake;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.InputSyntax;

/** Checks the bounds in a given's input type, and infers the type of the value that is read. */
record InputTypeChecker(ExprInference values) implements InputSyntax.Visitor<TypeTerm> {
    @Override
    public TypeTerm visit(InputSyntax.Int bounds) {
        if (bounds.low() instanceof ExprSyntax.Letter) {
            throw Mistake.inRules(bounds.span(), "letters are read as a word, as in: word(1) of 'a'..'z'");
        }
        values.expect(bounds.low(), TypeTerm.INT);
        values.expect(bounds.high(), TypeTerm.INT);
        return TypeTerm.INT;
    }

    @Override
    public TypeTerm visit(InputSyntax.Tuple tuple) {
        return TypeTerm.tuple(
                tuple.elements().stream().map(each -> each.accept(this)).toList());
    }

    @Override
    public TypeTerm visit(InputSyntax.Sequence sequence) {
        checkLength(sequence.length());
        TypeTerm element = sequence.element().accept(this);
        return sequence.isBag() ? TypeTerm.bag(element) : TypeTerm.list(element);
    }

    @Override
    public TypeTerm visit(InputSyntax.Text text) {
        checkLength(text.length());
        values.agree(text.alphabet(), values.infer(text.alphabet()), TypeTerm.WORD, " (the alphabet)");
        return TypeTerm.WORD;
    }

    @Override
    public TypeTerm visit(InputSyntax.Structure structure) {
        values.expect(structure.vertices(), TypeTerm.INT);
        if (structure.edges() != null) {
            values.expect(structure.edges(), TypeTerm.INT);
        }
        List<TypeTerm> edge = new ArrayList<>(List.of(TypeTerm.INT, TypeTerm.INT));
        if (structure.label() != null) {
            edge.add(structure.label().accept(this));
        }
        return TypeTerm.list(structure.kind().hasEdges() ? TypeTerm.tuple(edge) : TypeTerm.INT);
    }

    @Override
    public TypeTerm visit(InputSyntax.Choice choice) {
        return TypeTerm.WORD;
    }

    private void checkLength(ExprSyntax length) {
        if (length instanceof ExprSyntax.Range range) {
            values.expect(range.low(), TypeTerm.INT);
            values.expect(Objects.requireNonNull(range.high()), TypeTerm.INT);
        } else {
            values.expect(length, TypeTerm.INT);
        }
    }
}
