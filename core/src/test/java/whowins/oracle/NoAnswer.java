package whowins.oracle;

/** The oracle has no answer. */
public final class NoAnswer extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Why {
        /**
         * The product must report a mistake too: an expression outside play failed, a played move is illegal, or a
         * game that is searched whole failed anywhere or has no value.
         */
        FAULT,
        /** An expression failed in some reachable position, which a search that prunes need not visit. */
        FAULT_IN_PLAY,
        /** The language gives the question no answer, such as a Grundy value of a partisan game. */
        UNDEFINED,
        /** The case is too large for a naive search. */
        TOO_HARD
    }

    public final Why why;

    NoAnswer(Why why, String reason) {
        super(why + ": " + reason, null, false, false);
        this.why = why;
    }

    static void faultUnless(boolean fine, String reason) {
        if (!fine) {
            throw new NoAnswer(Why.FAULT, reason);
        }
    }

    static void tooHardUnless(boolean fine, String reason) {
        if (!fine) {
            throw new NoAnswer(Why.TOO_HARD, reason);
        }
    }
}
