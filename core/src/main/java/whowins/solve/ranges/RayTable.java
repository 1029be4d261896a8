package whowins.solve.ranges;

/**
 * The state of the prefix folds along rays: for each key at which one starts, two words, in one open-addressing array so that a
 * look-up is one cache miss. The low half of the first word counts the keys that are folded so far.
 *
 * <pre>
 * | the anchor + 1, or 0 | the solver's (32 bits) | covered (32 bits) | the solver's |
 * </pre>
 */
final class RayTable {
    private static final int WIDTH = 3;
    private static final int MOST_SLOTS = 1 << 29;

    /** Replaced as the table grows. */
    long[] words = new long[16 * WIDTH];

    private int slots = 16;
    private int size;

    /** The index of the ray's first word, which is 0 in a new ray. It holds until the next call. */
    int find(long anchor) {
        int at = probe(anchor + 1);
        if (words[at] == 0) {
            if (++size > slots / 4 * 3) {
                grow();
                at = probe(anchor + 1);
            }
            words[at] = anchor + 1;
        }
        return at + 1;
    }

    private int probe(long tag) {
        int slot = (int) ((tag * 0x9E3779B97F4A7C15L) >>> Integer.SIZE) & (slots - 1);
        while (words[slot * WIDTH] != 0 && words[slot * WIDTH] != tag) {
            slot = (slot + 1) & (slots - 1);
        }
        return slot * WIDTH;
    }

    private void grow() {
        if (slots == MOST_SLOTS) {
            throw new OutOfMemoryError("too many ranges to list");
        }
        long[] old = words;
        words = new long[2 * old.length];
        slots *= 2;
        for (int at = 0; at < old.length; at += WIDTH) {
            if (old[at] != 0) {
                System.arraycopy(old, at, words, probe(old[at]), WIDTH);
            }
        }
    }
}
