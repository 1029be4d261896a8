package whowins.solve.retrograde;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import whowins.solve.PositionCounter;
import whowins.solve.WorkerPool;
import whowins.solve.store.PagedIntList;

/**
 * The backward half of retrograde analysis: a breadth-first search over reversed moves, with a count of undecided moves
 * for each node. It is lazy, and stops at the rank that solves the node asked for. O(nodes + moves) time and memory.
 *
 * <p>Wins and losses propagate from the terminal nodes, nearest first. Draws then propagate from the drawn terminals
 * over what is left; the player who would win endless play accepts one only when every move that does not lose leads to
 * one. From all other nodes, play is endless.
 *
 * <p>To build it: describe every node and count every move, call {@link #endCounting}, then add every move. Threads may
 * do that together. Each has a lane, and the lane that counted a node's moves must add them.
 */
final class BackwardPass {
    private static final int MAX_NODES = (1 << 30) - 1;
    private static final int MAX_MOVES = Integer.MAX_VALUE - 16;

    /** A smaller rank is done before a thread could start, so few of those run in parallel. */
    private static final int LEAST_SHARED_RANK = 1 << 13;

    private static final int MOST_SMALL_SHARED_RANKS = 32;

    private final PositionCounter counter;

    /**
     * By node: its {@link RankedOutcome} once it is solved. Until then it is negative, with the value of endless play
     * and a rank of {@link RankedOutcome#ENDLESS} minus the count of moves that are not yet known to lose.
     */
    final int[] cells;

    final int lanes;

    /** The reversed graph in compressed sparse rows: where each list starts in {@link #parents}, by child and lane. */
    final int[] parentsStart;

    /** Grouped by child: the parent times 2, plus 1 for {@code again}. */
    int[] parents = {};

    /** Pairs: a node that was solved from the start, and its {@link RankedOutcome}. */
    private final PagedIntList ends = new PagedIntList();

    /** Solved nodes in order of rank: the node times 2, plus 1 when its mover wins. */
    final PagedIntList queue = new PagedIntList();

    private long[] seeds = {};
    private int nextSeed;
    private int head;
    private int rank;
    private boolean draws;

    private final List<ParentUpdater> updaters = new ArrayList<>();

    BackwardPass(long nodes, int lanes, PositionCounter counter) {
        if (nodes > MAX_NODES || nodes * lanes > MAX_MOVES) {
            throw new OutOfMemoryError("too many positions to list");
        }
        this.counter = counter;
        cells = new int[(int) nodes];
        parentsStart = new int[(int) nodes * lanes + 1];
        this.lanes = lanes;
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

    /** The first pass of a counting sort of the moves by child. Their children and sources must be nodes. */
    void countMoves(int lane, SuccessorList moves) {
        for (int move = 0; move < moves.size; move++) {
            parentsStart[(int) moves.children[move] * lanes + lane]++;
        }
    }

    void endCounting() {
        long moves = 0;
        for (int node = 0; node < cells.length; node++) {
            if (isOpen(node)) {
                moves += RankedOutcome.ENDLESS - RankedOutcome.rank(cells[node]);
            } else {
                ends.add(node);
                ends.add(cells[node]);
            }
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
        pickSeeds();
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

    int verdict(int node) {
        boolean more = true;
        while (more && isOpen(node)) {
            more = propagateOneRank();
        }
        return isOpen(node) ? RankedOutcome.of(RankedOutcome.value(cells[node]), RankedOutcome.ENDLESS) : cells[node];
    }

    long bytes() {
        return Integer.BYTES * ((long) cells.length + parentsStart.length + parents.length)
                + ends.bytes()
                + queue.bytes();
    }

    private void pickSeeds() {
        long[] picked = new long[ends.size() / 2];
        int count = 0;
        for (int i = 0; i < ends.size(); i += 2) {
            if ((RankedOutcome.value(ends.get(i + 1)) == 0) == draws) {
                picked[count++] = ends.getLong(i);
            }
        }
        seeds = Arrays.copyOf(picked, count);
        Arrays.sort(seeds);
        nextSeed = 0;
    }

    private int seedVerdict() {
        return (int) (seeds[nextSeed] >> 32);
    }

    /** Solves the nodes of the next rank. False when nothing is left to propagate. */
    private boolean propagateOneRank() {
        if (head == queue.size()) {
            if (nextSeed == seeds.length) {
                if (draws) {
                    return false;
                }
                draws = true;
                pickSeeds();
                return true;
            }
            rank = RankedOutcome.rank(seedVerdict());
        }
        for (; nextSeed < seeds.length && RankedOutcome.rank(seedVerdict()) == rank; nextSeed++) {
            queue.add((int) seeds[nextSeed] << 1 | (RankedOutcome.value(seedVerdict()) > 0 ? 1 : 0));
        }
        rank++;
        int count = queue.size() - head;
        boolean large = count >= LEAST_SHARED_RANK || count > cells.length / MOST_SMALL_SHARED_RANKS;
        List<ParentUpdater> working = updaters.subList(0, large ? lanes : 1);
        for (int i = 0; i < working.size(); i++) {
            int to = head + (queue.size() - head) / (working.size() - i);
            working.get(i).assign(head, to, rank, draws, working.size() > 1);
            head = to;
        }
        WorkerPool.run(working, working.size());
        for (ParentUpdater updater : working) {
            queue.addAll(updater.solved);
        }
        return true;
    }
}
