package whowins.solve.heap;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Tries every split that has a small rare heap as one side, in tiles of eight totals. O(rare heaps) for each total. */
final class RareSideSplits {
    private static final int TILE = 8;
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final char[] values;
    private final SplitValues splits;
    private final int[] heaps;

    /** How many of the heaps are so small that their other side is unknown when a tile begins. */
    private final int near;

    /** Byte {@code 8 * x + j} is 1 once total j of the tile has value x. Storing a byte beats setting a bit. */
    private final byte[] seen;

    private final long[] tile;

    RareSideSplits(char[] values, SparseSpace space, SplitValues splits) {
        this.values = values;
        this.splits = splits;
        int[] rare = new int[space.reach()];
        int count = 0;
        int small = 0;
        for (int heap = 1; heap < space.reach(); heap++) {
            if (space.isRare(HeapIndex.symbol(values[heap], heap))) {
                rare[count++] = heap;
                small += heap < TILE ? 1 : 0;
            }
        }
        heaps = Arrays.copyOf(rare, count);
        near = small;
        seen = new byte[splits.words * 64 * TILE];
        tile = new long[splits.words * TILE];
    }

    /** Sets a total's bits. Totals come in order from the first of the block. */
    void fill(int total) {
        int lane = (total - splits.first) & (TILE - 1);
        if (lane == 0) {
            markTile(total);
            packTile();
        }
        for (int i = 0; i < near; i++) {
            int value = values[heaps[i]] ^ values[total - heaps[i]];
            tile[(value >> 6) * TILE + lane] |= 1L << value;
        }
        for (int word = 0; word < splits.words; word++) {
            splits.set(total, word, tile[word * TILE + lane]);
        }
    }

    private void markTile(int total) {
        char[] known = values;
        byte[] marks = seen;
        for (int i = near; i < heaps.length; i++) {
            int rare = known[heaps[i]];
            int other = total - heaps[i];
            // All loads come first: on some processors a load waits for the address of every store before it.
            int value0 = known[other] ^ rare;
            int value1 = known[other + 1] ^ rare;
            int value2 = known[other + 2] ^ rare;
            int value3 = known[other + 3] ^ rare;
            int value4 = known[other + 4] ^ rare;
            int value5 = known[other + 5] ^ rare;
            int value6 = known[other + 6] ^ rare;
            int value7 = known[other + 7] ^ rare;
            marks[value0 * TILE] = 1;
            marks[value1 * TILE + 1] = 1;
            marks[value2 * TILE + 2] = 1;
            marks[value3 * TILE + 3] = 1;
            marks[value4 * TILE + 4] = 1;
            marks[value5 * TILE + 5] = 1;
            marks[value6 * TILE + 6] = 1;
            marks[value7 * TILE + 7] = 1;
        }
    }

    private void packTile() {
        Arrays.fill(tile, 0);
        for (int group = 0; group < splits.words * 8; group++) {
            // Byte j of this holds the bits of eight values for total j.
            long bits = 0;
            for (int i = 0; i < 8; i++) {
                bits |= (long) EIGHT_BYTES.get(seen, (group * 8 + i) * TILE) << i;
            }
            for (int lane = 0; lane < TILE; lane++) {
                tile[(group >> 3) * TILE + lane] |= (bits >>> (8 * lane) & 0xff) << (8 * (group & 7));
            }
        }
        Arrays.fill(seen, (byte) 0);
    }
}
