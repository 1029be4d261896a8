package whowins;

import whowins.base.OutOfBudget;

/** There is no answer within the {@link Budget}. The message says how far the work got. */
public final class BudgetException extends WhowinsException {
    private static final long serialVersionUID = 1L;

    /** What ran out. */
    public enum Limit {
        /** The budget's count of positions. */
        POSITIONS,
        /** The budget's time. */
        TIME,
        /** The Java heap. */
        MEMORY,
        /** The work was cancelled, or its thread interrupted. */
        CANCELLED,
        /** No method applies: no formula was found, play reaches infinitely many positions, or the exact answer is too long to compute. */
        METHOD
    }

    private final Limit limit;

    BudgetException(OutOfBudget cause) {
        super(String.valueOf(cause.getMessage()));
        limit = cause.limit() == OutOfBudget.Limit.ENDLESS
                ? Limit.METHOD
                : Limit.valueOf(cause.limit().name());
    }

    /** {@return what ran out} */
    public Limit limit() {
        return limit;
    }
}
