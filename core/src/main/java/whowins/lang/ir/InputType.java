package whowins.lang.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a given is read. Its expressions read constants and earlier givens. */
public sealed interface InputType {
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

    /** A range of lengths, or one exact length, in which case {@code high} is the same object as {@code low}. */
    record Length(Expr low, Expr high, boolean isRange) {}

    record Int(Expr low, Expr high) implements InputType {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Tuple(List<InputType> elements) implements InputType {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** A list or a bag. */
    record Sequence(Length length, InputType element) implements InputType {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** A word or a line; the alphabet is a word. */
    record Text(boolean isLine, Length length, Expr alphabet) implements InputType {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /**
     * A permutation, a tree or a graph.
     *
     * @param edges their count, where the kind {@link StructureKind#countsEdges states it}
     * @param label the type of a third value on each edge
     */
    record Structure(
            StructureKind kind,
            Expr vertices,
            @Nullable Expr edges,
            @Nullable InputType label) implements InputType {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** One of these words; the value is the word. */
    record Choice(List<String> words) implements InputType {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }
}
