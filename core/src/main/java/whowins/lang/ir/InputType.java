package whowins.lang.ir;

import java.util.List;
import whowins.base.Span;

/** How a given is read. Its expressions read constants and earlier givens. */
public sealed interface InputType {
    Span span();

    /** Exactly {@code low} when that is the only bound written (then {@code high} is the same object), or a range. */
    record Length(Expr low, Expr high, boolean isRange) {}

    record Int(Expr low, Expr high, Span span) implements InputType {}

    record Tuple(List<InputType> elements, Span span) implements InputType {}

    /** A list or a bag. */
    record Sequence(boolean isBag, Length length, InputType element, Span span) implements InputType {}

    /** A word or a line; the alphabet is a word. */
    record Text(boolean isLine, Length length, Expr alphabet, Span span) implements InputType {}

    record Tree(Expr vertices, Span span) implements InputType {}

    /** One of these words; the value is the word. */
    record Choice(List<String> words, Span span) implements InputType {}
}
