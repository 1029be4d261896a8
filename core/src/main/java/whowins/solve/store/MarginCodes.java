package whowins.solve.store;

/** A margin as a table's code: the zigzag of its negation, plus one, so that small margins of either sign get small codes. */
public final class MarginCodes {
    private MarginCodes() {}

    /** Throws {@link ArithmeticException} for the one margin whose negation overflows. */
    public static long codeOf(long margin) {
        long negated = Math.negateExact(margin);
        return (negated << 1 ^ negated >> 63) + 1;
    }

    public static long marginOf(long code) {
        long sign = -(code & 1);
        return (code >>> 1 ^ sign) - sign;
    }
}
