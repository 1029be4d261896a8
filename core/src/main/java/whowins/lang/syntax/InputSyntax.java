package whowins.lang.syntax;

import java.util.List;
import whowins.base.Span;

/** The type of a given, as written. A length is a {@link ExprSyntax.Range} or a single number. */
public sealed interface InputSyntax {
    Span span();

    record Int(ExprSyntax low, ExprSyntax high, Span span) implements InputSyntax {}

    record Tuple(List<InputSyntax> elements, Span span) implements InputSyntax {}

    record Sequence(boolean isBag, ExprSyntax length, InputSyntax element, Span span) implements InputSyntax {}

    record Text(boolean isLine, ExprSyntax length, ExprSyntax alphabet, Span span) implements InputSyntax {}

    record Tree(ExprSyntax vertices, Span span) implements InputSyntax {}

    record Choice(List<String> words, Span span) implements InputSyntax {}
}
