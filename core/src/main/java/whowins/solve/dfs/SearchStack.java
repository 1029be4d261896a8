package whowins.solve.dfs;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import whowins.solve.CycleFound;
import whowins.solve.store.MoveStack;

/** The explicit stack of a depth-first search: a frame for each position on the path, in parallel arrays. */
final class SearchStack {
    private static final int FRAMES_COMPARED = 64;

    long[] keys = new long[8];

    /** Where the frame's moves start in the {@link MoveStack}. */
    int[] starts = new int[8];

    /** How many of those moves are done. */
    int[] steps = new int[8];

    /** How often the frame's move generation was abandoned; 0 once it has run to the end. */
    byte[] retries = new byte[8];

    int depth;

    /**
     * Detects cycles by Brent's algorithm, with no marks in the table. A search that enters a cycle keeps going round
     * it, so it meets the key at the last power of two before its depth is three times its distinct keys.
     */
    void push(long key, int start) {
        int at = depth;
        if (at > 0 && keys[Integer.highestOneBit(at) - 1] == key) {
            throw new CycleFound(firstCycle(key));
        }
        if (at == retries.length) {
            grow();
        }
        keys[at] = key;
        starts[at] = start;
        retries[at] = 0;
        depth = at + 1;
    }

    /**
     * The index of the move that the top frame tries at this step; its moves end at {@code end}. Order 0 is as
     * generated, 1 is reversed, and any other is reversed and rotated by a hash of the key.
     */
    int entryAt(int step, int end, int order) {
        int first = starts[depth - 1];
        if (order == 0) {
            return first + step;
        }
        int turn = order == 1 ? 0 : (int) (((keys[depth - 1] + order) * 0x9E3779B97F4A7C15L) >>> 34);
        return end - 1 - (step + turn) % (end - first);
    }

    /**
     * Avoids duplicating another thread's work, as in Young Brothers Wait. Finds the lowest frame in which both are in
     * the same child, one move has already failed to cut off and another is untried, so that all are likely to be
     * needed. Cuts the path back to it, puts that child last and returns true. The other path is read without a lock,
     * which at worst makes the choice poor.
     */
    boolean stepAside(SearchStack other, MoveStack stack) {
        long[] theirs = other.keys;
        int frames = Math.min(Math.min(depth, other.depth), Math.min(theirs.length, FRAMES_COMPARED));
        for (int child = 1; child < frames; child++) {
            int first = starts[child - 1];
            int unknown = keys[child] == theirs[child] ? stack.unknown(first, starts[child]) : 0;
            if (unknown > 1 && unknown < starts[child] - first) {
                stack.size = starts[child];
                stack.putLast(first + steps[child - 1]);
                depth = child;
                return true;
            }
        }
        return false;
    }

    /** At least this many of the keys are distinct. */
    int leastDistinct() {
        return depth / 3;
    }

    private long[] firstCycle(long next) {
        Map<Long, Integer> depths = new HashMap<>();
        int start = Integer.highestOneBit(depth) - 1;
        for (int at = start; ; at++) {
            Integer earlier = depths.put(at < depth ? keys[at] : next, at);
            if (earlier != null) {
                return Arrays.copyOfRange(keys, earlier, at);
            }
        }
    }

    private void grow() {
        int length = MoveStack.doubled(depth);
        keys = Arrays.copyOf(keys, length);
        starts = Arrays.copyOf(starts, length);
        steps = Arrays.copyOf(steps, length);
        retries = Arrays.copyOf(retries, length);
    }
}
