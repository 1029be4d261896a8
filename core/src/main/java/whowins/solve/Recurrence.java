package whowins.solve;

import whowins.solve.store.MarginCodes;

/** What a position's value is, and its code in the table of the search that computes the same. */
public enum Recurrence {
    /** Win (1), draw (0) or loss (-1). */
    OUTCOME(2),
    /** The mover's points less the opponent's. */
    SCORE(Integer.SIZE),
    GRUNDY(Byte.SIZE);

    public final int leastCodeBits;

    Recurrence(int leastCodeBits) {
        this.leastCodeBits = leastCodeBits;
    }

    public long encode(long value) {
        return this == SCORE ? MarginCodes.codeOf(value) : value + (this == OUTCOME ? 2 : 1);
    }

    public long decode(long code) {
        return this == SCORE ? MarginCodes.marginOf(code) : code - (this == OUTCOME ? 2 : 1);
    }
}
