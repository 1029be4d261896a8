package whowins.solve.retrograde;

import java.util.OptionalInt;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.store.KeyIndex;
import whowins.solve.store.PagedIntList;

/**
 * Iterative deepening for a forced win of either side, with a transposition table of depth bounds. One reply refutes an
 * attack that is too slow, so it visits a small share of the positions within its depth.
 */
final class IterativeDeepening extends PartialSolver {
    private static final int MAX_MOVES = 200;
    private static final int FORCED = -1;
    private static final int NEVER = Integer.MAX_VALUE;

    /** By id times 2, plus 1 when the mover is the attacker: {@link #FORCED}, or the greatest depth that has failed. */
    private final PagedIntList bounds = new PagedIntList();

    private long workLeft;

    /** @param work how many moves to look at before giving up */
    IterativeDeepening(GameGraph graph, PositionCounter counter, long work) {
        super(graph, counter);
        workLeft = work;
    }

    @Override
    long bytes() {
        return numbering.bytes() + bounds.bytes();
    }

    /** 1 or -1, or empty when no win was found. */
    @Override
    OptionalInt value(long key) {
        for (int depth = 1; depth <= MAX_MOVES && workLeft > 0; depth += 1 + depth / 8) {
            boolean wins = forces(key, true, depth);
            if (wins || forces(key, false, depth)) {
                counter.report(numbering.size());
                return OptionalInt.of(wins ? 1 : -1);
            }
        }
        return OptionalInt.empty();
    }

    private static int boundAtEnd(long result, boolean attacks) {
        return (attacks ? result > 0 : result < 0) ? FORCED : NEVER;
    }

    private int bound(long key, boolean attacks) {
        int ending = graph.ending(key);
        if (ending != GameGraph.NO_ENDING) {
            return boundAtEnd(graph.result(key, ending), attacks);
        }
        int id = numbering.find(key);
        return id == KeyIndex.ABSENT ? 0 : bounds.get(2 * id + (attacks ? 1 : 0));
    }

    /** Whether the attacker wins within the depth. True is a proof; false only means that no win was found. */
    private boolean forces(long key, boolean attacks, int depth) {
        int bound = bound(key, attacks);
        if (bound == FORCED || bound >= depth || workLeft <= 0) {
            return bound == FORCED;
        }
        int id = numbering.find(key);
        if (id == KeyIndex.ABSENT) {
            id = numbering.add(key, 0);
            bounds.addLong(0);
        }
        int slot = 2 * id + (attacks ? 1 : 0);
        // Set beforehand, this also cuts off a line that comes back here.
        bounds.set(slot, depth);
        int from = moves.size;
        int count = moves.addMoves(graph, key, 0);
        workLeft -= 1 + count;
        counter.spend(1 + count, numbering.size());
        if (count == 0) {
            bounds.set(slot, boundAtEnd(graph.result(key, GameGraph.NO_ENDING), attacks));
        } else if (hasGoodMove(from, attacks, depth - 1) == attacks) {
            bounds.set(slot, FORCED);
        }
        moves.size = from;
        return bounds.get(slot) == FORCED;
    }

    /** Whether the mover has a good move among those listed from an index on. It tries the table before it recurses. */
    private boolean hasGoodMove(int from, boolean attacks, int depth) {
        for (int move = from; move < moves.size; move++) {
            int bound = bound(moves.children[move], attacks == moves.isAgain(move));
            if (attacks ? bound == FORCED : bound >= depth) {
                return true;
            }
        }
        for (int move = from; depth > 0 && move < moves.size; move++) {
            if (forces(moves.children[move], attacks == moves.isAgain(move), depth) == attacks) {
                return true;
            }
        }
        return false;
    }
}
