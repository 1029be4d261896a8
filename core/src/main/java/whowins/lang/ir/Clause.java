package whowins.lang.ir;

import java.util.function.Consumer;

/** One {@code for} or {@code if} of a comprehension, or of a move's head. */
public sealed interface Clause {
    /** The list or the condition. */
    Expr operand();

    /** The visitor of this small type: a new kind adds a parameter, and so javac finds every caller. */
    void match(Consumer<For> onFor, Consumer<If> onIf);

    record For(Pattern pattern, Expr source) implements Clause {
        @Override
        public Expr operand() {
            return source;
        }

        @Override
        public void match(Consumer<For> onFor, Consumer<If> onIf) {
            onFor.accept(this);
        }
    }

    record If(Expr condition) implements Clause {
        @Override
        public Expr operand() {
            return condition;
        }

        @Override
        public void match(Consumer<For> onFor, Consumer<If> onIf) {
            onIf.accept(this);
        }
    }
}
