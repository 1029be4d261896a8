package whowins.lang.ir;

/** What {@code print} and {@code claim} may ask about a solved case. */
public enum Answer {
    /** A player. */
    WINNER,
    /** An int; a fraction in a {@code both} game. */
    VALUE,
    GRUNDY,
    /** A list of {@link Rules#moveType}. */
    BEST,
    /** A list of two ints. */
    POINTS,
    CASE
}
