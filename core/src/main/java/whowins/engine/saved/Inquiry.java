package whowins.engine.saved;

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

    /** How many positions it leads to. */
    COUNT,

    /** That a reason for its answer took too much work. */
    GIVEN_UP,

    /** Of no position: that a search has met a cycle in this scope, or could not rule one out. */
    MAY_REPEAT
}
