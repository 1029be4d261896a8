package whowins.solve.retrograde;

import whowins.solve.EndlessPlayRule;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.store.KeyIndex;
import whowins.solve.store.PagedIntList;

/**
 * The forward half of retrograde analysis for any keys: numbers the positions that a root adds to those already solved,
 * and lists their moves. It costs nothing for what earlier rounds solved.
 */
final class SparseForwardPass {
    private static final int BATCH = 256;

    private final GameGraph graph;
    private final EndlessPlayRule forever;
    private final PositionCounter tally;
    private final SolvedPositions atlas;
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

    SparseForwardPass(GameGraph graph, EndlessPlayRule forever, PositionCounter tally, SolvedPositions atlas) {
        this.graph = graph;
        this.forever = forever;
        this.tally = tally;
        this.atlas = atlas;
        first = atlas.size();
    }

    /** Numbers what a new root leads to. Says false, and stops, once the atlas has more positions than the limit. */
    boolean reach(long root, long limit) {
        atlas.add(root, 0);
        for (int id = first; id < atlas.size(); id++) {
            if (atlas.size() > limit) {
                return false;
            }
            long key = atlas.key(id);
            int ending = graph.ending(key);
            list.clear();
            int count = ending == GameGraph.NO_ENDING ? list.addMoves(graph, key, 0) : 0;
            for (int move = 0; move < count; move++) {
                record(list.children[move], list.isAgain(move));
            }
            degrees.add(count > 0 ? count : ~RankedOutcome.of(Long.signum(graph.result(key, ending)), 0));
            tally.spend(1, atlas.size());
        }
        tally.report(atlas.size());
        return true;
    }

    private void record(long child, boolean again) {
        int id = atlas.find(child);
        if (id == KeyIndex.ABSENT) {
            id = atlas.add(child, moves.size());
        }
        int node = id - first;
        if (node < 0) {
            node = ~solvedChildren.size();
            solvedChildren.add(atlas.verdict(id));
        }
        moves.add(node << 1 | (again ? 1 : 0));
        tally.spend(1, atlas.size());
    }

    /** The new positions as the first nodes of a spread, ready to be solved. */
    BackwardPass reverse() {
        BackwardPass spread = new BackwardPass((long) degrees.size() + solvedChildren.size(), 1, tally);
        for (int node = 0; node < degrees.size(); node++) {
            if (degrees.get(node) < 0) {
                spread.describeSolved(node, ~degrees.get(node));
            } else {
                spread.describeOpen(node, degrees.get(node), forever.valueFor(atlas.key(first + node)));
            }
        }
        for (int i = 0; i < solvedChildren.size(); i++) {
            spread.describeSolved(degrees.size() + i, solvedChildren.get(i));
        }
        replay(spread, true);
        spread.endCounting();
        replay(spread, false);
        return spread;
    }

    /** Gives the spread every move, in batches. */
    private void replay(BackwardPass spread, boolean counting) {
        for (int parent = 0, move = 0; parent < degrees.size(); ) {
            for (list.clear(); parent < degrees.size() && list.size < BATCH; parent++) {
                for (int left = degrees.get(parent); left > 0; left--, move++) {
                    int node = moves.get(move) >> 1;
                    list.add(node >= 0 ? node : degrees.size() + ~node, parent << 1 | (moves.get(move) & 1));
                }
            }
            if (counting) {
                spread.countMoves(0, list);
            } else {
                spread.addMoves(0, list);
            }
            tally.spend(list.size);
        }
    }
}
