package whowins.engine.tables;

/** Ways to solve that change no answer. */
public enum SolverOption {
    /** Visit every reachable position: no cutoffs, and no theory in place of search. */
    EVERY_POSITION,
    /** Search the rules as they are written, with no transformation. */
    AS_WRITTEN,
    /** Transform the rules as if every case were large. */
    TRANSFORM_SMALL_CASES,
    /** Store the same positions on every run. A search with cutoffs then keeps to one thread. */
    REPEATABLE,
    ONE_THREAD,
    /** More questions follow an explanation, so it frees no table. Which reasons it gives up may then depend on the threads. */
    KEEP_TABLES,
    /** Compile a board before the first move, however small it is. */
    BOARDS_AT_ONCE,
    /** Value the parts or regions of a partisan game before any search, however small they are. */
    VALUES_AT_ONCE,
    /** Compile no board, and use no alpha-beta. */
    NO_BOARDS,
    /** Compile for bit-packed keys before the first move, and not only once the search has proved long. */
    PACK_AT_ONCE,
    NEVER_PACK,
    /** Try the dense loops on any packed keys before the search, and not only once it has proved long. */
    FILL_AT_ONCE
}
