package whowins.solve.retrograde;

/**
 * What a {@link BackwardPass} knows of each node, in one int. A solved node's cell is its {@link RankedOutcome}. An open
 * node's is negative, with the value of endless play and a rank of {@link RankedOutcome#ENDLESS} minus the count of
 * moves that are not yet known to lose.
 */
final class NodeCells {
    private static final int MAX_NODES = (1 << 30) - 1;

    final int[] cells;

    NodeCells(long nodes) {
        if (nodes > MAX_NODES) {
            throw new OutOfMemoryError("too many positions to list");
        }
        cells = new int[(int) nodes];
    }

    int size() {
        return cells.length;
    }

    void describeSolved(int node, int verdict) {
        cells[node] = verdict;
    }

    void describeOpen(int node, long moveCount, int endlessValue) {
        if (moveCount > MAX_NODES / 4) {
            throw new OutOfMemoryError("too many moves to list");
        }
        cells[node] = RankedOutcome.of(endlessValue, RankedOutcome.ENDLESS - (int) moveCount);
    }

    boolean isOpen(int node) {
        return cells[node] < 0;
    }

    int undecidedMoves(int node) {
        return isOpen(node) ? RankedOutcome.ENDLESS - RankedOutcome.rank(cells[node]) : 0;
    }

    /**
     * An open cell once one more of its moves is decided.
     *
     * @param draws whether the move draws; if not, it wins or loses
     * @param rank the node's rank, if this solves it
     */
    static int afterMove(int cell, boolean wins, boolean draws, int rank) {
        boolean taken = draws ? RankedOutcome.value(cell) <= 0 : wins;
        boolean settled = taken || RankedOutcome.rank(cell) == RankedOutcome.ENDLESS - 1;
        return settled ? RankedOutcome.of(draws ? 0 : wins ? 1 : -1, rank) : cell + 4;
    }
}
