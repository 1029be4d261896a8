package whowins.solve.dfs;

import static whowins.solve.store.TranspositionTable.UNKNOWN;

import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.Recurrence;
import whowins.solve.TableEntries;
import whowins.solve.store.BloomFilter;
import whowins.solve.store.DenseTable;

/**
 * Negamax on win (1), draw (0) and loss (-1), with a cutoff at the first winning move. Throws {@code CycleFound} when a
 * position repeats.
 */
public final class OutcomeSearch extends DepthFirstSolver {
    /** A code is the value plus this, so the other player's is 4 minus the code. */
    private static final long DRAW = 2;

    private static final long WIN = 3;
    private static final long LOSS = 1;

    private final boolean complete;

    /** @param complete whether to store every reachable position, instead of stopping at a winning move */
    public OutcomeSearch(GameGraph graph, Meter meter, boolean complete) {
        super(graph, meter, 2);
        this.complete = complete;
    }

    @Override
    Expander newExpander(GameGraph graph) {
        return new OutcomeExpander(graph, complete);
    }

    @Override
    public TableEntries entries() {
        return entries(Recurrence.OUTCOME);
    }

    @Override
    boolean prunes() {
        return !complete;
    }

    @Override
    long decode(long code) {
        return code - DRAW;
    }

    private static final class OutcomeExpander extends Expander {
        private static final long LEAST_FILTERED_BYTES = 1 << 18;
        private static final long MOST_FILTERED_BYTES = 1L << 31;
        private static final int FILTERED_BATCH = 1 << 10;

        private final boolean complete;
        private long[] pairs = DenseTable.EMPTY.pairs;
        private long best;
        private final DenseSweep outcomeSweep = new OutcomeSweep();

        /**
         * The keys of lost positions, which spares most moves a cache miss in a large hash table. It is only a hint: a
         * child that it misses is looked up later.
         */
        private @Nullable BloomFilter losers;

        private long refilterAt = LEAST_FILTERED_BYTES;

        OutcomeExpander(GameGraph graph, boolean complete) {
            super(graph);
            this.complete = complete;
        }

        private static long forMover(long code, boolean again) {
            return again ? code : 2 * DRAW - code;
        }

        @Override
        public boolean move(long child, long gain, boolean again) {
            heard++;
            long word = child >>> 5;
            long code = word < pairs.length ? pairs[(int) word] >>> (child << 1) & 3 : UNKNOWN;
            if (code == UNKNOWN && losers != null && losers.mayHave(child)) {
                code = table.get(child);
            }
            return code == UNKNOWN ? defer(child, 0, again) : fold(forMover(code, again));
        }

        private boolean fold(long code) {
            if (code == WIN && !complete) {
                decided = WIN;
                return true;
            }
            best = Math.max(best, code);
            return false;
        }

        @Override
        boolean read(DenseTable dense) {
            pairs = dense.pairs;
            long bytes = table.bytes();
            if (complete || table instanceof DenseTable || bytes > MOST_FILTERED_BYTES) {
                losers = null;
                deferral.firstBatch = Deferral.BATCH;
            } else if (bytes >= refilterAt) {
                BloomFilter filter = new BloomFilter(table, LOSS);
                losers = filter.isSelective() ? filter : null;
                refilterAt = 2 * bytes;
                deferral.firstBatch = losers == null ? Deferral.BATCH : FILTERED_BATCH;
            }
            // A known win further on would save the whole descent.
            return false;
        }

        @Override
        @Nullable
        DenseSweep sweepFor(DenseTable dense) {
            return outcomeSweep;
        }

        @Override
        long codeOfEnd(long key, int ending) {
            long code = Long.signum(graph.result(key, ending)) + DRAW;
            if (losers != null) {
                losers.visit(key, code);
            }
            return code;
        }

        @Override
        void begin() {
            best = UNKNOWN;
        }

        @Override
        void absorb(int from) {
            int kept = from;
            for (int i = from; i < stack.size; i++) {
                if (stack.codes[i] == UNKNOWN) {
                    stack.copy(i, kept++);
                } else if (fold(forMover(stack.codes[i], stack.flags[i]))) {
                    best = WIN;
                    break;
                }
            }
            stack.size = kept;
        }

        @Override
        void suspend(int from) {
            if (!complete && graph.hasEndings() && winsAtOnce(from)) {
                decided = WIN;
            } else if (best != UNKNOWN) {
                stack.pushKnown(best, true);
            }
        }

        private boolean winsAtOnce(int from) {
            for (int i = from; i < stack.size; i++) {
                long child = stack.children[i];
                int ending = graph.ending(child);
                if (ending != GameGraph.NO_ENDING && forMover(codeOfEnd(child, ending), stack.flags[i]) == WIN) {
                    return true;
                }
            }
            return false;
        }

        @Override
        long finish(long key) {
            if (losers != null) {
                losers.visit(key, best);
            }
            return best;
        }

        @Override
        long forcedBy(int entry) {
            return !complete && forMover(stack.codes[entry], stack.flags[entry]) == WIN ? WIN : UNKNOWN;
        }

        private final class OutcomeSweep extends DenseSweep {
            private long[] codes = DenseTable.EMPTY.pairs;
            private long most;

            @Override
            void open(DenseTable dense) {
                codes = dense.pairs;
                most = best;
            }

            @Override
            public boolean move(long child, long gain, boolean again) {
                long word = child >>> 5;
                long code = word < codes.length ? codes[(int) word] >>> (child << 1) & 3 : UNKNOWN;
                if (code == UNKNOWN) {
                    return miss(child, 0, again);
                }
                if (forMover(code, again) <= most) {
                    return false;
                }
                most = forMover(code, again);
                return most == WIN && !complete;
            }

            @Override
            boolean close() {
                fold(most);
                return most != UNKNOWN;
            }
        }
    }
}
