package whowins.formula.learn;

import org.jspecify.annotations.Nullable;
import whowins.formula.terms.Condition;

/** A question, with the rows in which it holds. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Split(Condition condition, long[] holds) {
    int cost() {
        return condition.cost();
    }

    /** The cheaper of two, either of which may be missing. */
    static @Nullable Split cheaper(@Nullable Split one, @Nullable Split other) {
        return one == null || (other != null && other.cost() < one.cost()) ? other : one;
    }
}
