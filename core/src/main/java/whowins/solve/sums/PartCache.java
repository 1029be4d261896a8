package whowins.solve.sums;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.store.MoveStack;
import whowins.solve.store.SequenceInterner;

/** Memoises a part's graph: each distinct part gets an id, whoever is to move, and its endings and moves are cached. */
final class PartCache {
    static final long FIRST_OUTCOME = -1;
    private static final long LATER_OUTCOME = -2;

    private static final int NOT_ASKED = -2;
    private static final long TICKS_PER_MOVE = 300;
    private static final int POLL_MASK = (1 << 16) - 1;

    private final GameGraph graph;
    private final Meter meter;
    private final int movers;
    private final SequenceInterner ids = new SequenceInterner();
    private final long[] word = new long[1];
    private final List<Part> parts = new ArrayList<>();
    private final Recorder recorder = new Recorder();

    private static final class Part {
        final long key;
        final int[] endings = {NOT_ASKED, NOT_ASKED};
        final long[] @Nullable [] moves = new long[2][];

        @Nullable
        Boolean dead;

        Part(long key) {
            this.key = key;
        }
    }

    /** Writes moves down in the layout of {@link #moves}, but with the parts as keys. */
    private static final class Recorder implements MoveSink {
        private final long[] single = new long[1];
        long[] words = new long[16];
        int length;
        boolean firstOnly;

        @Override
        public boolean move(long child, long gain, boolean again) {
            single[0] = child;
            return split(single, 1, gain, again);
        }

        @Override
        public void outcome(long odds, boolean isFirst) {
            makeRoom(2);
            words[length++] = isFirst ? FIRST_OUTCOME : LATER_OUTCOME;
            words[length++] = odds;
        }

        private void makeRoom(int more) {
            while (words.length - length < more) {
                words = Arrays.copyOf(words, MoveStack.doubled(words.length));
            }
        }

        @Override
        public boolean split(long[] parts, int count, long gain, boolean again) {
            makeRoom(count + 2);
            words[length++] = (long) count << 1 | (again ? 1 : 0);
            words[length++] = gain;
            System.arraycopy(parts, 0, words, length, count);
            length += count;
            return firstOnly;
        }
    }

    PartCache(GameGraph graph, Meter meter) {
        this.graph = graph;
        this.meter = meter;
        movers = graph.hasMoverBit() ? 2 : 1;
    }

    int idOf(long key) {
        word[0] = movers == 2 ? key & ~1L : key;
        if (ids.size() > parts.size()) {
            throw new OutOfMemoryError("too many parts to list");
        }
        int id = ids.intern(word, 1);
        if (id == parts.size()) {
            parts.add(new Part(word[0]));
        }
        return id;
    }

    int size() {
        return parts.size();
    }

    /** The mover is 0 when keys have no mover bit. */
    long key(int id, int mover) {
        return parts.get(id).key | mover;
    }

    int ending(int id, int mover) {
        Part part = parts.get(id);
        if (part.endings[mover] == NOT_ASKED) {
            part.endings[mover] = graph.ending(part.key | mover);
        }
        return part.endings[mover];
    }

    /** Whether neither player has a move or an ending here. */
    boolean isDead(int id) {
        Part part = parts.get(id);
        if (part.dead == null) {
            boolean dead = true;
            for (int mover = 0; mover < movers; mover++) {
                dead = dead && ending(id, mover) == GameGraph.NO_ENDING;
            }
            for (int mover = 0; mover < movers; mover++) {
                dead = dead && record(part.key | mover, true) == 0;
            }
            part.dead = dead;
        }
        return part.dead;
    }

    /**
     * The part's moves, one after another, each as these words:
     *
     * <pre>
     * | count of parts * 2 + again | gain | the parts' ids, ascending ... |
     * </pre>
     *
     * Two more words come before an outcome of chance: a negative one that says whether it is the first, and its odds.
     */
    long[] moves(int id, int mover) {
        Part part = parts.get(id);
        long[] moves = part.moves[mover];
        if (moves == null) {
            int length = record(part.key | mover, false);
            moves = Arrays.copyOf(recorder.words, length);
            for (int at = 0, listed = 1; at < length; listed++) {
                int from = at + 2;
                at = from + (int) Math.max(0, moves[at] >> 1);
                for (int i = from; i < at; i++) {
                    moves[i] = idOf(moves[i]);
                }
                Arrays.sort(moves, from, at);
                if ((listed & POLL_MASK) == 0) {
                    meter.spend(TICKS_PER_MOVE * POLL_MASK);
                }
            }
            part.moves[mover] = moves;
        }
        return moves;
    }

    private int record(long key, boolean firstOnly) {
        recorder.length = 0;
        recorder.firstOnly = firstOnly;
        graph.moves(key, recorder);
        return recorder.length;
    }
}
