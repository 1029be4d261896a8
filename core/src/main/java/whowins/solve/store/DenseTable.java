package whowins.solve.store;

import java.util.Arrays;

/**
 * A direct-address table: one cell of 2, 8, 16, 32 or 64 bits for each key below a power of two. Only the array of that
 * width is in use and the others are empty, so a sink can read the one that it expects with no further test.
 */
public final class DenseTable extends TranspositionTable {
    public static final DenseTable EMPTY = new DenseTable(2);

    private static final int MAX_ARRAY_BITS = 30;
    private static final int MIN_KEY_BITS = 5;

    /**
     * Cells of 2 bits.
     *
     * <pre>
     * bits of word w   63 62     ...   3 2       1 0
     * key              32w + 31  ...   32w + 1   32w
     * </pre>
     */
    public long[] pairs = {};

    public byte[] bytes = {};
    public char[] chars = {};
    public int[] ints = {};
    private long[] longs = {};

    private final int cellBits;
    private long cells;

    /** A table with no cells yet, for codes of so many bits. */
    DenseTable(int codeBits) {
        cellBits = cellBitsFor(codeBits);
    }

    /** The size of a table for such keys and codes, or {@link Long#MAX_VALUE} when no array is that long. */
    static long bytesFor(int keyBits, int codeBits) {
        int cellBits = cellBitsFor(codeBits);
        int arrayBits = cellBits == 2 ? keyBits - MIN_KEY_BITS : keyBits;
        return arrayBits > MAX_ARRAY_BITS ? Long.MAX_VALUE : ((long) cellBits << keyBits) / Byte.SIZE;
    }

    private static int cellBitsFor(int codeBits) {
        return codeBits <= 2 ? 2 : codeBits <= 8 ? 8 : codeBits <= 16 ? 16 : codeBits <= 32 ? 32 : 64;
    }

    public int cellBits() {
        return cellBits;
    }

    public boolean covers(int keyBits) {
        return bitLength(cells) > keyBits;
    }

    /** Grows to hold every key of so many bits. */
    void cover(int keyBits) {
        long wanted = 1L << Math.max(keyBits, MIN_KEY_BITS);
        switch (cellBits) {
            case 2 -> pairs = Arrays.copyOf(pairs, (int) (wanted >>> MIN_KEY_BITS));
            case 8 -> bytes = Arrays.copyOf(bytes, (int) wanted);
            case 16 -> chars = Arrays.copyOf(chars, (int) wanted);
            case 32 -> ints = Arrays.copyOf(ints, (int) wanted);
            default -> longs = Arrays.copyOf(longs, (int) wanted);
        }
        cells = wanted;
    }

    @Override
    public long get(long key) {
        if (key < 0 || key >= cells) {
            return UNKNOWN;
        }
        return switch (cellBits) {
            case 2 -> pairs[(int) (key >>> 5)] >>> (key << 1) & 3;
            case 8 -> Byte.toUnsignedLong(bytes[(int) key]);
            case 16 -> chars[(int) key];
            case 32 -> Integer.toUnsignedLong(ints[(int) key]);
            default -> longs[(int) key];
        };
    }

    @Override
    public void getAll(long[] keys, long[] codes, int from, int to) {
        for (int i = from; i < to; i++) {
            codes[i] = get(keys[i]);
        }
    }

    @Override
    public int put(long key, long code, boolean shared) {
        if (key < 0 || key >= cells || bitLength(code) > cellBits) {
            return NO_ROOM;
        }
        if (get(key) != UNKNOWN) {
            return 0;
        }
        if (shared) {
            return claim(key, code) ? 1 : 0;
        }
        switch (cellBits) {
            case 2 -> pairs[(int) (key >>> 5)] |= code << (key << 1);
            case 8 -> bytes[(int) key] = (byte) code;
            case 16 -> chars[(int) key] = (char) code;
            case 32 -> ints[(int) key] = (int) code;
            default -> longs[(int) key] = code;
        }
        return 1;
    }

    private boolean claim(long key, long code) {
        return switch (cellBits) {
            case 2 -> {
                long before = (long) AtomicArrays.LONGS.getAndBitwiseOr(pairs, (int) (key >>> 5), code << (key << 1));
                yield (before >>> (key << 1) & 3) == UNKNOWN;
            }
            case 8 -> AtomicArrays.BYTES.compareAndSet(bytes, (int) key, (byte) 0, (byte) code);
            case 16 -> AtomicArrays.CHARS.compareAndSet(chars, (int) key, (char) 0, (char) code);
            case 32 -> AtomicArrays.INTS.compareAndSet(ints, (int) key, 0, (int) code);
            default -> AtomicArrays.LONGS.compareAndSet(longs, (int) key, 0L, code);
        };
    }

    @Override
    public long capacity() {
        return Long.MAX_VALUE;
    }

    @Override
    public void forEach(Visitor visitor) {
        for (long key = 0; key < cells; key++) {
            long code = get(key);
            if (code != UNKNOWN) {
                visitor.visit(key, code);
            }
        }
    }

    @Override
    public long bytes() {
        return cells * cellBits / Byte.SIZE;
    }

    @Override
    public String describe() {
        return "dense, " + cellBits + " bits";
    }
}
