package whowins.solve.retrograde;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.solve.EndlessPlayRule;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.WorkerPool;
import whowins.solve.store.AtomicArrays;
import whowins.solve.store.PagedIntList;
import whowins.solve.store.RankedBitSet;

/**
 * The forward half of retrograde analysis, for small keys that fill much of their range. It finds the reachable
 * positions with one bit a key, and then scans them in key order twice: to count the moves, and to reverse them. Nearby
 * keys tend to have nearby children, so generating the moves three times is quicker than storing them. Each scan is
 * parallel.
 */
final class DenseForwardPass {
    private static final int MAX_LANES = 4;
    private static final int LEAST_WORDS_PER_LANE = 1 << 9;
    private static final int STRIPE_WORDS = 1 << 7;

    /** Scanning every word beats following the frontier once that holds one word in this many. */
    private static final int WORDS_PER_POSITION = 32;

    private enum Step {
        SWEEP,
        COUNT,
        REVERSE
    }

    private final EndlessPlayRule endless;
    private final PositionCounter counter;
    private final RankedBitSet reached;
    private final long[] words;

    /** The reached keys that have been expanded, laid out as in {@link RankedBitSet}. */
    private final long[] followed;

    private final List<Lane> lanes = new ArrayList<>();

    /** The frontier: the words that hold keys yet to be expanded. */
    private PagedIntList waiting = new PagedIntList();

    DenseForwardPass(GameGraph graph, EndlessPlayRule endless, Meter meter, PositionCounter counter, int threads) {
        this.endless = endless;
        this.counter = counter;
        reached = new RankedBitSet(graph.keyBits());
        words = reached.words;
        followed = new long[words.length];
        lanes.add(new Lane(graph, 0, meter));
        for (GameGraph fork : WorkerPool.forks(graph, threads - 1)) {
            lanes.add(new Lane(fork, lanes.size(), meter));
        }
    }

    /** How many threads its keys can keep busy. */
    static int mostLanes(GameGraph graph) {
        return (int) Math.max(1, Math.min(MAX_LANES, (1L << graph.keyBits()) / Long.SIZE / LEAST_WORDS_PER_LANE));
    }

    void addRoot(long key) {
        addRoots((int) (key >>> 6), 1L << key);
    }

    void addRoots(int word, long keys) {
        long before = words[word];
        if ((keys & ~before) != 0) {
            words[word] = before | keys;
            if (before == followed[word]) {
                waiting.add(word);
            }
        }
    }

    /** Finds every position that the roots lead to. */
    RankedBitSet reach() {
        counter.lower(0);
        SuccessorList moves = new SuccessorList();
        try {
            for (PagedIntList spare = new PagedIntList(); waiting.size() > 0; spare.clear()) {
                PagedIntList generation = waiting;
                waiting = spare;
                spare = generation;
                if (generation.size() > words.length / WORDS_PER_POSITION) {
                    sweep();
                } else {
                    lanes.get(0).follow(generation, moves);
                }
            }
        } finally {
            for (Lane lane : lanes) {
                lane.counter.lower(0);
            }
        }
        reached.seal();
        counter.report(reached.size());
        return reached;
    }

    private void sweep() {
        run(Step.SWEEP, null);
        for (int word = 0; word < words.length; word++) {
            if (words[word] != followed[word]) {
                waiting.add(word);
            }
        }
    }

    /** The reversed graph of the reached positions, whose nodes are their ranks in that set. */
    BackwardPass reverse() {
        ParentLists lists = new ParentLists(new NodeCells(reached.size()), lanes.size());
        run(Step.COUNT, lists);
        lists.endCounting(counter);
        run(Step.REVERSE, lists);
        return new BackwardPass(lists.nodes, lists);
    }

    private void run(Step step, @Nullable ParentLists lists) {
        for (Lane lane : lanes) {
            lane.step = step;
            lane.lists = lists;
        }
        WorkerPool.run(lanes, lanes.size());
    }

    /**
     * One thread's share of a scan: every n-th stripe of words. It lists a word's moves, then processes them as a
     * batch.
     */
    private final class Lane implements Runnable {
        final GameGraph graph;
        final int index;
        final PositionCounter counter;
        Step step = Step.SWEEP;
        long positions;

        @Nullable
        ParentLists lists;

        Lane(GameGraph graph, int index, Meter meter) {
            this.graph = graph;
            this.index = index;
            counter = new PositionCounter(meter);
        }

        void follow(PagedIntList generation, SuccessorList moves) {
            for (int i = 0; i < generation.size(); i++) {
                listUnfollowed(generation.get(i), moves);
                for (int move = 0; move < moves.size; move++) {
                    addRoot(moves.children[move]);
                }
            }
        }

        @Override
        public void run() {
            SuccessorList moves = new SuccessorList();
            for (int stripe = index * STRIPE_WORDS; stripe < words.length; stripe += lanes.size() * STRIPE_WORDS) {
                runStripe(stripe, Math.min(words.length, stripe + STRIPE_WORDS), moves);
            }
        }

        private void runStripe(int from, int to, SuccessorList moves) {
            for (int word = from; word < to; word++) {
                if (step == Step.SWEEP && words[word] != followed[word]) {
                    listUnfollowed(word, moves);
                    mark(moves);
                } else if (step == Step.COUNT && words[word] != 0) {
                    count(word, moves, Objects.requireNonNull(lists));
                } else if (step == Step.REVERSE && words[word] != 0) {
                    reverse(word, moves, Objects.requireNonNull(lists));
                }
            }
        }

        private void listUnfollowed(int word, SuccessorList moves) {
            long fresh = words[word] & ~followed[word];
            followed[word] |= fresh;
            moves.clear();
            for (long keys = fresh; keys != 0; keys &= keys - 1) {
                long key = lowest(word, keys);
                if (graph.ending(key) == GameGraph.NO_ENDING) {
                    moves.addMoves(graph, key, 0);
                }
            }
            positions += Long.bitCount(fresh);
            counter.spend(moves.size + Long.bitCount(fresh), positions);
        }

        private void mark(SuccessorList moves) {
            long[] children = moves.children;
            int fresh = 0;
            for (int move = 0; move < moves.size; move++) {
                long child = children[move];
                children[fresh] = child;
                fresh += (int) (~words[(int) (child >>> 6)] >>> child & 1);
            }
            for (int move = 0; move < fresh; move++) {
                long child = children[move];
                if (lanes.size() == 1) {
                    words[(int) (child >>> 6)] |= 1L << child;
                } else {
                    long unused = (long) AtomicArrays.LONGS.getAndBitwiseOr(words, (int) (child >>> 6), 1L << child);
                }
            }
        }

        private void count(int word, SuccessorList moves, ParentLists target) {
            moves.clear();
            int node = reached.numberOf((long) word << 6);
            for (long keys = words[word]; keys != 0; keys &= keys - 1, node++) {
                long key = lowest(word, keys);
                int ending = graph.ending(key);
                int count = ending == GameGraph.NO_ENDING ? moves.addMoves(graph, key, node) : 0;
                if (count == 0) {
                    target.nodes.describeSolved(node, RankedOutcome.of(Long.signum(graph.result(key, ending)), 0));
                } else {
                    target.nodes.describeOpen(node, count, endless.valueFor(key));
                }
            }
            reached.toNumbers(moves.children, moves.size);
            target.countMoves(index, moves);
            counter.spend(moves.size + Long.SIZE);
        }

        private void reverse(int word, SuccessorList moves, ParentLists target) {
            moves.clear();
            int node = reached.numberOf((long) word << 6);
            for (long keys = words[word]; keys != 0; keys &= keys - 1, node++) {
                if (target.nodes.isOpen(node)) {
                    moves.addMoves(graph, lowest(word, keys), node);
                }
            }
            reached.toNumbers(moves.children, moves.size);
            target.addMoves(index, moves);
            counter.spend(moves.size + Long.SIZE);
        }
    }

    private static long lowest(int word, long keys) {
        return (long) word << 6 | Long.numberOfTrailingZeros(keys);
    }
}
