package whowins.lang.syntax;

import java.util.List;
import whowins.base.Span;

/** A statement as written. */
public sealed interface StmtSyntax {
    Span span();

    /** {@code x += e} is {@code x = x + e}, where both {@code x} are the same object. */
    record Assign(ExprSyntax target, ExprSyntax value, Span span) implements StmtSyntax {}

    record Let(ExprSyntax pattern, ExprSyntax value, Span span) implements StmtSyntax {}

    record If(ExprSyntax condition, List<StmtSyntax> then, List<StmtSyntax> otherwise, Span span)
            implements StmtSyntax {}

    record For(ExprSyntax pattern, ExprSyntax source, List<StmtSyntax> body, Span span) implements StmtSyntax {}

    record Split(ExprSyntax parts, Span span) implements StmtSyntax {}

    record Gain(List<ExprSyntax> points, Span span) implements StmtSyntax {}

    record Again(Span span) implements StmtSyntax {}
}
