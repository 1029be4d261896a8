package whowins.solve.retrograde;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.WorkerPool;

/** A parallel loop over the 64-key words of a graph. Each thread has a lane, and in every scan the same words. */
final class WordScan {
    private static final int MAX_LANES = 4;
    private static final int LEAST_WORDS_PER_LANE = 1 << 9;
    private static final int LEAST_MOVES_PER_LANE = 1 << 21;
    private static final int MOST_STRIPE_WORDS = 1 << 7;
    private static final int LEAST_STRIPES = 32;

    interface Step {
        void visit(Lane lane, int word);
    }

    /** One thread's graph and scratch space. It takes every n-th stripe of words, in order. */
    final class Lane implements Runnable {
        final GameGraph graph;
        final int index;
        final PositionCounter counter;
        final SuccessorList moves = new SuccessorList();
        final BlockTable table = new BlockTable();

        /** How many it has expanded. */
        long positions;

        private Lane(GameGraph graph, int index, Meter meter) {
            this.graph = graph;
            this.index = index;
            counter = new PositionCounter(meter);
        }

        @Override
        public void run() {
            Step running = Objects.requireNonNull(step);
            for (int stripe = index * stripeWords; stripe < words; stripe += lanes.size() * stripeWords) {
                runStripe(running, stripe, Math.min(words, stripe + stripeWords));
            }
        }

        private void runStripe(Step running, int from, int to) {
            for (int word = from; word < to; word++) {
                running.visit(this, word);
            }
        }
    }

    final List<Lane> lanes = new ArrayList<>();
    private final int words;
    private final int stripeWords;
    private @Nullable Step step;

    WordScan(GameGraph graph, int words, Meter meter, int threads) {
        this.words = words;
        stripeWords = Math.max(1, Math.min(MOST_STRIPE_WORDS, words / LEAST_STRIPES));
        lanes.add(new Lane(graph, 0, meter));
        for (GameGraph fork : WorkerPool.forks(graph, threads - 1)) {
            lanes.add(new Lane(fork, lanes.size(), meter));
        }
    }

    /** How many threads a graph can keep busy, by its keys or by an estimate of its moves. */
    static int mostLanes(GameGraph graph, long moves) {
        long byKeys = (1L << graph.keyBits()) / Long.SIZE / LEAST_WORDS_PER_LANE;
        return (int) Math.max(1, Math.min(MAX_LANES, Math.max(byKeys, moves / LEAST_MOVES_PER_LANE)));
    }

    /** The least of these keys of a word. */
    static long lowest(int word, long keys) {
        return (long) word << 6 | Long.numberOfTrailingZeros(keys);
    }

    void run(Step each) {
        step = each;
        WorkerPool.run(lanes, lanes.size());
    }
}
