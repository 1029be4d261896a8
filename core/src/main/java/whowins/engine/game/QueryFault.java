package whowins.engine.game;

import whowins.base.Mistake;

/** A mistake in a query's own expression, such as an overflow, as opposed to one in the rules. */
public final class QueryFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Mistake mistake;

    public QueryFault(Mistake mistake) {
        super(null, null, false, false);
        this.mistake = mistake;
    }

    public Mistake mistake() {
        return mistake;
    }
}
