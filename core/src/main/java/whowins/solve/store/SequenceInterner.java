package whowins.solve.store;

import java.util.Arrays;

/**
 * Interns sequences of longs: each distinct one gets an id, from 0 in order of insertion. A sequence is stored as its
 * length and its words, each a zigzag varint, so a small number takes one byte. Interning and reading take expected
 * O(length). For one thread.
 */
public final class SequenceInterner {

    private static final int CHUNK_BYTES = 1 << 22;
    private static final int MAX_SLOTS = 1 << 30;
    private static final int MAX_VARINT_BYTES = 10;
    private static final int PAGE_BITS = 16;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private byte[][] chunks = {new byte[128]};
    private int chunkCount = 1;
    private int chunkUsed;

    /** By id, in pages: {@code | chunk (32 bits) | offset in it (32 bits) |}. */
    private long[][] addresses = {new long[16]};

    /** Linear probing. A slot is 0, or {@code | hash tag | id + 1 (log2 of the length, in bits) |}. */
    private int[] slots = new int[32];

    private int size;
    private int cursor;

    /** The id of the first {@code length} words, which is {@link #size} when they are new. */
    public int intern(long[] words, int length) {
        long hash = hash(words, length);
        int mask = slots.length - 1;
        int tag = (int) hash & ~mask;
        int at = (int) (hash >>> 32) & mask;
        for (int slot = slots[at]; slot != 0; slot = slots[at]) {
            if ((slot & ~mask) == tag && matches((slot & mask) - 1, words, length)) {
                return (slot & mask) - 1;
            }
            at = (at + 1) & mask;
        }
        if (size >= slots.length / 4 * 3) {
            growSlots();
            return intern(words, length);
        }
        append(words, length);
        slots[at] = tag | (size + 1);
        return size++;
    }

    /** Copies a sequence into an array that is long enough, and returns its length. */
    public int read(int id, long[] into) {
        byte[] chunk = seek(id);
        int length = (int) next(chunk);
        for (int i = 0; i < length; i++) {
            into[i] = next(chunk);
        }
        return length;
    }

    public int length(int id) {
        return (int) next(seek(id));
    }

    /** What {@link #intern} costs beside its words, in the steps of a {@code StepCounter}; more once it misses the cache. */
    public int stepsPerCall() {
        return size < 1 << 16 ? 25 : 80;
    }

    public int size() {
        return size;
    }

    public long bytes() {
        long total = (long) Integer.BYTES * slots.length;
        for (int i = 0; i < chunkCount; i++) {
            total += chunks[i].length;
        }
        return total + (long) Long.BYTES * addresses[0].length * (((Math.max(size, 1) - 1) >> PAGE_BITS) + 1);
    }

    private static long hash(long[] words, int length) {
        long hash = length;
        for (int i = 0; i < length; i++) {
            hash = (Long.rotateLeft(hash, 23) ^ words[i]) * 0x9E3779B97F4A7C15L;
        }
        hash = (hash ^ hash >>> 32) * 0xD6E8FEB86659FD93L;
        return hash ^ hash >>> 32;
    }

    private boolean matches(int id, long[] words, int length) {
        byte[] chunk = seek(id);
        if (next(chunk) != length) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            if (next(chunk) != words[i]) {
                return false;
            }
        }
        return true;
    }

    private byte[] seek(int id) {
        long address = addresses[id >> PAGE_BITS][id & PAGE_MASK];
        cursor = (int) address;
        return chunks[(int) (address >>> 32)];
    }

    private long next(byte[] chunk) {
        byte piece = chunk[cursor++];
        long zigzag = piece & 0x7F;
        for (int shift = 7; piece < 0; shift += 7) {
            piece = chunk[cursor++];
            zigzag |= (piece & 0x7FL) << shift;
        }
        return zigzag >>> 1 ^ -(zigzag & 1);
    }

    private void append(long[] words, int length) {
        long[] page = pageForNextId();
        byte[] chunk = chunkWithRoom(length + 1L);
        page[size & PAGE_MASK] = (long) (chunkCount - 1) << 32 | chunkUsed;
        int at = write(chunk, chunkUsed, length);
        for (int i = 0; i < length; i++) {
            at = write(chunk, at, words[i]);
        }
        chunkUsed = at;
    }

    private static int write(byte[] chunk, int from, long word) {
        int at = from;
        long zigzag = word << 1 ^ word >> 63;
        for (; (zigzag & ~0x7FL) != 0; zigzag >>>= 7) {
            chunk[at++] = (byte) (zigzag | 0x80);
        }
        chunk[at] = (byte) zigzag;
        return at + 1;
    }

    private long[] pageForNextId() {
        int page = size >> PAGE_BITS;
        if (page == 0 && size == addresses[0].length) {
            addresses[0] = Arrays.copyOf(addresses[0], 2 * size);
        } else if (page > 0 && (size & PAGE_MASK) == 0) {
            addresses = Arrays.copyOf(addresses, page + 1);
            addresses[page] = new long[1 << PAGE_BITS];
        }
        return addresses[page];
    }

    private byte[] chunkWithRoom(long varints) {
        long needed = varints * MAX_VARINT_BYTES;
        byte[] last = chunks[chunkCount - 1];
        if (needed <= last.length - chunkUsed) {
            return last;
        }
        if (needed > MAX_SLOTS) {
            throw new OutOfMemoryError("a position is too long to store");
        }
        byte[] fresh = new byte[(int) Math.max(2 * needed - 1, Math.min(CHUNK_BYTES, 2L * last.length))];
        if (chunkCount == chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * chunkCount);
        }
        chunks[chunkCount++] = fresh;
        chunkUsed = 0;
        return fresh;
    }

    private void growSlots() {
        if (slots.length == MAX_SLOTS) {
            throw new OutOfMemoryError("too many positions to number");
        }
        int[] grown = new int[2 * slots.length];
        int mask = grown.length - 1;
        long[] words = new long[16];
        for (int id = 0; id < size; id++) {
            int length = length(id);
            if (length > words.length) {
                words = new long[length];
            }
            long hash = hash(words, read(id, words));
            int at = (int) (hash >>> 32) & mask;
            while (grown[at] != 0) {
                at = (at + 1) & mask;
            }
            grown[at] = ((int) hash & ~mask) | (id + 1);
        }
        slots = grown;
    }
}
