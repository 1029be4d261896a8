package whowins.passes.recognise;

/** The reasoning gives up: the rules are no heap game, or say so in a way that it cannot follow. */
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
