package whowins.lang.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Span;
import whowins.lang.ir.StructureKind;

/** The type of a given, as written. A length is a {@link ExprSyntax.Range} or a single number. */
public sealed interface InputSyntax {
    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so that javac finds every pass that a new kind of input type must be added to. */
    interface Visitor<R> {
        R visit(Int node);

        R visit(Tuple node);

        R visit(Sequence node);

        R visit(Text node);

        R visit(Structure node);

        R visit(Choice node);
    }

    record Int(ExprSyntax low, ExprSyntax high, Span span) implements InputSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Tuple(List<InputSyntax> elements) implements InputSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Sequence(boolean isBag, ExprSyntax length, InputSyntax element) implements InputSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Text(boolean isLine, ExprSyntax length, ExprSyntax alphabet) implements InputSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Structure(
            StructureKind kind,
            ExprSyntax vertices,
            @Nullable ExprSyntax edges,
            @Nullable InputSyntax label) implements InputSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Choice(List<String> words) implements InputSyntax {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }
}
