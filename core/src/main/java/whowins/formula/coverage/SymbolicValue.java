package whowins.formula.coverage;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What symbolic execution knows of a value. */
sealed interface SymbolicValue {
    /** An int, a letter, a player or a bool. */
    record Scalar(LinearForm form) implements SymbolicValue {}

    record Tuple(List<SymbolicValue> fields) implements SymbolicValue {}

    /**
     * A list, bag or word.
     *
     * @param element stands for any one element
     * @param constant its value, where that is known
     */
    record Items(
            LinearForm length, Choice element, @Nullable Object constant) implements SymbolicValue {
        /** By identity: a list and its reverse are alike in all that is known of them, and yet differ. */
        @Override
        public boolean equals(@Nullable Object other) {
            return this == other;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(this);
        }
    }

    /** A continuation. It is called once for each path that produces a value. */
    interface Next extends BiConsumer<SymbolicPath, SymbolicValue> {}

    /** Forks a path over the values that something can have. */
    interface Choice extends BiConsumer<SymbolicPath, Next> {}

    default LinearForm form() {
        throw new IllegalStateException("no scalar");
    }
}
