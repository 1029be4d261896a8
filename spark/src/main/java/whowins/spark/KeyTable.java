package whowins.spark;

import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.IntStream;
import org.apache.spark.unsafe.array.LongArray;
import org.apache.spark.unsafe.memory.MemoryBlock;
import org.apache.spark.util.collection.unsafe.sort.RadixSort;
import whowins.solve.alphabeta.WideGame;

/**
 * The distinct positions of one partition, in memory, with their values. A hash table whose records lie side by side as
 * {@code | length | value | key ... |}, so that a look-up misses the cache twice. For one thread.
 */
final class KeyTable {
    private static final int VALUE = 1;
    private static final int KEY = 2;

    /** From index 1, as a slot of 0 is free. */
    private long[] records;

    /** Where each record starts, by linear probing; at most half full. */
    private int[] slots;

    private int end = 1;
    private int size;

    @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the loads of a prefetch.
    private long loaded;

    /** With room for about so many keys, which spares it growing. */
    KeyTable(int expected) {
        records = new long[(KEY + 1) * (expected + 1)];
        slots = new int[Integer.highestOneBit(2 * expected + 1) << 1];
    }

    /** Adding a key again changes nothing. Expected O(words). */
    void put(long[] key, long value) {
        int slot = find(key, 0, key.length);
        if (slots[slot] != 0) {
            if (records[slots[slot] + VALUE] != value) {
                throw new IllegalStateException("a position has two values");
            }
            return;
        }
        int next = Math.addExact(end + KEY, key.length);
        records = next > records.length ? Arrays.copyOf(records, Math.addExact(next, next / 2)) : records;
        records[end] = key.length;
        records[end + VALUE] = value;
        System.arraycopy(key, 0, records, end + KEY, key.length);
        slots[slot] = end;
        end = next;
        if (2 * ++size > slots.length) {
            slots = new int[2 * slots.length];
            for (int at = 1; at < end; at = after(at)) {
                slots[find(records, at + KEY, (int) records[at])] = at;
            }
        }
    }

    long get(long[] key) {
        int at = slots[find(key, 0, key.length)];
        if (at == 0) {
            throw new IllegalStateException("a move leads to a position that the next layer lacks");
        }
        return records[at + VALUE];
    }

    /** Loads what look-ups of the first {@code count} keys will read. In loops this tight, the cache misses overlap. */
    void prefetch(long[][] keys, int count) {
        int[] homes = new int[count];
        for (int i = 0; i < count; i++) {
            homes[i] = home(keys[i], 0, keys[i].length);
        }
        for (int i = 0; i < count; i++) {
            homes[i] = slots[homes[i]];
        }
        for (int at : homes) {
            loaded += records[at + KEY];
        }
    }

    int size() {
        return size;
    }

    long words() {
        return end - 1L - (long) KEY * size;
    }

    /** Ascending by first word, unsigned, so that differences are small. O(size), by Spark's radix sort. */
    Iterator<KeyedValue> sorted() {
        // Pairs of a record's place and its first word, and as much room again.
        LongArray pairs = new LongArray(MemoryBlock.fromLongArray(new long[Math.multiplyExact(4, size)]));
        for (int at = 1, pair = 0; at < end; at = after(at), pair += 2) {
            pairs.set(pair, at);
            pairs.set(pair + 1, records[at + KEY]);
        }
        int first = RadixSort.sortKeyPrefixArray(pairs, 0, size, 0, Long.BYTES - 1, false, false);
        return IntStream.range(0, size)
                .mapToObj(rank -> {
                    int at = (int) pairs.get(first + 2 * rank);
                    return new KeyedValue(Arrays.copyOfRange(records, at + KEY, after(at)), records[at + VALUE]);
                })
                .iterator();
    }

    private int after(int at) {
        return at + KEY + (int) records[at];
    }

    /** The high bits of the hash chose the partition, and are alike here. */
    private int home(long[] words, int from, int length) {
        return (int) (WideGame.hash(words, from, length) >>> 8) & (slots.length - 1);
    }

    /** The slot that has the key, or else the free one for it. */
    private int find(long[] words, int from, int length) {
        for (int slot = home(words, from, length); ; slot++) {
            slot &= slots.length - 1;
            int at = slots[slot];
            if (at == 0
                    || (records[at + KEY] == words[from]
                            && Arrays.equals(records, at + KEY, after(at), words, from, from + length))) {
                return slot;
            }
        }
    }
}
