package whowins.solve.retrograde;

import java.util.Arrays;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.store.MoveStack;

/**
 * A growable list of moves. All of retrograde analysis uses this one sink, since the JIT inlines a call only while it
 * has seen at most two classes there.
 */
final class SuccessorList implements MoveSink {
    long[] children = new long[8];

    /** By move: {@code | the number given for its position | again (1 bit) |}. */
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

    /** Empties it, and grows it ahead of need, so that the JIT leaves growth out of the loops over moves. */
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
