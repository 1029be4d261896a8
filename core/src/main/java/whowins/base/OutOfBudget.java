package whowins.base;

/** There is no answer within the budget. The message says how far the work got, and what to try. */
public final class OutOfBudget extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What ran out. */
    public enum Limit {
        POSITIONS,
        TIME,
        MEMORY,
        CANCELLED,
        /** The means at hand: no formula was found, or the exact answer is too long to compute. */
        METHOD,
        /** The search has run into play that does not end, so that no budget would do. */
        ENDLESS
    }

    private final Limit limit;

    public OutOfBudget(Limit limit, String message) {
        super(message, null, false, false);
        this.limit = limit;
    }

    public Limit limit() {
        return limit;
    }
}
