package whowins.solve.retrograde;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import whowins.solve.PositionCounter;
import whowins.solve.WorkerPool;
import whowins.solve.store.PagedIntList;

/**
 * The backward half of retrograde analysis, over numbered nodes, done only as far as it is asked.
 *
 * <p>Wins and losses spread from the ends, nearest first. Draws then spread from the drawn ends over what is left, where
 * the player whom endless play favours takes one only when every move that does not lose leads to one. Play from the rest
 * is endless.
 *
 * <p>It is filled in this order: every node is described and every move counted; {@link #endCounting}; every move is added.
 * Threads may do that together, each in a lane of its own, which both counts and adds a node's moves.
 */
final class BackwardPass {
    private static final int MAX_NODES = (1 << 30) - 1;
    private static final int MAX_MOVES = Integer.MAX_VALUE - 16;

    /** A smaller rank is over before a thread could start, so few of those are shared. */
    private static final int LEAST_SHARED_RANK = 1 << 13;

    private static final int MOST_SMALL_SHARED_RANKS = 32;

    private final PositionCounter counter;

    /**
     * By node: its verdict once that is final. Before, a negative verdict for endless play, whose rank counts down from
     * {@link RankedOutcome#ENDLESS} by one for each move that is not yet known to lose.
     */
    final int[] cells;

    final int lanes;

    /** By child and lane. */
    final int[] parentsStart;

    /** Grouped by child: the parent times 2, plus 1 for {@code again}. */
    int[] parents = {};

    /** Pairs: a node that was solved from the start, and its verdict. */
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

    /** Takes moves whose children and sources are nodes. */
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

    /** Takes the same moves again, and spoils the list. */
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

    /** Says whether there may be more to do. */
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
