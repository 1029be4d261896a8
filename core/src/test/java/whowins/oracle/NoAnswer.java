package whowins.oracle;

/** The oracle has no answer. */
public final class NoAnswer extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Why {
        /** An expression outside play failed, or a played move is illegal: the product must report a mistake too. */
        FAULT,
        /** An expression failed in some reachable position, which a search that prunes need not visit. */
        FAULT_IN_PLAY,
        /** The language gives the question no answer, such as a Grundy value of a partisan game. */
        UNDEFINED,
        /** The case is too large for a naive search, or needs a matrix game solved. */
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
