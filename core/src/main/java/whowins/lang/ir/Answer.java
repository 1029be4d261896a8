package whowins.lang.ir;

/** What {@code print} and {@code claim} may ask about a solved case. */
public enum Answer {
    /** A player. */
    WINNER,
    /** Of {@link Rules#valueType}. */
    VALUE,
    GRUNDY,
    /** A list of {@link Rules#moveType}. */
    BEST,
    /** A list of two ints. */
    POINTS,
    CASE,
    /** A list of two ints. */
    TOTALS,
    LENGTH
}
