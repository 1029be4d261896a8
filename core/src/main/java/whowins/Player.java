package whowins;

/** A player, or as a winner the lack of one. */
public enum Player {
    /** The player called {@code first} in the rules, who starts unless they say otherwise. */
    FIRST,
    /** The other player. */
    SECOND,
    /** The winner of a drawn game. */
    NOBODY;

    /** From the language's number for a player. */
    static Player of(int number) {
        return values()[number];
    }

    /** By the sign of first's margin. */
    static Player ahead(long margin) {
        return margin > 0 ? FIRST : margin < 0 ? SECOND : NOBODY;
    }
}
