package whowins.solve.retrograde;

import java.util.Arrays;
import whowins.solve.store.PagedIntList;

/**
 * The backward half of retrograde analysis: a breadth-first search over reversed moves, with a count of undecided moves
 * for each node. It is lazy, and stops at the rank that solves the node asked for. O(nodes + moves) time and memory.
 *
 * <p>Wins and losses propagate from the terminal nodes, nearest first. Draws then propagate from the drawn terminals
 * over what is left; the player who would win endless play accepts one only when every move that does not lose leads to
 * one. From all other nodes, play is endless.
 */
final class BackwardPass {
    private final NodeCells nodes;
    private final ReversedMoves moves;

    /** Pairs: a node that was solved from the start, and its {@link RankedOutcome}. */
    private final PagedIntList ends = new PagedIntList();

    private long[] seeds = {};
    private int nextSeed;
    private int rank;
    private boolean draws;
    private boolean hasEnded;

    /** Every node must have been described. */
    BackwardPass(NodeCells nodes, ReversedMoves moves) {
        this.nodes = nodes;
        this.moves = moves;
        for (int node = 0; node < nodes.size(); node++) {
            if (!nodes.isOpen(node)) {
                ends.add(node);
                ends.add(nodes.cells[node]);
            }
        }
        pickSeeds();
    }

    int verdict(int node) {
        while (!isSettled(node)) {
            hasEnded = !propagateOneRank();
        }
        int cell = nodes.cells[node];
        return nodes.isOpen(node) ? RankedOutcome.of(RankedOutcome.value(cell), RankedOutcome.ENDLESS) : cell;
    }

    /** Whether its verdict takes no more work. */
    boolean isSettled(int node) {
        return hasEnded || !nodes.isOpen(node);
    }

    long bytes() {
        return (long) Integer.BYTES * nodes.size() + ends.bytes() + moves.bytes();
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
        if (!moves.hasFrontier()) {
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
            moves.enqueue((int) seeds[nextSeed], RankedOutcome.value(seedVerdict()) > 0);
        }
        moves.propagate(++rank, draws);
        return true;
    }
}
