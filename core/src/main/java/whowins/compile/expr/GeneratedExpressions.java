package whowins.compile.expr;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;

/** The methods that are generated for expressions outside play, and what they read. */
abstract class GeneratedExpressions extends GeneratedCode {
    @Nullable
    Object[] slots = {};

    CompiledExpressions.@Nullable Answers answers;

    /** No move is made here, so a step is a bare round of a loop. */
    @Override
    protected final long ticksPerStep() {
        return 2;
    }

    abstract void setMover(long mover);

    abstract Object evaluate(int index);

    final Object ask(Expr.Ask question, Object[] replacements) {
        return Objects.requireNonNull(answers).answer(question, replacements);
    }
}
