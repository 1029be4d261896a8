package whowins.lang.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Span;

/** A checked statement of a move. */
public sealed interface Stmt {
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

    /**
     * The value is evaluated first, then stored. A target is an {@link Expr.Read}, an {@link Expr.Index} or {@link
     * Expr.Slice} of a target that is no slice, or an {@link Expr.Compose} tuple of targets, stored left to right. The
     * value has the target's type. {@code x += e} arrives as {@code x = x + e}.
     */
    record Assign(Expr target, Expr value, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Let(Pattern pattern, Expr value) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record If(Expr condition, List<Stmt> then, List<Stmt> otherwise) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** The source is evaluated once, before the first round. */
    record For(Pattern pattern, Expr source, List<Stmt> body) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record While(Expr condition, List<Stmt> body) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Replaces the part by a list of parts. If several run, the last one counts. */
    record Split(Expr parts) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Points for the mover; in {@code both}, for first and for second. */
    record Gain(Expr points, @Nullable Expr secondPoints, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Again() implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }
}
