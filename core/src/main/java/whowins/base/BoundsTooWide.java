package whowins.base;

/** The bounds of a fraction do not decide a question about it. {@link FractionBounds#refining} then asks again. */
public final class BoundsTooWide extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final boolean needsExact;

    /** @param needsExact whether no bounds could decide it, however narrow */
    public BoundsTooWide(boolean needsExact) {
        super("the bounds of a fraction are too wide", null, false, false);
        this.needsExact = needsExact;
    }
}
