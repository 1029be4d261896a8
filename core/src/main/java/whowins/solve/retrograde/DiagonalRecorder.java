package whowins.solve.retrograde;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import whowins.solve.retrograde.WordScan.Lane;

/**
 * Decides whether the moves of a {@link DenseForwardPass} are regular enough to be stored as {@link ChildDiagonals}, and
 * records them.
 *
 * <p>While positions are being found, each lane records the words that seem to pay, so that their moves need not be
 * generated again. Which those are depends on the threads. The decision does not: it counts the blocks of whole words.
 */
final class DiagonalRecorder {
    /** The 4 bytes of so many listed moves pay for a block in both directions, or for the arrays' share of a word. */
    private static final int MOVES_PER_BLOCK = 8;

    /** Transposing may double the blocks, and they must fit an array. */
    private static final int MAX_BLOCKS = 1 << 29;

    /** Fewer keys of a word cannot fill its blocks, however regular their moves. */
    private static final int LEAST_RECORDED_KEYS = 3 * MOVES_PER_BLOCK;

    /** So many moves that were not recorded earn one of credit, which bounds the waste on an irregular graph. */
    private static final int MOVES_PER_CREDIT = 64;

    private static final int MOST_SAMPLED_WORDS = 64;
    private static final int WORDS_PER_SAMPLED = 32;

    private final long[] words;
    private final WordScan scan;
    private final Account[] accounts;
    private @Nullable ChildDiagonals recorded;

    /** What one lane has seen. */
    private static final class Account {
        long listedMoves;
        long recordedMoves;
        long blocks;
    }

    /** @param words the positions, which may still grow */
    DiagonalRecorder(long[] words, WordScan scan) {
        this.words = words;
        this.scan = scan;
        accounts = new Account[scan.lanes.size()];
        for (int lane = 0; lane < accounts.length; lane++) {
            accounts[lane] = new Account();
        }
    }

    /** Whether to expand these new keys of a word by {@link #record}. If not, their moves go to {@link #countListed}. */
    boolean wants(Lane lane, long keys) {
        Account account = accounts[lane.index];
        // Nothing is allocated for the words until there are enough moves to pay for them.
        long credit = (account.listedMoves - (long) MOVES_PER_BLOCK * words.length) / MOVES_PER_CREDIT;
        return Long.bitCount(keys) >= LEAST_RECORDED_KEYS
                && credit + account.recordedMoves > MOVES_PER_BLOCK * account.blocks;
    }

    void countListed(Lane lane, int moves) {
        accounts[lane.index].listedMoves += moves;
    }

    /** Records the moves of new keys of a word, and leaves the word's blocks in the lane's table. Returns how many moves. */
    long record(Lane lane, int word, long keys) {
        ChildDiagonals target = target();
        Account account = accounts[lane.index];
        int before = target.row(word).diagonals.length;
        long moves = target.record(word, keys, lane.graph, lane.moves, lane.table);
        account.recordedMoves += moves;
        account.blocks += lane.table.size - before;
        return moves;
    }

    /** Once every position is expanded: all the moves, or null if lists would be smaller. Call it once. */
    @Nullable
    ChildDiagonals finish() {
        long moves = 0;
        for (Account account : accounts) {
            moves += account.listedMoves + account.recordedMoves;
        }
        long limit = Math.min(MAX_BLOCKS, moves / MOVES_PER_BLOCK - words.length);
        ChildDiagonals all = limit > 0 && estimateBlocks() <= limit ? completeWithin(limit) : null;
        recorded = null;
        return all;
    }

    private synchronized ChildDiagonals target() {
        if (recorded == null) {
            recorded = new ChildDiagonals(words.length);
        }
        return recorded;
    }

    /** By stratified sampling of the words that hold positions, with a fixed seed. */
    private long estimateBlocks() {
        int used = 0;
        for (long keys : words) {
            used += keys == 0 ? 0 : 1;
        }
        int samples = Math.min(MOST_SAMPLED_WORDS, 1 + used / WORDS_PER_SAMPLED);
        int stratum = used / samples;
        SplittableRandom random = new SplittableRandom(1);
        ChildDiagonals target = target();
        long blocks = 0;
        for (int sample = 0, word = -1, passed = 0; sample < samples; sample++) {
            for (int chosen = sample * stratum + random.nextInt(stratum); passed <= chosen; ) {
                passed += words[++word] == 0 ? 0 : 1;
            }
            complete(scan.lanes.get(0), word, target);
            blocks += target.row(word).diagonals.length;
        }
        return blocks * used / samples;
    }

    /** Null if the sample misled. */
    private @Nullable ChildDiagonals completeWithin(long limit) {
        ChildDiagonals target = target();
        scan.run((lane, word) -> {
            if (target.blocks() <= limit) {
                complete(lane, word, target);
            }
        });
        return target.blocks() <= limit ? target : null;
    }

    private void complete(Lane lane, int word, ChildDiagonals target) {
        long missing = words[word] & ~target.row(word).recorded;
        if (missing != 0) {
            lane.counter.spend(Long.SIZE + target.record(word, missing, lane.graph, lane.moves, lane.table));
        }
    }
}
