package whowins.lang.syntax;

import java.util.List;
import whowins.base.Span;

/** A statement as written. */
public sealed interface StmtSyntax {
    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so that javac finds every pass that a new kind of statement must be added to. */
    interface Visitor<R> {
        R visit(Assign node);

        R visit(Let node);

        R visit(If node);

        R visit(For node);

        R visit(While node);

        R visit(Split node);

        R visit(Gain node);

        R visit(Again node);
    }

    /** {@code x += e} is {@code x = x + e}, where both {@code x} are the same object. */
    record Assign(ExprSyntax target, ExprSyntax value, Span span) implements StmtSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Let(ExprSyntax pattern, ExprSyntax value) implements StmtSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record If(ExprSyntax condition, List<StmtSyntax> then, List<StmtSyntax> otherwise) implements StmtSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record For(ExprSyntax pattern, ExprSyntax source, List<StmtSyntax> body) implements StmtSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record While(ExprSyntax condition, List<StmtSyntax> body) implements StmtSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Split(ExprSyntax parts, Span span) implements StmtSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Gain(List<ExprSyntax> points, Span span) implements StmtSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Again(Span span) implements StmtSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }
}
