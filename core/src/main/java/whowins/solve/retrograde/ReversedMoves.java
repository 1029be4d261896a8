package whowins.solve.retrograde;

/**
 * The moves of a {@link BackwardPass} from child to parent, and its frontier: the solved nodes of one rank, whose parents
 * have yet to hear of them. Each form of storage keeps the frontier in the way that suits it.
 */
interface ReversedMoves {
    /** Adds a node that was solved from the start to the frontier. */
    void enqueue(int node, boolean moverWins);

    boolean hasFrontier();

    /**
     * Applies {@link NodeCells#afterMove} for each move from an open node into the frontier. The nodes that this solves
     * get this rank, and are the next frontier.
     */
    void propagate(int rank, boolean draws);

    long bytes();
}
