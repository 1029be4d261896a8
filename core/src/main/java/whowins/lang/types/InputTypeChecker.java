package whowins.lang.types;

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
    public TypeTerm visit(InputSyntax.Tree tree) {
        values.expect(tree.vertices(), TypeTerm.INT);
        return TypeTerm.list(TypeTerm.tuple(List.of(TypeTerm.INT, TypeTerm.INT)));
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
