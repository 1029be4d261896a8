package whowins.solve.simultaneous;

import org.jspecify.annotations.Nullable;

/**
 * The stage game of one position: for each pair of choices, the next position's id and first's gain. A terminal
 * position has no choices, and a result. A lottery, which follows a pair of choices that use chance, has one row of outcomes.
 *
 * @param odds for a lottery, each outcome has a probability of 1 in so many; otherwise null
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record StageGame(int[][] children, long[][] gains, long result, long @Nullable [] odds) {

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
