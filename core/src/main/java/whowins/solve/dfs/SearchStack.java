package whowins.solve.dfs;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import whowins.solve.CycleFound;
import whowins.solve.store.MoveStack;

/** The line of play that a depth-first search is in, with a frame for each position, as parallel arrays. */
final class SearchStack {
    private static final int FRAMES_COMPARED = 64;

    long[] keys = new long[8];

    /** Where the frame's moves start in the {@link MoveStack}. */
    int[] starts = new int[8];

    /** How many of those have been seen to. */
    int[] steps = new int[8];

    /** How often the position's moves were left unfinished, or 0 when all of them are accounted for. */
    byte[] retries = new byte[8];

    int depth;

    /**
     * Brent's test finds a cycle with no marks in the table: a search that runs into one goes round and round it, and so
     * comes back to the key at the last power of two before it is three times as deep as it has distinct keys.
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
     * The move that the top frame takes at this step, when its moves end here. Order 0 takes them as they come, 1 takes them
     * backwards, and each other order starts at a place of its own.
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
     * Where this path has the same child as another thread's, leaves that child for last, and says so. It does that in
     * the lowest frame that has another move to try and one that has already failed: there all may well be needed. The
     * other path is read while it changes, which can only make this a poor choice.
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
