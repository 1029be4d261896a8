package whowins.solve.heap;

/**
 * The partition of the sparse space method: a symbol is rare or common by the parity of its bits under a mask. Most
 * games have a mask under which few heaps are rare, and a split with a common heap's value must have a rare side. The
 * mask affects only speed: the values are exact under any.
 *
 * @param mask 0 where the game has no sparse space; every heap is then rare
 * @param rareParity the parity of a rare symbol's bits under the mask
 * @param reach the length of a block; the rare heaps below it are tried as a side of every split
 */
record SparseSpace(int mask, int rareParity, int reach) {
    private static final int MAX_REACH = 1 << 14;
    private static final int MIN_REACH = 256;
    private static final int RARE_PER_SYMBOL = 2;

    /** The mask that leaves the fewest known heaps rare, with a reach of at most {@code maxReach}. */
    static SparseSpace choose(HeapRules rules, HeapIndex index, char[] values, int maxReach) {
        int[] evenSurplus = walshTransform(index.counts);
        int takenParity = rules.leavingTwo[0] & 1;
        boolean oneParity = true;
        for (int amount : rules.leavingTwo) {
            oneParity &= (amount & 1) == takenParity;
        }
        // A mask with the heap's parity in it helps only when every split takes an amount of the same parity.
        int bestMask = 0;
        int bestSurplus = evenSurplus[0] / 3;
        for (int mask = 2; mask < evenSurplus.length; mask += oneParity ? 1 : 2) {
            int commonSurplus = (mask & takenParity) == 0 ? -evenSurplus[mask] : evenSurplus[mask];
            if (commonSurplus > bestSurplus) {
                bestSurplus = commonSurplus;
                bestMask = mask;
            }
        }
        SparseSpace widest = new SparseSpace(bestMask, bestMask & takenParity, Math.min(MAX_REACH, maxReach));
        return widest.holdingAtMost(RARE_PER_SYMBOL * index.counts.length, values);
    }

    private SparseSpace holdingAtMost(int rareHeaps, char[] values) {
        int heap = 1;
        for (int rare = 0; heap < reach && (rare < rareHeaps || heap < MIN_REACH); heap++) {
            rare += isRare(HeapIndex.symbol(values[heap], heap)) ? 1 : 0;
        }
        return new SparseSpace(mask, rareParity, heap);
    }

    /** The Walsh-Hadamard transform, O(n log n): for every mask, heaps of even parity minus those of odd. */
    private static int[] walshTransform(int[] counts) {
        int[] sums = counts.clone();
        for (int bit = 1; bit < sums.length; bit *= 2) {
            for (int low = 0; low < sums.length; low = (low + bit + 1) & ~bit) {
                int high = sums[low + bit];
                sums[low + bit] = sums[low] - high;
                sums[low] += high;
            }
        }
        return sums;
    }

    boolean isRare(int symbol) {
        return (Integer.bitCount(symbol & mask) & 1) == rareParity;
    }

    /** Whether every split with this symbol has one rare side and one common. */
    boolean isMixed(int symbol) {
        return (Integer.bitCount(symbol & mask) & 1) == 1;
    }
}
