package whowins.solve.retrograde;

import java.util.ArrayList;
import java.util.List;
import whowins.solve.PositionCounter;
import whowins.solve.WorkerPool;
import whowins.solve.store.PagedIntList;

/**
 * The reversed moves of any graph, in compressed sparse rows: 4 bytes a move.
 *
 * <p>To build it: describe every node and count every move, call {@link #endCounting}, then add every move. Threads may
 * do that together. Each has a lane, and the lane that counted a node's moves must add them.
 */
final class ParentLists implements ReversedMoves {
    private static final int MAX_MOVES = Integer.MAX_VALUE - 16;

    /** A smaller rank is done before a thread could start, so few of those run in parallel. */
    private static final int LEAST_SHARED_RANK = 1 << 13;

    private static final int MOST_SMALL_SHARED_RANKS = 32;

    /** Threads would contend for the same cells if each node led to more than one in so many. */
    private static final int LEAST_NODES_PER_PARENT = 64;

    final NodeCells nodes;
    final int lanes;

    /** Where each list starts in {@link #parents}, by child and lane. */
    final int[] parentsStart;

    /** Grouped by child: the parent times 2, plus 1 for {@code again}. */
    int[] parents = {};

    /** Solved nodes in order of rank: the node times 2, plus 1 when its mover wins. */
    final PagedIntList queue = new PagedIntList();

    /** Where the frontier starts in the queue. */
    private int head;

    private final List<ParentUpdater> updaters = new ArrayList<>();

    ParentLists(NodeCells nodes, int lanes) {
        if ((long) nodes.size() * lanes > MAX_MOVES) {
            throw new OutOfMemoryError("too many positions to list");
        }
        this.nodes = nodes;
        this.lanes = lanes;
        parentsStart = new int[nodes.size() * lanes + 1];
    }

    /** The first pass of a counting sort of the moves by child. Their children and sources must be nodes. */
    void countMoves(int lane, SuccessorList moves) {
        for (int move = 0; move < moves.size; move++) {
            parentsStart[(int) moves.children[move] * lanes + lane]++;
        }
    }

    void endCounting(PositionCounter counter) {
        long moves = 0;
        for (int node = 0; node < nodes.size(); node++) {
            moves += nodes.undecidedMoves(node);
        }
        if (moves > MAX_MOVES) {
            throw new OutOfMemoryError("too many moves to list");
        }
        for (int slot = 0, sum = 0; slot < parentsStart.length; slot++) {
            sum += parentsStart[slot];
            parentsStart[slot] = sum;
        }
        // One more, so that the end of the last list can be fetched too.
        parents = new int[(int) moves + 1];
        for (int lane = 0; lane < lanes; lane++) {
            updaters.add(new ParentUpdater(this, lane == 0 ? counter : counter.another()));
        }
    }

    /** The second pass, with the same moves. Overwrites {@code moves}. O(moves). */
    void addMoves(int lane, SuccessorList moves) {
        long[] places = moves.children;
        for (int move = 0; move < moves.size; move++) {
            places[move] = --parentsStart[(int) places[move] * lanes + lane];
        }
        for (int move = 0; move < moves.size; move++) {
            parents[(int) places[move]] = moves.sources[move];
        }
    }

    @Override
    public void enqueue(int node, boolean moverWins) {
        queue.add(node << 1 | (moverWins ? 1 : 0));
    }

    @Override
    public boolean hasFrontier() {
        return head < queue.size();
    }

    @Override
    public void propagate(int rank, boolean draws) {
        int count = queue.size() - head;
        boolean large = count >= LEAST_SHARED_RANK || count > nodes.size() / MOST_SMALL_SHARED_RANKS;
        boolean spread = parents.length / nodes.size() <= nodes.size() / LEAST_NODES_PER_PARENT;
        List<ParentUpdater> working = updaters.subList(0, large && spread ? lanes : 1);
        for (int i = 0; i < working.size(); i++) {
            int to = head + (queue.size() - head) / (working.size() - i);
            working.get(i).assign(head, to, rank, draws, working.size() > 1);
            head = to;
        }
        WorkerPool.run(working, working.size());
        for (ParentUpdater updater : working) {
            queue.addAll(updater.solved);
        }
    }

    @Override
    public long bytes() {
        return Integer.BYTES * ((long) parentsStart.length + parents.length) + queue.bytes();
    }
}
