package whowins.engine.saved;

import java.util.Arrays;

/** What a saved answer says of a position. A table file depends on these names. */
public enum Inquiry {
    VALUE,
    MOVE_VALUE,
    VALUE_BOUNDS,
    RESIDUE,
    STRATEGIES,
    GRUNDY,
    GRUNDY_OF_PARTS,
    LENGTH,
    MOVES_LEFT,
    SHOWN_MOVE,

    /** How many positions it leads to. */
    COUNT,

    /** That its value took too much work, where that was only a reason for another answer. */
    VALUE_GIVEN_UP,

    GRUNDY_GIVEN_UP,

    /** Of no position: that a search has met a cycle in this scope, or could not rule one out. */
    MAY_REPEAT;

    /** The key of this question about a position or a scope. Its first word differs with the details too, which spreads the records. */
    long[] about(Fingerprint subject, long... details) {
        long[] key = new long[4 + details.length];
        key[0] = subject.high() + Arrays.hashCode(details);
        key[1] = subject.low();
        key[2] = name().hashCode();
        key[3] = details.length;
        System.arraycopy(details, 0, key, 4, details.length);
        return key;
    }
}
