package whowins.solve.alphabeta;

import java.lang.invoke.VarHandle;
import whowins.solve.TableEntries;
import whowins.solve.store.AtomicArrays;

/**
 * A transposition table of lower and upper bounds. Keys are stored whole, so a collision only costs an entry: in a full
 * bucket, the one that took the least work is replaced. An entry is the key's words after this one:
 *
 * <pre>
 *   | version: 24 | log2 of the work: 8 | upper: 16 | lower: 16 |
 * </pre>
 *
 * Threads share it through a sequence lock in each entry. The version is odd during a write, and an entry that has used up
 * its versions stays as it is, so no reader can take a torn key for a whole one.
 */
final class BoundsTable {
    /** Every value lies strictly between this and its negation. */
    static final int INFINITY = Short.MAX_VALUE;

    static final long UNKNOWN = bounds(-INFINITY, INFINITY);

    private static final int WAYS = 4;
    private static final int WORK_SHIFT = 32;
    private static final long VERSION = 1L << 40;
    private static final long LAST_VERSION = -2 * VERSION;

    final long capacity;

    private final int words;
    private final int stride;
    private final long buckets;
    private final long[] entries;

    BoundsTable(int words, long capacity) {
        this.words = words;
        stride = words + 1;
        buckets = Math.max(1, capacity / WAYS);
        this.capacity = buckets * WAYS;
        entries = new long[Math.toIntExact(this.capacity * stride)];
    }

    static int lower(long entry) {
        return (short) entry;
    }

    static int upper(long entry) {
        return (short) (entry >> 16);
    }

    static long bounds(int lower, int upper) {
        return (lower & 0xffffL) | (upper & 0xffffL) << 16;
    }

    long bytes() {
        return (long) entries.length * Long.BYTES;
    }

    long hash(long[] key, int at) {
        return WideGame.hash(key, at, words);
    }

    /** Reads the bucket. As nothing waits for the result, the cache misses of several calls overlap. */
    long touch(long hash) {
        int first = bucket(hash);
        return entries[first] + entries[first + WAYS * stride - 1];
    }

    /** An entry with the key's bounds, or {@link #UNKNOWN}. */
    long get(long hash, long[] key, int at) {
        int first = bucket(hash);
        for (int slot = first; slot < first + WAYS * stride; slot += stride) {
            if (entries[slot + 1] == key[at]) {
                long entry = (long) AtomicArrays.LONGS.getAcquire(entries, slot);
                boolean matches = holds(slot, key, at);
                VarHandle.loadLoadFence();
                if (matches && entry != 0 && (entry & VERSION) == 0 && entries[slot] == entry) {
                    return entry;
                }
            }
        }
        return UNKNOWN;
    }

    /** Narrows the key's bounds, unless another thread is at the entry. Returns 1 if it added the key, and otherwise 0. */
    int put(long hash, long[] key, int at, long bounds, long work) {
        int first = bucket(hash);
        int slot = first;
        long old = 0;
        boolean matches = false;
        for (int way = first; way < first + WAYS * stride && !matches; way += stride) {
            long entry = (long) AtomicArrays.LONGS.getAcquire(entries, way);
            matches = entry != 0 && holds(way, key, at);
            if (way == first || matches || workOf(entry) < workOf(old)) {
                slot = way;
                old = entry;
            }
        }
        if ((old & VERSION) != 0
                || (old & -VERSION) == LAST_VERSION
                || !AtomicArrays.LONGS.compareAndSet(entries, slot, old, old + VERSION)) {
            return 0;
        }
        VarHandle.storeStoreFence();
        for (int word = 0; word < words; word++) {
            entries[slot + 1 + word] = key[at + word];
        }
        long known = matches ? old : UNKNOWN;
        long effort = Math.max(workOf(known), Long.SIZE - Long.numberOfLeadingZeros(work | 1));
        long narrowed = bounds(Math.max(lower(bounds), lower(known)), Math.min(upper(bounds), upper(known)));
        AtomicArrays.LONGS.setRelease(
                entries, slot, ((old & -VERSION) + 2 * VERSION) | effort << WORK_SHIFT | narrowed);
        return matches ? 0 : 1;
    }

    /** Copies every entry into a table that no other thread uses, and returns how many that has. O(capacity). */
    long copyTo(BoundsTable larger) {
        long size = 0;
        for (int slot = 0; slot < entries.length; slot += stride) {
            if (entries[slot] != 0) {
                int to = larger.bucket(hash(entries, slot + 1));
                int end = to + WAYS * stride;
                while (to < end && larger.entries[to] != 0) {
                    to += stride;
                }
                if (to < end) {
                    System.arraycopy(entries, slot, larger.entries, to, stride);
                    size++;
                }
            }
        }
        return size;
    }

    /** Each key with its bounds, and above those the logarithm of its work. An entry that a thread is writing is left out. */
    void forEach(TableEntries.Visitor visitor) {
        long[] key = new long[words];
        for (int slot = 0; slot < entries.length; slot += stride) {
            long entry = (long) AtomicArrays.LONGS.getAcquire(entries, slot);
            System.arraycopy(entries, slot + 1, key, 0, words);
            VarHandle.loadLoadFence();
            if (entry != 0 && (entry & VERSION) == 0 && entries[slot] == entry) {
                visitor.visit(key, entry & (VERSION - 1));
            }
        }
    }

    /** The same as {@link #put}, for what {@link #forEach} gave. */
    int restore(long[] key, long entry) {
        return put(hash(key, 0), key, 0, entry, 1L << workOf(entry) >>> 1);
    }

    private int bucket(long hash) {
        return (int) (((hash >>> 32) * buckets) >>> 32) * WAYS * stride;
    }

    private boolean holds(int slot, long[] key, int at) {
        long difference = 0;
        for (int word = 0; word < words; word++) {
            difference |= entries[slot + 1 + word] ^ key[at + word];
        }
        return difference == 0;
    }

    private static int workOf(long entry) {
        return (int) (entry >>> WORK_SHIFT) & 0xff;
    }
}
