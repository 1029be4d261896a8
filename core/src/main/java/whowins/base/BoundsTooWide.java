package whowins.base;

/** The bounds of a fraction do not decide a question about it. {@link FractionBounds#refining} then asks again. */
public final class BoundsTooWide extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final boolean needsExact;

    private final long modulus;

    /** If {@code needsExact}, no bounds could decide the question, however narrow. */
    public BoundsTooWide(boolean needsExact) {
        this(needsExact, 0);
    }

    private BoundsTooWide(boolean needsExact, long modulus) {
        super("the bounds of a fraction are too wide", null, false, false);
        this.modulus = modulus;
        this.needsExact = needsExact;
    }

    static BoundsTooWide forResidue(long modulus) {
        return new BoundsTooWide(true, modulus);
    }

    /** The number modulo which the fraction would do in place of the fraction itself; or 0. */
    public long modulus() {
        return modulus;
    }
}
