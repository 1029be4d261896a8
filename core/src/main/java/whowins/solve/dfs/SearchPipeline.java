package whowins.solve.dfs;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Pipelines a deep depth-first search. The path holds a chain of positions whose move generation was abandoned at the
 * next one. Each needs that next value only to finish, so threads claim frames from the top and value the other moves
 * in parallel.
 */
final class SearchPipeline {
    static final int NONE = -1;

    private static final int LEAST_FRAMES = 1 << 8;

    final int bottom;
    final int top;

    /** The main search may overwrite a key as it is being claimed, but only with another that it needs. */
    private final long[] keys;

    private final AtomicInteger next;

    SearchPipeline(SearchStack path) {
        top = path.depth - 2;
        int frame = path.depth - 1;
        // A frame below the top with no move on the stack was abandoned, and will generate its moves again.
        while (frame > 0 && path.starts[frame - 1] == path.starts[frame]) {
            frame--;
        }
        bottom = frame;
        keys = path.keys;
        next = new AtomicInteger(top);
    }

    boolean isLong() {
        return top - bottom >= LEAST_FRAMES;
    }

    /** Claims the highest unclaimed frame, or returns {@link #NONE}. */
    int take() {
        int frame = next.getAndDecrement();
        return frame >= bottom ? frame : NONE;
    }

    long key(int frame) {
        return keys[frame];
    }
}
