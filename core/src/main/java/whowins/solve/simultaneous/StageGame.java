package whowins.solve.simultaneous;

/**
 * What happens in one position: for each pair of choices the next position's number and first's gain or, where play is
 * over, no choices and a result.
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
