package whowins.base;

/** Arithmetic on sizes, which are never negative and stop at {@link Long#MAX_VALUE}. */
public final class SaturatingMath {
    private SaturatingMath() {}

    /** The absolute value. */
    public static long of(long number) {
        return number == Long.MIN_VALUE ? Long.MAX_VALUE : Math.abs(number);
    }

    public static long plus(long a, long b) {
        return a > Long.MAX_VALUE - b ? Long.MAX_VALUE : a + b;
    }

    public static long times(long a, long b) {
        return Math.multiplyHigh(a, b) != 0 || a * b < 0 ? Long.MAX_VALUE : a * b;
    }
}
