package whowins.solve;

/**
 * Receives the moves of one position. The generated loops call it directly, so the JIT can inline a solver's step into
 * them. It must not call back into the graph's {@code moves}.
 */
public interface MoveSink {
    /**
     * A move to one position.
     *
     * @param gain the mover's points; in a simultaneous game, first's minus second's
     * @param again whether the same player moves next
     * @return true to stop the generation of moves
     */
    boolean move(long child, long gain, boolean again);

    /**
     * In the graph of one part of a sum: a move that replaces the part by the first {@code count} keys of {@code parts},
     * perhaps none. The array is reused. The mover bit of each key is the next mover's.
     */
    default boolean split(long[] parts, int count, long gain, boolean again) {
        throw new IllegalStateException("only a part splits");
    }

    /**
     * The move that comes next is one outcome of a choice that uses chance, with a probability of 1 in {@code odds}. A
     * move without this call before it is certain.
     *
     * @param isFirst whether it starts a choice
     */
    default void outcome(long odds, boolean isFirst) {}

    /**
     * The move that comes next is one end of a range of moves to evenly spaced keys: first the one end, and after another such call
     * the other. Each of them gains what the ends do, plus its {@link GameGraph#arrival}.
     *
     * @param family which of the graph's ranges it is
     * @param anchor -1 or 1 if ranges on one line tend to have their first or their last key in common; otherwise 0
     */
    default void rangeEnd(int family, long count, int anchor) {
        throw new IllegalStateException("only rangedMoves gives ranges");
    }

    /** In a simultaneous game: the moves up to the next call are one choice of first's against each of second's. */
    default void row() {}
}
