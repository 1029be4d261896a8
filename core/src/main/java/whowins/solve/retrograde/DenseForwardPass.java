package whowins.solve.retrograde;

import whowins.base.Meter;
import whowins.solve.EndlessPlayRule;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.retrograde.WordScan.Lane;
import whowins.solve.store.AtomicArrays;
import whowins.solve.store.PagedIntList;
import whowins.solve.store.RankedBitSet;

/**
 * The forward half of retrograde analysis, for small keys that fill much of their range. It finds the reachable
 * positions with one bit a key, a word of them at a time: by following a small frontier, or by a parallel scan. It
 * stores no moves, except those that the {@link DiagonalRecorder} can compress.
 */
final class DenseForwardPass {
    /** Scanning every word beats following the frontier once that holds one word in this many. */
    private static final int WORDS_PER_POSITION = 32;

    private final EndlessPlayRule endless;
    private final PositionCounter counter;
    private final RankedBitSet reached;
    private final long[] words;

    /** The reached keys that have been expanded, laid out as in {@link RankedBitSet}. */
    private final long[] followed;

    private final WordScan scan;
    private final DiagonalRecorder recorder;

    /** The frontier: the words that hold keys yet to be expanded. */
    private PagedIntList waiting = new PagedIntList();

    DenseForwardPass(GameGraph graph, EndlessPlayRule endless, Meter meter, PositionCounter counter, int threads) {
        this.endless = endless;
        this.counter = counter;
        reached = new RankedBitSet(graph.keyBits());
        words = reached.words;
        followed = new long[words.length];
        scan = new WordScan(graph, words.length, meter, threads);
        recorder = new DiagonalRecorder(words, scan);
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
        try {
            for (PagedIntList spare = new PagedIntList(); waiting.size() > 0; spare.clear()) {
                PagedIntList generation = waiting;
                waiting = spare;
                spare = generation;
                if (generation.size() > words.length / WORDS_PER_POSITION) {
                    sweep();
                } else {
                    follow(generation);
                }
            }
        } finally {
            for (Lane lane : scan.lanes) {
                lane.counter.lower(0);
            }
        }
        reached.seal();
        counter.report(reached.size());
        return reached;
    }

    /** The reversed graph of the reached positions, whose nodes are their ranks in that set. */
    BackwardPass reverse() {
        ChildDiagonals moves = recorder.finish();
        DenseReversal reversal = new DenseReversal(reached, endless, scan, counter);
        return moves == null ? reversal.byLists() : reversal.byDiagonals(moves);
    }

    private void follow(PagedIntList generation) {
        Lane lane = scan.lanes.get(0);
        SuccessorList moves = lane.moves;
        for (int i = 0; i < generation.size(); i++) {
            int word = generation.get(i);
            if (expand(lane, word)) {
                markBlocks(word, lane.table, false);
            } else {
                for (int move = 0; move < moves.size; move++) {
                    addRoot(moves.children[move]);
                }
            }
        }
    }

    private void sweep() {
        scan.run((lane, word) -> {
            if (words[word] == followed[word]) {
                return;
            }
            if (expand(lane, word)) {
                markBlocks(word, lane.table, true);
            } else {
                markListed(lane.moves);
            }
        });
        for (int word = 0; word < words.length; word++) {
            if (words[word] != followed[word]) {
                waiting.add(word);
            }
        }
    }

    /** Generates the moves of a word's new keys. True if they are in the lane's table, and false if in its list. */
    private boolean expand(Lane lane, int word) {
        long fresh = words[word] & ~followed[word];
        followed[word] |= fresh;
        boolean records = recorder.wants(lane, fresh);
        long moves = records ? recorder.record(lane, word, fresh) : list(lane, word, fresh);
        lane.positions += Long.bitCount(fresh);
        lane.counter.spend(moves + Long.bitCount(fresh), lane.positions);
        return records;
    }

    private int list(Lane lane, int word, long fresh) {
        SuccessorList moves = lane.moves;
        moves.clear();
        for (long keys = fresh; keys != 0; keys &= keys - 1) {
            long key = WordScan.lowest(word, keys);
            if (lane.graph.ending(key) == GameGraph.NO_ENDING) {
                moves.addMoves(lane.graph, key, 0);
            }
        }
        recorder.countListed(lane, moves.size);
        return moves.size;
    }

    private void markListed(SuccessorList moves) {
        long[] children = moves.children;
        int fresh = 0;
        for (int move = 0; move < moves.size; move++) {
            long child = children[move];
            children[fresh] = child;
            fresh += (int) (~words[(int) (child >>> 6)] >>> child & 1);
        }
        for (int move = 0; move < fresh; move++) {
            mark((int) (children[move] >>> 6), 1L << children[move]);
        }
    }

    private void markBlocks(int word, BlockTable table, boolean sweeping) {
        for (int block = 0; block < table.size; block++) {
            int diagonal = table.diagonals[block];
            int near = word + Diagonal.wordStep(diagonal);
            markNew(near & (words.length - 1), Diagonal.nearChildren(diagonal, table.masks[block]), sweeping);
            markNew((near + 1) & (words.length - 1), Diagonal.farChildren(diagonal, table.masks[block]), sweeping);
        }
    }

    private void markNew(int word, long keys, boolean sweeping) {
        if (!sweeping) {
            addRoots(word, keys);
        } else if ((keys & ~words[word]) != 0) {
            mark(word, keys);
        }
    }

    /** Adds keys during a sweep, which finds the next frontier afterwards. */
    private void mark(int word, long keys) {
        if (scan.lanes.size() == 1) {
            words[word] |= keys;
        } else {
            long unused = (long) AtomicArrays.LONGS.getAndBitwiseOr(words, word, keys);
        }
    }
}
