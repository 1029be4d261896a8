package whowins.solve.chance;

/**
 * What endless play is worth to first.
 *
 * @param sign 1 if first wins it, -1 if second does, and 0 if nobody does
 * @param isInfinite whether it is worth an infinity of that sign, as in a scored game, and not the sign itself
 */
public record EndlessPayoff(int sign, boolean isInfinite) {
    double value() {
        return isInfinite ? sign * Double.POSITIVE_INFINITY : sign;
    }
}
