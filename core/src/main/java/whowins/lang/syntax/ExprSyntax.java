package whowins.lang.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Span;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Expr.Relation;

/** An expression as written. A pattern is a {@link Name}, or a {@link Tuple} of patterns. */
public sealed interface ExprSyntax {
    Span span();

    record Int(long value, Span span) implements ExprSyntax {}

    record Letter(int codePoint, Span span) implements ExprSyntax {}

    record Word(String text, Span span) implements ExprSyntax {}

    /** A word with inserted values. */
    record Format(List<ExprSyntax> pieces, Span span) implements ExprSyntax {}

    /** A declared name, a bool, a player or an answer. */
    record Name(String text, Span span) implements ExprSyntax {}

    record Listing(List<ExprSyntax> elements, Span span) implements ExprSyntax {}

    record Tuple(List<ExprSyntax> elements, Span span) implements ExprSyntax {}

    /** Only a range that is about to become a slice lacks its high end. */
    record Range(ExprSyntax low, @Nullable ExprSyntax high, Span span) implements ExprSyntax {}

    record Index(ExprSyntax target, ExprSyntax index, Span span) implements ExprSyntax {}

    record Slice(
            ExprSyntax target,
            @Nullable ExprSyntax from,
            @Nullable ExprSyntax to,
            Span span) implements ExprSyntax {}

    record Binary(Operator operator, ExprSyntax left, ExprSyntax right, Span span) implements ExprSyntax {}

    record Compare(List<ExprSyntax> operands, List<Relation> relations, Span span) implements ExprSyntax {}

    record Not(ExprSyntax operand, Span span) implements ExprSyntax {}

    record Logic(Connective connective, ExprSyntax left, ExprSyntax right, Span span) implements ExprSyntax {}

    record Conditional(ExprSyntax condition, ExprSyntax then, ExprSyntax otherwise, Span span) implements ExprSyntax {}

    /** One binding of a {@code where}. */
    record Where(ExprSyntax pattern, ExprSyntax value, ExprSyntax body, Span span) implements ExprSyntax {}

    record Comprehension(List<Step> steps, ExprSyntax element, Span span) implements ExprSyntax {}

    /** Either every argument has a label, as in {@code winner(n = 3)}, or none has. */
    record Call(Name function, List<Name> labels, List<ExprSyntax> arguments, Span span) implements ExprSyntax {}

    /** {@code for pattern in operand}; without a pattern, {@code if operand}. */
    record Step(@Nullable ExprSyntax pattern, ExprSyntax operand) {}

    enum Connective {
        AND,
        OR,
        IFF
    }
}
