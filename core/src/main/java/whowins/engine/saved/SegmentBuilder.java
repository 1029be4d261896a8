package whowins.engine.saved;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** Gathers records in any order, and encodes them as a {@link Segment}. O(records), by radix sort. */
final class SegmentBuilder {
    private static final int MOST_RECORDS = 1 << 20;

    /** The records of a full builder take about a twentieth of a small heap. */
    private static final int HEAP_BYTES_PER_RECORD = 1 << 10;

    private static final int MOST_BYTES_PER_RECORD = 16;
    private static final int LONGEST_VARINT = 10;
    private static final int DIGIT_BITS = 9;
    private static final int FEW_RECORDS = 24;
    private static final int MOST_INLINE_BYTES = 7;
    private static final int INLINE_BITS = 3;

    private final int capacity;
    private long[] heads = new long[16];

    /**
     * The bytes of each record after its first word. A few are held here, which spares a cache miss after the sort; others are in {@link #tails}.
     *
     * <pre>
     * | up to 7 bytes, from the top | their number: 3 bits |      | offset: 32 | length: 29 | 0 0 0 |
     * </pre>
     */
    private long[] places = new long[16];

    private ByteBuffer tails = ByteBuffer.allocate(256);
    private int size;

    // These are kept from segment to segment, as fresh memory costs more than the work in it.
    private long[] otherHeads = {};
    private long[] otherPlaces = {};
    private ByteBuffer out = ByteBuffer.allocate(0);

    SegmentBuilder(int capacity) {
        this.capacity = capacity;
    }

    static int usualCapacity() {
        return (int) Math.min(MOST_RECORDS, Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_RECORD);
    }

    /** Adds the record of a key, and then of the words of {@code value}. */
    void add(long[] key, int keyLength, long... value) {
        if (size == heads.length) {
            heads = Arrays.copyOf(heads, 2 * size);
            places = Arrays.copyOf(places, 2 * size);
        }
        int most = LONGEST_VARINT * (keyLength + value.length) + Long.BYTES;
        if (tails.remaining() < most) {
            tails = ByteBuffer.allocate(2 * tails.position() + most).put(tails.flip());
        }
        int start = tails.position();
        putVarint(tails, keyLength - 1L + value.length);
        for (int i = 1; i < keyLength; i++) {
            putVarint(tails, key[i] << 1 ^ key[i] >> 63);
        }
        for (long word : value) {
            putVarint(tails, word << 1 ^ word >> 63);
        }
        heads[size] = key[0];
        int length = tails.position() - start;
        if (length <= MOST_INLINE_BYTES) {
            places[size++] = (tails.getLong(start) & ~(-1L >>> (Byte.SIZE * length))) | length;
            tails.position(start);
        } else {
            places[size++] = (long) start << Integer.SIZE | (long) length << INLINE_BITS;
        }
    }

    boolean isEmpty() {
        return size == 0;
    }

    boolean isFull() {
        return size >= capacity || tails.position() >= MOST_BYTES_PER_RECORD * capacity;
    }

    void clear() {
        size = 0;
        tails.clear();
    }

    /** Appends the records so far to a file, those that are added twice only once. There must be some. */
    Segment writeTo(FileChannel channel, Path name, Section section) throws IOException {
        sort(0, size);
        dropRepeats();
        ByteBuffer index = ByteBuffer.allocate(Segment.blocks(size) * Segment.INDEX_ENTRY_BYTES);
        int most = (LONGEST_VARINT + Long.BYTES) * size + tails.position() + index.capacity();
        out = out.capacity() < most ? ByteBuffer.allocate(most) : out.clear();
        long before = 0;
        for (int i = 0; i < size; before = heads[i++]) {
            if (i % Segment.RECORDS_PER_BLOCK == 0) {
                index.putLong(before).putInt(out.position());
            }
            putVarint(out, heads[i] - before);
            if (inline(i) > 0) {
                out.putLong(out.position(), places[i]).position(out.position() + inline(i));
            } else {
                out.put(tails.array(), start(i), end(i) - start(i));
            }
        }
        out.put(index.flip()).flip();
        long id = ThreadLocalRandom.current().nextLong();
        Segment.Summary summary =
                new Segment.Summary(id, section, size, heads[0], before, out.limit(), Segment.checksum(out));
        long offset = channel.position();
        while (out.hasRemaining()) {
            channel.write(out);
        }
        return new Segment(summary, name, channel, offset);
    }

    private int inline(int record) {
        return (int) places[record] & MOST_INLINE_BYTES;
    }

    private int start(int record) {
        return (int) (places[record] >>> Integer.SIZE);
    }

    private int end(int record) {
        return start(record) + ((int) places[record] >>> INLINE_BITS);
    }

    private void dropRepeats() {
        int kept = 1;
        for (int i = 1; i < size; i++) {
            if (heads[i] != heads[kept - 1] || !haveSameTail(i, kept - 1)) {
                heads[kept] = heads[i];
                places[kept++] = places[i];
            }
        }
        size = kept;
    }

    private boolean haveSameTail(int a, int b) {
        return (inline(a) > 0 || inline(b) > 0)
                ? places[a] == places[b]
                : Arrays.equals(tails.array(), start(a), end(a), tails.array(), start(b), end(b));
    }

    /** By the highest digit in which the first words differ, and then within each bucket, which soon fits the cache. */
    private void sort(int from, int to) {
        if (to - from <= FEW_RECORDS) {
            sortByInsertion(from, to);
            return;
        }
        long differing = 0;
        boolean isSorted = true;
        for (int i = from + 1; i < to; i++) {
            differing |= heads[i] ^ heads[from];
            isSorted &= Long.compareUnsigned(heads[i - 1], heads[i]) <= 0;
        }
        if (isSorted) {
            return;
        } else if (otherPlaces.length < heads.length) {
            otherHeads = new long[heads.length];
            otherPlaces = new long[heads.length];
        }
        int shift = Math.max(0, Long.SIZE - DIGIT_BITS - Long.numberOfLeadingZeros(differing));
        int mask = (1 << DIGIT_BITS) - 1;
        int[] ends = new int[mask + 2];
        ends[0] = from;
        for (int i = from; i < to; i++) {
            ends[((int) (heads[i] >>> shift) & mask) + 1]++;
        }
        for (int digit = 0; digit <= mask; digit++) {
            ends[digit + 1] += ends[digit];
        }
        for (int i = from; i < to; i++) {
            int place = ends[(int) (heads[i] >>> shift) & mask]++;
            otherHeads[place] = heads[i];
            otherPlaces[place] = places[i];
        }
        System.arraycopy(otherHeads, from, heads, from, to - from);
        System.arraycopy(otherPlaces, from, places, from, to - from);
        for (int digit = 0, start = from; digit <= mask; start = ends[digit++]) {
            sort(start, ends[digit]);
        }
    }

    private void sortByInsertion(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long head = heads[i];
            long place = places[i];
            int at = i;
            for (; at > from && Long.compareUnsigned(heads[at - 1], head) > 0; at--) {
                heads[at] = heads[at - 1];
                places[at] = places[at - 1];
            }
            heads[at] = head;
            places[at] = place;
        }
    }

    private static void putVarint(ByteBuffer out, long number) {
        long rest = number;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            out.put((byte) (rest | 0x80));
        }
        out.put((byte) rest);
    }
}
