package whowins.solve.simultaneous;

/**
 * The stage game of one position: for each pair of choices, the next position's id and first's gain. A terminal
 * position has no choices, and a result.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record StageGame(int[][] children, long[][] gains, long result) {

    boolean isOver() {
        return children.length == 0;
    }

    int rows() {
        return children.length;
    }

    int columns() {
        return isOver() ? 0 : children[0].length;
    }
}
