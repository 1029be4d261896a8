package whowins.lang.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import whowins.base.Mistake;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.InputSyntax;

/** The types of givens, through inference and into the checked tree. */
final class InputTypeChecker {
    private InputTypeChecker() {}

    /** Checks the bounds, and returns the type of the value that is read. */
    static TypeTerm infer(InputSyntax input, ExprInference values) {
        if (input instanceof InputSyntax.Int bounds) {
            if (bounds.low() instanceof ExprSyntax.Letter) {
                throw Mistake.inRules(input.span(), "letters are read as a word, as in: word(1) of 'a'..'z'");
            }
            values.expect(bounds.low(), TypeTerm.INT);
            values.expect(bounds.high(), TypeTerm.INT);
            return TypeTerm.INT;
        } else if (input instanceof InputSyntax.Tuple tuple) {
            List<TypeTerm> elements = new ArrayList<>();
            for (InputSyntax element : tuple.elements()) {
                elements.add(infer(element, values));
            }
            return TypeTerm.tuple(elements);
        } else if (input instanceof InputSyntax.Sequence sequence) {
            inferLength(sequence.length(), values);
            TypeTerm element = infer(sequence.element(), values);
            return sequence.isBag() ? TypeTerm.bag(element) : TypeTerm.list(element);
        } else if (input instanceof InputSyntax.Text text) {
            inferLength(text.length(), values);
            values.agree(text.alphabet(), values.infer(text.alphabet()), TypeTerm.WORD, " (the alphabet)");
        } else if (input instanceof InputSyntax.Tree tree) {
            values.expect(tree.vertices(), TypeTerm.INT);
            return TypeTerm.list(TypeTerm.tuple(List.of(TypeTerm.INT, TypeTerm.INT)));
        }
        return TypeTerm.WORD;
    }

    private static void inferLength(ExprSyntax length, ExprInference values) {
        if (length instanceof ExprSyntax.Range range) {
            values.expect(range.low(), TypeTerm.INT);
            values.expect(Objects.requireNonNull(range.high()), TypeTerm.INT);
        } else {
            values.expect(length, TypeTerm.INT);
        }
    }

    /** Also adds each expression in the type to {@code bounds}. */
    static InputType build(InputSyntax input, ExprBuilder builder, List<Expr> bounds) {
        if (input instanceof InputSyntax.Int range) {
            return new InputType.Int(
                    bound(range.low(), builder, bounds), bound(range.high(), builder, bounds), input.span());
        } else if (input instanceof InputSyntax.Tuple tuple) {
            List<InputType> elements = new ArrayList<>();
            for (InputSyntax element : tuple.elements()) {
                elements.add(build(element, builder, bounds));
            }
            return new InputType.Tuple(List.copyOf(elements), input.span());
        } else if (input instanceof InputSyntax.Sequence sequence) {
            InputType.Length length = length(sequence.length(), builder, bounds);
            return new InputType.Sequence(
                    sequence.isBag(), length, build(sequence.element(), builder, bounds), input.span());
        } else if (input instanceof InputSyntax.Text text) {
            InputType.Length length = length(text.length(), builder, bounds);
            return new InputType.Text(text.isLine(), length, bound(text.alphabet(), builder, bounds), input.span());
        } else if (input instanceof InputSyntax.Tree tree) {
            return new InputType.Tree(bound(tree.vertices(), builder, bounds), input.span());
        }
        return new InputType.Choice(((InputSyntax.Choice) input).words(), input.span());
    }

    private static InputType.Length length(ExprSyntax length, ExprBuilder builder, List<Expr> bounds) {
        if (length instanceof ExprSyntax.Range range) {
            Expr low = bound(range.low(), builder, bounds);
            return new InputType.Length(low, bound(Objects.requireNonNull(range.high()), builder, bounds), true);
        }
        Expr exact = bound(length, builder, bounds);
        return new InputType.Length(exact, exact, false);
    }

    private static Expr bound(ExprSyntax node, ExprBuilder builder, List<Expr> bounds) {
        Expr bound = builder.expr(node);
        bounds.add(bound);
        return bound;
    }
}
