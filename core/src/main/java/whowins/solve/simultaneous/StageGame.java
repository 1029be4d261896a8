package whowins.solve.simultaneous;

/**
 * What happens in one position: for each pair of choices the next position's number and first's gain or, where play is
 * over, no choices and a result.
 */
final class StageGame {
    final int[][] children;
    final long[][] gains;
    final long result;

    StageGame(int[][] children, long[][] gains) {
        this.children = children;
        this.gains = gains;
        result = 0;
    }

    StageGame(long result) {
        children = new int[0][];
        gains = new long[0][];
        this.result = result;
    }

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
