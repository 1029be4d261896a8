package whowins.solve.ranges;

import java.util.Arrays;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.store.MoveStack;

/**
 * The moves of every position on a search's path, in parallel arrays. An entry is one move, one part of a split, or a ray: the
 * moves to {@code count} keys from {@code anchor} on, {@code stride} apart.
 *
 * <p>A range with no fixed end is cut in two at its most aligned key, as in a disjoint sparse table. Ranges that overlap then
 * start their rays at the same few keys: O(1) rays pass through a key if the ranges are about equally long, and O(log length) if
 * not.
 */
final class PendingMoves implements MoveSink {
    /** Families of the entries that are no rays. */
    static final int SINGLE = -1;

    static final int PART = -2;
    /** An entry with no key, which is worth its gain. One ends the parts of each split. */
    static final int SETTLED = -3;

    /** Below this count, the look-up of a ray costs more than its moves. */
    private static final int SHORTEST_RAY = 8;

    /** Each piece of a range that keeps its order ends this many times as far in as the one before. */
    private static final int PIECE_GROWTH = 4;

    long[] anchors = new long[8];
    long[] strides = new long[8];
    long[] counts = new long[8];
    long[] gains = new long[8];
    int[] families = new int[8];
    boolean[] agains = new boolean[8];
    int size;

    private final GameGraph graph;
    private final boolean hasCutoffs;
    private int family;
    private long count;
    private int anchor;
    /** How many ends of the current range have been announced, and the key of the first. */
    private int ends;

    private long first;

    PendingMoves(GameGraph graph, boolean hasCutoffs) {
        this.graph = graph;
        this.hasCutoffs = hasCutoffs;
    }

    void addMovesOf(long key) {
        ends = 0;
        graph.rangedMoves(key, this);
    }

    @Override
    public void rangeEnd(int rangeFamily, long rangeCount, int rangeAnchor) {
        family = rangeFamily;
        count = rangeCount;
        anchor = rangeAnchor;
        ends++;
    }

    @Override
    public boolean move(long child, long gain, boolean again) {
        if (ends == 0) {
            push(SINGLE, child, 0, 1, gain, again);
        } else if (ends == 1) {
            first = child;
        } else {
            ends = 0;
            long stride = count == 1 ? 0 : (child - first) / (count - 1);
            // A power of two moves one field of the key, so that any order of moves keeps to the same line.
            if (hasCutoffs && anchor == 0 && Long.bitCount(Math.abs(stride)) > 1) {
                addInOrder(stride, gain, again);
            } else {
                addRange(child, stride, gain, again);
            }
        }
        return false;
    }

    @Override
    public boolean split(long[] parts, int partCount, long gain, boolean again) {
        for (int i = 0; i < partCount; i++) {
            push(PART, parts[i], 0, 1, 0, false);
        }
        push(SETTLED, 0, 0, 0, 0, false);
        return false;
    }

    /**
     * Adds a range as O(log count) growing pieces, so that a search goes not much further into it than to its first winning move.
     * One that began in the middle could visit a whole plane of positions that the written order never meets, as in Fibonacci nim.
     */
    private void addInOrder(long stride, long gain, boolean again) {
        long start = first;
        long total = count;
        for (long done = 0; done < total; done += count) {
            count = Math.min(total - done, done < SHORTEST_RAY ? 1 : (PIECE_GROWTH - 1) * Math.min(done, total / 2));
            first = start + done * stride;
            addRange(first + (count - 1) * stride, stride, gain, again);
        }
    }

    /** The last end comes first, as it tends to be nearer the end of play, and so keeps the path short. */
    private void addRange(long last, long stride, long gain, boolean again) {
        if (count < SHORTEST_RAY) {
            for (int i = 0; i < count; i++) {
                long arrival = graph.arrival(last - i * stride, family);
                if (arrival != GameGraph.NO_MOVE) {
                    push(SINGLE, last - i * stride, 0, 1, Math.addExact(gain, arrival), again);
                }
            }
        } else if (anchor != 0) {
            push(family, anchor < 0 ? first : last, anchor < 0 ? stride : -stride, count, gain, again);
        } else {
            long step = Math.abs(stride);
            long low = Math.min(first, last) / step;
            long high = low + count - 1;
            long below = (high & -Long.highestOneBit(low ^ high)) - low;
            long middle = Math.min(first, last) + below * step;
            for (boolean rises : new boolean[] {stride > 0, stride < 0}) {
                push(
                        family,
                        rises ? middle : middle - step,
                        rises ? step : -step,
                        rises ? count - below : below,
                        gain,
                        again);
            }
        }
    }

    private void push(int kind, long key, long stride, long keys, long gain, boolean again) {
        if (size == families.length) {
            int length = MoveStack.doubled(size);
            anchors = Arrays.copyOf(anchors, length);
            strides = Arrays.copyOf(strides, length);
            counts = Arrays.copyOf(counts, length);
            gains = Arrays.copyOf(gains, length);
            agains = Arrays.copyOf(agains, length);
            families = Arrays.copyOf(families, length);
        }
        families[size] = kind;
        anchors[size] = key;
        strides[size] = stride;
        counts[size] = keys;
        gains[size] = gain;
        agains[size++] = again;
    }
}
