package whowins.solve.heap;

/** Tries every split, in O(total) for each total, which is the quickest way for small heaps. */
final class DirectSplits extends SplitValues {
    private final char[] values;
    private final boolean unequal;

    DirectSplits(char[] values, boolean unequal, int first, int end, int words) {
        super(first, end, words);
        this.values = values;
        this.unequal = unequal;
    }

    @Override
    void fill(int total) {
        long[] bits = new long[words];
        for (int smaller = (unequal ? total - 1 : total) / 2; smaller >= 1; smaller--) {
            int value = values[smaller] ^ values[total - smaller];
            bits[value >> 6] |= 1L << value;
        }
        for (int word = 0; word < words; word++) {
            set(total, word, bits[word]);
        }
    }

    @Override
    boolean reaches(int heap, int value) {
        return false;
    }
}
