package whowins.formula.coverage;

import whowins.lang.ir.Values;

/** Branch distance, as in search-based testing: how far two values of one type are from satisfying a comparison. */
final class BranchDistance {
    /** A missing element counts for more than any difference of two letters, so that a search mends the length first. */
    private static final double MISSING = 1 << 21;

    private BranchDistance() {}

    /** How far {@code a} is from comparing to {@code b} as the sign of {@code order} says; 0 where it does. */
    static double toOrder(Object a, Object b, int order) {
        int actual = Integer.signum(Values.compare(a, b));
        if (actual == order) {
            return 0;
        } else if (order == 0) {
            return apart(a, b);
        }
        return a instanceof Long ? apart(a, b) + 1 : 1;
    }

    /** The sum of the differences of their scalars. */
    static double apart(Object a, Object b) {
        if (a instanceof Long x && b instanceof Long y) {
            long difference = x - y;
            boolean overflows = ((x ^ y) & (x ^ difference)) < 0;
            return Math.abs(overflows ? (double) x - (double) y : (double) difference);
        }
        int shared = Math.min(Values.length(a), Values.length(b));
        double distance = MISSING * Math.abs(Values.length(a) - Values.length(b));
        for (int i = 0; i < shared; i++) {
            distance += apart(Values.element(a, i), Values.element(b, i));
        }
        return distance;
    }
}
