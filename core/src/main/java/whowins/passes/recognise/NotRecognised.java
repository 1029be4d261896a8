package whowins.passes.recognise;

/** The proof is abandoned: the rules are not a heap game, or are written in a way that it cannot follow. */
final class NotRecognised extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NotRecognised() {
        super(null, null, false, false);
    }

    static void unless(boolean holds) {
        if (!holds) {
            throw new NotRecognised();
        }
    }
}
