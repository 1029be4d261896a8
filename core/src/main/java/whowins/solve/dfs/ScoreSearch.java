package whowins.solve.dfs;

import static whowins.solve.store.MarginCodes.codeOf;
import static whowins.solve.store.MarginCodes.marginOf;
import static whowins.solve.store.TranspositionTable.UNKNOWN;

import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.Recurrence;
import whowins.solve.TableEntries;
import whowins.solve.store.DenseTable;

/**
 * Negamax on the mover's points minus the opponent's. It has no cutoffs, so every stored value is exact. Throws {@code
 * CycleFound} when a position repeats, and {@link ArithmeticException} when a margin or its negation overflows.
 */
public final class ScoreSearch extends DepthFirstSolver {
    public ScoreSearch(GameGraph graph, Meter meter) {
        super(graph, meter, Integer.SIZE);
    }

    @Override
    Expander newExpander(GameGraph graph) {
        return new ScoreExpander(graph);
    }

    @Override
    public TableEntries entries() {
        return entries(Recurrence.SCORE);
    }

    @Override
    long decode(long code) {
        return marginOf(code);
    }

    private static long marginAfter(long code, long gain, boolean again) {
        return again ? Math.addExact(gain, marginOf(code)) : Math.subtractExact(gain, marginOf(code));
    }

    private static final class ScoreExpander extends Expander {
        private int[] cells = DenseTable.EMPTY.ints;
        private long best;
        private final DenseSweep scoreSweep = new ScoreSweep();

        ScoreExpander(GameGraph graph) {
            super(graph);
        }

        @Override
        public boolean move(long child, long gain, boolean again) {
            heard++;
            int index = (int) child;
            int code = index == child && index >= 0 && index < cells.length ? cells[index] : 0;
            if (code == UNKNOWN) {
                return defer(child, gain, again);
            }
            fold(Integer.toUnsignedLong(code), gain, again);
            return false;
        }

        private void fold(long code, long gain, boolean again) {
            best = Math.max(best, marginAfter(code, gain, again));
        }

        @Override
        boolean read(DenseTable dense) {
            cells = dense.ints;
            return !graph.isNumbered();
        }

        @Override
        @Nullable
        DenseSweep sweepFor(DenseTable dense) {
            return dense.cellBits() == Integer.SIZE ? scoreSweep : null;
        }

        @Override
        long codeOfEnd(long key, int ending) {
            return codeOf(graph.result(key, ending));
        }

        @Override
        void begin() {
            best = Long.MIN_VALUE;
        }

        @Override
        void absorb(int from) {
            int kept = from;
            for (int i = from; i < stack.size; i++) {
                if (stack.codes[i] == UNKNOWN) {
                    stack.copy(i, kept++);
                } else {
                    fold(stack.codes[i], stack.gains[i], stack.flags[i]);
                }
            }
            stack.size = kept;
        }

        @Override
        void suspend(int from) {
            if (best != Long.MIN_VALUE) {
                stack.pushKnown(codeOf(best), true);
            }
        }

        @Override
        long finish(long key) {
            return codeOf(best);
        }

        private final class ScoreSweep extends DenseSweep {
            private int[] codes = DenseTable.EMPTY.ints;
            private long most;

            @Override
            void open(DenseTable dense) {
                codes = dense.ints;
                most = best;
            }

            @Override
            public boolean move(long child, long gain, boolean again) {
                int index = (int) child;
                int code = index >= 0 && index < codes.length ? codes[index] : 0;
                if (code == UNKNOWN) {
                    return miss(child, gain, again);
                }
                long margin = marginAfter(Integer.toUnsignedLong(code), gain, again);
                if (margin > most) {
                    most = margin;
                }
                return false;
            }

            @Override
            boolean close() {
                best = most;
                return most != Long.MIN_VALUE;
            }
        }
    }
}
