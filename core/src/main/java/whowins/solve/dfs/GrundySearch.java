package whowins.solve.dfs;

import static whowins.solve.store.TranspositionTable.UNKNOWN;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.Recurrence;
import whowins.solve.TableEntries;
import whowins.solve.store.DenseTable;
import whowins.solve.store.MoveStack;

/**
 * Sprague-Grundy values of an impartial game in normal play: the mex of the moves' values. A split is worth the xor of
 * its parts, and a position with an ending or no move is worth 0. Throws {@code CycleFound} when a position repeats.
 */
public final class GrundySearch extends DepthFirstSolver {
    public GrundySearch(GameGraph graph, Meter meter) {
        super(graph, meter, Byte.SIZE);
    }

    @Override
    Expander newExpander(GameGraph graph) {
        return new GrundyExpander(graph);
    }

    /** A code is the value plus one. */
    @Override
    public TableEntries entries() {
        return entries(Recurrence.GRUNDY);
    }

    @Override
    long decode(long code) {
        return code - 1;
    }

    private static final class GrundyExpander extends Expander {
        private DenseTable cells = DenseTable.EMPTY;

        /**
         * The set of the moves' codes: a code is in it when its cell holds the current stamp, so clearing is O(1). The
         * length is a power of two.
         */
        private int[] seen = new int[16];

        private int stamp;
        private @Nullable MexSweep mexSweep;
        private int mexSweepBits;

        GrundyExpander(GameGraph graph) {
            super(graph);
        }

        private int denseCode(long key) {
            return (int) cells.get(key);
        }

        @Override
        public boolean move(long child, long gain, boolean again) {
            heard++;
            int code = denseCode(child);
            if (code == UNKNOWN) {
                return defer(child, 0, false);
            }
            mark(code);
            return false;
        }

        @Override
        public boolean split(long[] parts, int count, long gain, boolean again) {
            heard++;
            int sum = 0;
            for (int i = 0; i < count; i++) {
                int code = denseCode(parts[i]);
                if (code == UNKNOWN) {
                    return deferral.abandonsAt(parts[i], heard) || deferSplit(parts, count);
                }
                sum ^= code - 1;
            }
            mark(sum + 1);
            return false;
        }

        private boolean deferSplit(long[] parts, int count) {
            for (int i = 0; i < count; i++) {
                stack.push(parts[i], 0, i < count - 1);
            }
            return flushIfDue();
        }

        private void mark(int code) {
            if (code >= seen.length) {
                makeRoomFor(code);
            }
            seen[code] = stamp;
        }

        private void makeRoomFor(int code) {
            seen = Arrays.copyOf(seen, MoveStack.doubled(Integer.highestOneBit(code)));
        }

        @Override
        boolean read(DenseTable dense) {
            cells = dense.cellBits() < Integer.SIZE ? dense : DenseTable.EMPTY;
            return !graph.isNumbered();
        }

        @Override
        @Nullable
        DenseSweep sweepFor(DenseTable dense) {
            if (dense.cellBits() != mexSweepBits) {
                mexSweepBits = dense.cellBits();
                mexSweep = MexSweep.forCells(mexSweepBits);
            }
            return dense.covers(graph.keyBits()) ? mexSweep : null;
        }

        @Override
        long codeOfEnd(long key, int ending) {
            return 1;
        }

        @Override
        void begin() {
            if (stamp == Integer.MAX_VALUE) {
                Arrays.fill(seen, 0);
                stamp = 0;
            }
            stamp++;
            if (mexSweep != null) {
                seen = mexSweep.marksFor(seen, stamp);
            }
        }

        @Override
        void absorb(int from) {
            int kept = from;
            int first = from;
            long sum = 0;
            for (int i = from; i < stack.size; i++) {
                // An unknown part makes the sum negative for good.
                sum = stack.codes[i] == UNKNOWN || sum < 0 ? -1 : sum ^ stack.codes[i] - 1;
                if (stack.flags[i]) {
                    continue;
                }
                if (sum >= 0) {
                    mark((int) sum + 1);
                } else {
                    for (int part = first; part <= i; part++) {
                        stack.copy(part, kept++);
                    }
                }
                first = i + 1;
                sum = 0;
            }
            stack.size = kept;
        }

        @Override
        void suspend(int from) {
            // Each unknown move fills one gap at most, so values past the next gap cannot matter.
            int gaps = stack.size - from;
            for (int code = 1; code < seen.length && gaps >= 0; code++) {
                if (seen[code] == stamp) {
                    stack.pushKnown(code, false);
                } else {
                    gaps--;
                }
            }
        }

        @Override
        long finish(long key) {
            int code = 1;
            while (code < seen.length && seen[code] == stamp) {
                code++;
            }
            if (code == seen.length) {
                // Growing here keeps that call out of the compiled loop over the moves.
                makeRoomFor(code);
            }
            return code;
        }
    }
}
