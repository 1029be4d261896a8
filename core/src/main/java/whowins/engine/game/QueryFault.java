package whowins.engine.game;

import whowins.base.Mistake;

/** A query failed by its own text, as on overflow, and not through the rules of play. */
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
