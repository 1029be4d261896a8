package whowins.solve.heap;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;

/**
 * The Grundy values of a game that splits heaps: the mex of each heap's options, a block of heaps at a time. Small
 * heaps use {@link DirectSplits}, and large ones {@link BlockSplits}.
 */
final class BreakingRecurrence implements GrundyRecurrence {
    /** A large heap takes more, about in proportion to its size. */
    private static final long TICKS_PER_HEAP = 500;

    /** Below this heap, the index costs more than it saves. It also needs heaps far larger than a move takes. */
    private static final int INDEXED_FROM = 1024;

    private final HeapRules rules;
    private final GrundySequence sequence;
    private @Nullable HeapIndex index;

    /** A power of two, such that the xor of any two known values is below 64 times it. */
    private int words = 1;

    BreakingRecurrence(HeapRules rules, GrundySequence sequence) {
        this.rules = rules;
        this.sequence = sequence;
        for (int heap = 0; heap < sequence.size; heap++) {
            widen(sequence.values[heap]);
        }
    }

    @Override
    public void advance(int limit, Meter meter) {
        int start = sequence.size;
        int first = Math.max(0, start - HeapRules.last(rules.leavingTwo)) & ~1;
        int end;
        SplitValues splits;
        if (first < Math.max(INDEXED_FROM, 4L * (start - first))) {
            end = Math.min(limit, start + INDEXED_FROM);
            splits = new DirectSplits(sequence.values, rules.unequal, first, end, words);
        } else {
            index = index == null ? new HeapIndex() : index;
            index.catchUp(sequence, words);
            SparseSpace space = SparseSpace.choose(rules, index, sequence.values, first / 4);
            end = Math.min(limit, start + space.reach());
            splits = new BlockSplits(rules, sequence, index, space, first, end);
        }
        splits.begin(meter);
        for (int total = first; total < start; total++) {
            splits.fill(total);
        }
        long[] unsplit = new long[words];
        // A value that needs more words ends the block.
        for (int heap = start; heap < end && words == splits.words; heap++) {
            addValue(heap, splits, unsplit);
            if ((heap & 255) == 0) {
                meter.spend(256 * (TICKS_PER_HEAP + heap / 32));
            }
        }
        splits.end();
    }

    private void addValue(int heap, SplitValues splits, long[] unsplit) {
        splits.fill(heap);
        Arrays.fill(unsplit, 0);
        if (heap <= HeapRules.last(rules.leavingNone) && Arrays.binarySearch(rules.leavingNone, heap) >= 0) {
            unsplit[0] = 1;
        }
        for (int amount : rules.leavingOne) {
            if (amount < heap) {
                int value = sequence.values[heap - amount];
                unsplit[value >> 6] |= 1L << value;
            }
        }
        int value = mex(heap, splits, unsplit);
        sequence.add(value);
        widen(value);
    }

    private int mex(int heap, SplitValues splits, long[] unsplit) {
        for (int word = 0; word < words; word++) {
            long options = unsplit[word];
            for (int amount : rules.leavingTwo) {
                if (amount < heap) {
                    options |= splits.word(heap - amount, word);
                }
            }
            for (long open = ~options; open != 0; open &= open - 1) {
                int value = word * 64 + Long.numberOfTrailingZeros(open);
                if (!splits.reaches(heap, value)) {
                    return value;
                }
            }
        }
        return words * 64;
    }

    private void widen(int value) {
        while (value >= words * 64) {
            words *= 2;
        }
    }
}
