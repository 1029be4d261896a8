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
    /** The same moves as a list of words, each as {@code solve} writes it. */
    BESTMOVES,
    /** A list of two ints. */
    POINTS,
    CASE,
    /** A list of two ints. */
    TOTALS,
    LENGTH,
    /** A game value. */
    CANONICAL,
    /** A fraction. */
    MEAN,
    /** A fraction. */
    TEMPERATURE,
    /** A letter; or beside a word, a word. */
    OUTCOME,
    /** Of the Grundy values of a heap game's single heaps. */
    PERIOD,
    PREPERIOD;

    public boolean listsMoves() {
        return this == BEST || this == BESTMOVES;
    }

    /** Whether it is about the rules, and so the same in every position. */
    public boolean isOfWholeGame() {
        return this == PERIOD || this == PREPERIOD;
    }

    /** Whether it comes from Conway's theory of partisan games. */
    public boolean isConways() {
        return this == CANONICAL || this == MEAN || this == TEMPERATURE || this == OUTCOME;
    }
}
