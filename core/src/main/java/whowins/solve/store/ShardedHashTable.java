package whowins.solve.store;

/**
 * A hash table with linear probing and lock-free insertion. Its shards are resized one at a time, so growth needs
 * little more memory than the table itself.
 *
 * <p>The hash is a bijection of the key, aligned to the top of a word. Its first bits pick the shard and are not stored
 * (quotienting), which leaves room for a code even beside a key of 64 bits:
 *
 * <pre>
 * scrambled   | shard | rest of the key | 0 ...      |
 * entry       | rest of the key | 0 ...       | code |
 * </pre>
 *
 * Where the code does not fit, the table is wide: an entry's code is 1, and the real one is in the next word. Probing
 * never wraps around, since a shard has spare slots at its end, of which the last stays empty.
 */
final class ShardedHashTable extends TranspositionTable {
    /** From this many entries a table is sharded, and stays between 10 and 15 bytes for each narrow entry. */
    private static final long LARGE = 1 << 15;

    private static final int LARGE_SHARD_BITS = 6;
    private static final int SPARE_SLOTS = 32;
    private static final int MAX_SHARD_WORDS = Integer.MAX_VALUE - 16;
    private static final long FIRST_FACTOR = 0x9E3779B97F4A7C15L;
    private static final long SECOND_FACTOR = 0xD6E8FEB86659FD93L;
    private static final long FIRST_INVERSE = inverse(FIRST_FACTOR);
    private static final long SECOND_INVERSE = inverse(SECOND_FACTOR);

    private final int spareBits;
    private final int foldShift;
    private final int shardBits;
    private final long codeMask;

    /** 1 when an entry takes two words, and otherwise 0. */
    private final int wide;

    private final long[][] shards;
    private long capacity;

    /** A table with room for somewhat more than {@code size} entries. */
    ShardedHashTable(int keyBits, int codeBits, long size) {
        spareBits = Long.SIZE - keyBits;
        foldShift = (keyBits + 1) / 2;
        shardBits = size >= LARGE ? LARGE_SHARD_BITS : Math.max(0, 2 - spareBits);
        codeMask = (1L << (spareBits + shardBits)) - 1;
        wide = codeBits > spareBits + shardBits ? 1 : 0;
        shards = new long[1 << shardBits][];
        for (int i = 0; i < shards.length; i++) {
            shards[i] = newShard(slotsFor(size));
        }
        capacity = capacityFor(size);
    }

    /** Whether growing is enough for this code and this many entries, or a new table is needed. */
    boolean suits(long code, long size) {
        return holds(code) && (size < LARGE || shardBits == LARGE_SHARD_BITS);
    }

    /** Grows every shard if the table is at its capacity, and otherwise the one that had no room for this key. */
    void grow(long size, long key) {
        if (size < capacity) {
            growShardOf(key);
            return;
        }
        for (int i = 0; i < shards.length; i++) {
            growShard(i, slotsFor(size));
        }
        capacity = capacityFor(size);
    }

    void growShardOf(long key) {
        int shard = shardOf(scramble(key));
        growShard(shard, (shards[shard].length >> wide) * 5L / 4);
    }

    private static long capacityFor(long size) {
        return size < LARGE ? Math.min(LARGE, Math.max(16, 4 * size)) : size + size / 2;
    }

    private long slotsFor(long size) {
        return (size < LARGE ? 2 * capacityFor(size) : capacityFor(size) * 5 / 4) >> shardBits;
    }

    private long[] newShard(long slots) {
        long words = (slots + SPARE_SLOTS) << wide;
        if (words > MAX_SHARD_WORDS) {
            throw new OutOfMemoryError("too many positions for one table");
        }
        return new long[(int) words];
    }

    private void growShard(int shard, long slots) {
        long tried = slots;
        long[] grown = newShard(tried);
        while (!rehash(shards[shard], grown)) {
            tried += tried / 4 + 1;
            grown = newShard(tried);
        }
        shards[shard] = grown;
    }

    private boolean rehash(long[] from, long[] to) {
        int stride = 1 + wide;
        for (int i = 0; i < from.length; i += stride) {
            long entry = from[i];
            if (entry != 0) {
                int at = home(to, entry & ~codeMask);
                while (to[at] != 0) {
                    at += stride;
                }
                if (at + stride == to.length) {
                    return false;
                }
                to[at] = entry;
                to[at + wide] = from[i + wide];
            }
        }
        return true;
    }

    private boolean holds(long code) {
        return wide == 1 || (code & ~codeMask) == 0;
    }

    private long scramble(long key) {
        return fold((key * FIRST_FACTOR) << spareBits) * SECOND_FACTOR;
    }

    private long unscramble(long scrambled) {
        return (fold(scrambled * SECOND_INVERSE) * FIRST_INVERSE) >>> spareBits;
    }

    /** Xors the top half of the key's bits into the bottom half. It is its own inverse. */
    private long fold(long word) {
        return word ^ (word >>> foldShift & -1L << spareBits);
    }

    /** The multiplicative inverse modulo 2^64, by Newton's iteration. */
    private static long inverse(long odd) {
        long inverse = odd;
        for (int i = 0; i < 5; i++) {
            inverse *= 2 - odd * inverse;
        }
        return inverse;
    }

    private int shardOf(long scrambled) {
        return (int) (scrambled >>> 1 >>> (63 - shardBits));
    }

    private int home(long[] shard, long rest) {
        return (int) (((rest >>> 32) * ((shard.length >> wide) - SPARE_SLOTS)) >>> 32) << wide;
    }

    @Override
    public long get(long key) {
        long scrambled = scramble(key);
        long[] shard = shards[shardOf(scrambled)];
        long rest = scrambled << shardBits;
        for (int at = home(shard, rest); ; at += 1 + wide) {
            long entry = shard[at];
            if (entry == 0) {
                return UNKNOWN;
            }
            if ((entry & ~codeMask) == rest) {
                return wide == 0 ? entry & codeMask : shard[at + 1];
            }
        }
    }

    @Override
    public void getAll(long[] keys, long[] codes, int from, int to) {
        // No branch depends on these loads, so they run side by side and leave the slots in the cache.
        for (int i = from; i < to; i++) {
            long scrambled = scramble(keys[i]);
            long[] shard = shards[shardOf(scrambled)];
            codes[i] = shard[home(shard, scrambled << shardBits)];
        }
        for (int i = from; i < to; i++) {
            if (codes[i] != UNKNOWN) {
                codes[i] = get(keys[i]);
            }
        }
    }

    @Override
    public int put(long key, long code, boolean shared) {
        if (!holds(code)) {
            return NO_ROOM;
        }
        long scrambled = scramble(key);
        long[] shard = shards[shardOf(scrambled)];
        long rest = scrambled << shardBits;
        int stride = 1 + wide;
        for (int at = home(shard, rest); at + stride < shard.length; at += stride) {
            long entry = shard[at];
            if (entry == 0) {
                entry = claim(shard, at, rest | (wide == 0 ? code : 1), shared);
            }
            if (entry == 0 || (entry & ~codeMask) == rest) {
                if (wide == 1) {
                    shard[at + 1] = code;
                }
                return entry == 0 ? 1 : 0;
            }
        }
        return NO_ROOM;
    }

    /** Fills an empty slot and returns 0, or returns what another thread put there first. */
    private static long claim(long[] shard, int at, long entry, boolean shared) {
        if (shared) {
            return (long) AtomicArrays.LONGS.compareAndExchange(shard, at, 0L, entry);
        }
        shard[at] = entry;
        return 0;
    }

    @Override
    public long capacity() {
        return capacity;
    }

    @Override
    public void forEach(Visitor visitor) {
        for (int i = 0; i < shards.length; i++) {
            long[] shard = shards[i];
            long top = (long) i << 1 << (63 - shardBits);
            for (int at = 0; at < shard.length; at += 1 + wide) {
                long entry = shard[at];
                if (entry != 0) {
                    long key = unscramble(top | (entry & ~codeMask) >>> shardBits);
                    visitor.visit(key, wide == 0 ? entry & codeMask : shard[at + 1]);
                }
            }
        }
    }

    @Override
    public long bytes() {
        long words = 0;
        for (long[] shard : shards) {
            words += shard.length;
        }
        return words * Long.BYTES;
    }

    @Override
    public String describe() {
        return wide == 0 ? "hashed" : "hashed, two words";
    }
}
