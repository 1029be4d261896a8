package whowins.solve.retrograde;

import whowins.solve.EndlessPlayRule;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.store.KeyIndex;
import whowins.solve.store.PagedIntList;

/**
 * The forward half of retrograde analysis, for any keys: a breadth-first search that numbers the unsolved positions
 * that a root leads to, and stores their moves. It stops at positions that earlier passes solved.
 */
final class SparseForwardPass {
    private static final int BATCH = 256;

    private final GameGraph graph;
    private final EndlessPlayRule endless;
    private final PositionCounter counter;
    private final SolvedPositions solved;
    private final int first;

    /** By new position: its count of moves, or with none the complement of its verdict. */
    private final PagedIntList degrees = new PagedIntList();

    /**
     * Each new position's moves in turn: the child's node times 2, plus 1 for {@code again}. The new positions are the
     * nodes from 0, and a solved child is the complement of its index in {@link #solvedChildren}.
     */
    private final PagedIntList moves = new PagedIntList();

    private final PagedIntList solvedChildren = new PagedIntList();
    private final SuccessorList list = new SuccessorList();

    SparseForwardPass(GameGraph graph, EndlessPlayRule endless, PositionCounter counter, SolvedPositions solved) {
        this.graph = graph;
        this.endless = endless;
        this.counter = counter;
        this.solved = solved;
        first = solved.size();
    }

    /** Numbers what a new root leads to. Stops and returns false once there are more than {@code limit} positions. */
    boolean reach(long root, long limit) {
        solved.add(root, 0);
        for (int id = first; id < solved.size(); id++) {
            if (solved.size() > limit) {
                return false;
            }
            long key = solved.key(id);
            int ending = graph.ending(key);
            list.clear();
            int count = ending == GameGraph.NO_ENDING ? list.addMoves(graph, key, 0) : 0;
            for (int move = 0; move < count; move++) {
                record(list.children[move], list.isAgain(move));
            }
            degrees.add(count > 0 ? count : ~RankedOutcome.of(Long.signum(graph.result(key, ending)), 0));
            counter.spend(1, solved.size());
        }
        counter.report(solved.size());
        return true;
    }

    private void record(long child, boolean again) {
        int id = solved.find(child);
        if (id == KeyIndex.ABSENT) {
            id = solved.add(child, moves.size());
        }
        int node = id - first;
        if (node < 0) {
            node = ~solvedChildren.size();
            solvedChildren.add(solved.verdict(id));
        }
        moves.add(node << 1 | (again ? 1 : 0));
        counter.spend(1, solved.size());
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
