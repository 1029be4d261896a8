package whowins.solve.retrograde;

import whowins.solve.EndlessPlayRule;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.retrograde.WordScan.Lane;
import whowins.solve.store.RankedBitSet;

/** Builds the {@link BackwardPass} of a {@link DenseForwardPass}, in one of two forms. A node is a position's number. */
final class DenseReversal {
    private final RankedBitSet positions;
    private final EndlessPlayRule endless;
    private final WordScan scan;
    private final PositionCounter counter;
    private final NodeCells nodes;

    DenseReversal(RankedBitSet positions, EndlessPlayRule endless, WordScan scan, PositionCounter counter) {
        this.positions = positions;
        this.endless = endless;
        this.scan = scan;
        this.counter = counter;
        nodes = new NodeCells(positions.size());
    }

    /** From moves that are all recorded. */
    BackwardPass byDiagonals(ChildDiagonals moves) {
        scan.run((lane, word) -> describeRow(lane, word, moves.row(word)));
        return new BackwardPass(nodes, new ParentDiagonals(moves, positions, nodes, counter));
    }

    /**
     * Generates the moves twice more: to count them, and to reverse them. Nearby keys tend to have nearby children, so
     * that is quicker than storing them.
     */
    BackwardPass byLists() {
        ParentLists lists = new ParentLists(nodes, scan.lanes.size());
        scan.run((lane, word) -> count(lane, word, lists));
        lists.endCounting(counter);
        scan.run((lane, word) -> reverse(lane, word, lists));
        return new BackwardPass(nodes, lists);
    }

    private void describeRow(Lane lane, int word, ChildDiagonals.Row row) {
        if (positions.words[word] == 0) {
            return;
        }
        int[] counts = new int[Long.SIZE];
        row.countMoves(counts);
        int node = positions.numberOf((long) word << 6);
        for (long keys = positions.words[word]; keys != 0; keys &= keys - 1, node++) {
            long key = WordScan.lowest(word, keys);
            int count = counts[Long.numberOfTrailingZeros(keys)];
            describe(lane.graph, node, key, count == 0 ? lane.graph.ending(key) : GameGraph.NO_ENDING, count);
        }
        lane.counter.spend(row.diagonals.length + Long.SIZE);
    }

    private void describe(GameGraph graph, int node, long key, int ending, int moveCount) {
        if (moveCount == 0) {
            nodes.describeSolved(node, RankedOutcome.of(Long.signum(graph.result(key, ending)), 0));
        } else {
            nodes.describeOpen(node, moveCount, endless.valueFor(key));
        }
    }

    private void count(Lane lane, int word, ParentLists lists) {
        if (positions.words[word] == 0) {
            return;
        }
        GameGraph graph = lane.graph;
        SuccessorList moves = lane.moves;
        moves.clear();
        int node = positions.numberOf((long) word << 6);
        for (long keys = positions.words[word]; keys != 0; keys &= keys - 1, node++) {
            long key = WordScan.lowest(word, keys);
            int ending = graph.ending(key);
            describe(graph, node, key, ending, ending == GameGraph.NO_ENDING ? moves.addMoves(graph, key, node) : 0);
        }
        positions.toNumbers(moves.children, moves.size);
        lists.countMoves(lane.index, moves);
        lane.counter.spend(moves.size + Long.SIZE);
    }

    private void reverse(Lane lane, int word, ParentLists lists) {
        if (positions.words[word] == 0) {
            return;
        }
        SuccessorList moves = lane.moves;
        moves.clear();
        int node = positions.numberOf((long) word << 6);
        for (long keys = positions.words[word]; keys != 0; keys &= keys - 1, node++) {
            if (nodes.isOpen(node)) {
                moves.addMoves(lane.graph, WordScan.lowest(word, keys), node);
            }
        }
        positions.toNumbers(moves.children, moves.size);
        lists.addMoves(lane.index, moves);
        lane.counter.spend(moves.size + Long.SIZE);
    }
}
