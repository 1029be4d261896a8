package whowins.solve.retrograde;

import java.util.Arrays;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.store.MoveStack;

/**
 * Lists moves for retrograde analysis. Every part of that uses this one sink, since the JIT inlines a sink only while the
 * graph has met at most two kinds.
 */
final class SuccessorList implements MoveSink {
    long[] children = new long[8];

    /** The number given for the move's position times 2, plus 1 for {@code again}. */
    int[] sources = new int[8];

    int size;
    private int source;

    /** Adds the moves of a position, and returns how many it has. */
    int addMoves(GameGraph graph, long key, int number) {
        int before = size;
        source = number << 1;
        graph.moves(key, this);
        return size - before;
    }

    boolean isAgain(int move) {
        return (sources[move] & 1) == 1;
    }

    @Override
    public boolean move(long child, long gain, boolean again) {
        add(child, again ? source | 1 : source);
        return false;
    }

    void add(long child, int from) {
        int at = size;
        if (at == sources.length) {
            grow();
        }
        children[at] = child;
        sources[at] = from;
        size = at + 1;
    }

    /** Empties it, and leaves such room that growth stays out of the compiled loops over moves. */
    void clear() {
        if (size > sources.length / 4) {
            grow();
        }
        size = 0;
    }

    private void grow() {
        int length = MoveStack.doubled(sources.length);
        children = Arrays.copyOf(children, length);
        sources = Arrays.copyOf(sources, length);
    }
}
