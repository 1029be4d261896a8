package whowins.solve.dfs;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * A chain of abandoned positions on the main search's path, which threads take in turn from the top. Each needs the one
 * above it, but only at the very end: while that is being valued, all its other moves can be.
 */
final class SearchPipeline {
    static final int NONE = -1;

    private static final int LEAST_FRAMES = 1 << 8;

    final int bottom;
    final int top;

    /** The main search may write over a key that is being taken, but only with another that it needs. */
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

    /** The highest frame that nobody has taken, or {@link #NONE}. */
    int take() {
        int frame = next.getAndDecrement();
        return frame >= bottom ? frame : NONE;
    }

    long key(int frame) {
        return keys[frame];
    }
}
