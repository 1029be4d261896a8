package whowins.solve.retrograde;

import whowins.solve.EndlessPlayRule;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.store.KeyIndex;
import whowins.solve.store.PagedIntList;

/**
 * The forward half of retrograde analysis, for any keys: a breadth-first search that numbers the unsolved positions
 * that a root leads to, and stores their moves. It stops at positions that earlier passes solved, and of a
 * position's moves to those it keeps only the best.
 */
final class SparseForwardPass {
    private static final int BATCH = 256;

    private final GameGraph graph;
    private final EndlessPlayRule endless;
    private final PositionCounter counter;
    private final SolvedPositions solved;
    private final int first;

    /** By new position: its count of stored moves, or with none the complement of its verdict. */
    private final PagedIntList degrees = new PagedIntList();

    /**
     * Each new position's moves in turn: the child's node times 2, plus 1 for {@code again}. The new positions are the
     * nodes from 0, and a solved child is the complement of its index in {@link #solvedChildren}.
     */
    private final PagedIntList moves = new PagedIntList();

    private final PagedIntList solvedChildren = new PagedIntList();
    private final SuccessorList list = new SuccessorList();
    private long generated;

    SparseForwardPass(GameGraph graph, EndlessPlayRule endless, PositionCounter counter, SolvedPositions solved) {
        this.graph = graph;
        this.endless = endless;
        this.counter = counter;
        this.solved = solved;
        first = solved.size();
    }

    /** Numbers what a new root leads to. Stops and returns false past either limit: of all positions, or of its moves. */
    boolean reach(long root, long maxPositions, long maxMoves) {
        solved.add(root, 0);
        for (int id = first; id < solved.size(); id++) {
            if (solved.size() > maxPositions || moves.size() > maxMoves) {
                return false;
            }
            long key = solved.key(id);
            int ending = graph.ending(key);
            list.clear();
            generated += ending == GameGraph.NO_ENDING ? list.addMoves(graph, key, 0) : 0;
            int count = storeMoves(key);
            degrees.add(count > 0 ? count : ~RankedOutcome.of(Long.signum(graph.result(key, ending)), 0));
            counter.spend(1, solved.size());
        }
        counter.report(solved.size());
        return true;
    }

    /** How many moves all the known positions have, if they are like those that it has expanded. */
    long estimateMoves() {
        return generated / Math.max(1, degrees.size()) * solved.size();
    }

    /** Stores the listed moves of a position, and returns how many it kept. */
    private int storeMoves(long key) {
        int before = moves.size();
        long bestMerit = Long.MIN_VALUE;
        int bestVerdict = 0;
        boolean bestIsAgain = false;
        for (int move = 0; move < list.size; move++) {
            int id = solved.find(list.children[move]);
            if (id == KeyIndex.ABSENT) {
                id = solved.add(list.children[move], generated);
            }
            boolean again = list.isAgain(move);
            if (id >= first) {
                store(id - first, again);
            } else {
                int verdict = solved.verdict(id);
                long merit = merit(key, verdict, again);
                if (merit > bestMerit) {
                    bestMerit = merit;
                    bestVerdict = verdict;
                    bestIsAgain = again;
                }
            }
            counter.spend(1, solved.size());
        }
        if (bestMerit > Long.MIN_VALUE) {
            store(~solvedChildren.size(), bestIsAgain);
            solvedChildren.add(bestVerdict);
        }
        return moves.size() - before;
    }

    /** Orders a position's moves to solved children: by value, and then by rank as in {@link RetrogradeSolver#rank}. */
    private long merit(long key, int verdict, boolean again) {
        long value = again ? RankedOutcome.value(verdict) : -RankedOutcome.value(verdict);
        int rank = RankedOutcome.rank(verdict);
        long length = rank == RankedOutcome.ENDLESS ? Integer.MAX_VALUE : rank;
        boolean stalls = value < 0 || (value == 0 && endless.valueFor(key) > 0);
        return (value << Integer.SIZE) + (stalls ? length : -length);
    }

    private void store(int node, boolean again) {
        moves.add(node << 1 | (again ? 1 : 0));
    }

    /** The reversed graph, whose first nodes are the new positions. */
    BackwardPass reverse() {
        NodeCells nodes = new NodeCells((long) degrees.size() + solvedChildren.size());
        for (int node = 0; node < degrees.size(); node++) {
            if (degrees.get(node) < 0) {
                nodes.describeSolved(node, ~degrees.get(node));
            } else {
                nodes.describeOpen(node, degrees.get(node), endless.valueFor(solved.key(first + node)));
            }
        }
        for (int i = 0; i < solvedChildren.size(); i++) {
            nodes.describeSolved(degrees.size() + i, solvedChildren.get(i));
        }
        ParentLists lists = new ParentLists(nodes, 1);
        replay(lists, true);
        lists.endCounting(counter);
        replay(lists, false);
        return new BackwardPass(nodes, lists);
    }

    /** Gives every stored move to the lists, in batches. */
    private void replay(ParentLists lists, boolean counting) {
        for (int parent = 0, move = 0; parent < degrees.size(); ) {
            for (list.clear(); parent < degrees.size() && list.size < BATCH; parent++) {
                for (int left = degrees.get(parent); left > 0; left--, move++) {
                    int node = moves.get(move) >> 1;
                    list.add(node >= 0 ? node : degrees.size() + ~node, parent << 1 | (moves.get(move) & 1));
                }
            }
            if (counting) {
                lists.countMoves(0, list);
            } else {
                lists.addMoves(0, list);
            }
            counter.spend(list.size);
        }
    }
}
