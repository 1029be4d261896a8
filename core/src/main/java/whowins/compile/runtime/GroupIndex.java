package whowins.compile.runtime;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.StepCounter;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Values;

/** A hash table from each key to the items that have it, with open addressing. Immutable, so threads may share it. */
public final class GroupIndex {
    private static final long STEPS_PER_KEY = 16;

    /** A scalar's hash is a bijection, so only the other keys are kept to compare. */
    private final long[] hashes;

    private final @Nullable Object[] keys;
    private final @Nullable Object[] groups;
    private final Object none;

    private GroupIndex(Object items, Object[] keyLists, StepCounter work) {
        long count = Arrays.stream(keyLists).mapToLong(Values::length).sum();
        work.spend(STEPS_PER_KEY * ListOps.allowed(count));
        hashes = new long[4 * Integer.highestOneBit((int) count | 1)];
        keys = new Object[hashes.length];
        groups = new Object[hashes.length];
        none = ListOps.like(items, 0);
        int[] sizes = new int[hashes.length];
        int[] lastItems = new int[hashes.length];
        LongListBuilder entries = new LongListBuilder((int) count);
        for (int item = 0; item < keyLists.length; item++) {
            for (int i = 0; i < Values.length(keyLists[item]); i++) {
                Object key = Values.element(keyLists[item], i);
                long hash = hash(key, work);
                int slot = slot(hash, key instanceof Long ? null : key, work);
                if (sizes[slot] == 0 || lastItems[slot] != item) {
                    hashes[slot] = hash;
                    keys[slot] = key instanceof Long ? null : key;
                    groups[slot] = none;
                    sizes[slot]++;
                    lastItems[slot] = item;
                    entries.add((long) slot << Integer.SIZE | item);
                }
            }
        }
        for (int i = entries.size() - 1; i >= 0; i--) {
            int slot = (int) (entries.get(i) >> Integer.SIZE);
            Object group = Objects.requireNonNull(groups[slot]);
            groups[slot] = group = Values.length(group) == 0 ? ListOps.like(items, sizes[slot]) : group;
            ListOps.copy(items, (int) entries.get(i), group, --sizes[slot]);
        }
    }

    /** See {@link Primitive#GROUP}. */
    public static Object[] group(Object items, Object[] keyLists, StepCounter work) {
        return new Object[] {new GroupIndex(items, keyLists, work)};
    }

    public static Object lookUpScalar(Object[] handle, long key, StepCounter work) {
        return ((GroupIndex) handle[0]).find(mixed(key), null, work);
    }

    public static Object lookUp(Object[] handle, Object key, StepCounter work) {
        return ((GroupIndex) handle[0]).find(hash(key, work), key, work);
    }

    private Object find(long hash, @Nullable Object key, StepCounter work) {
        work.spend(2);
        Object group = groups[slot(hash, key, work)];
        return group == null ? none : group;
    }

    private int slot(long hash, @Nullable Object key, StepCounter work) {
        int slot = (int) hash & (hashes.length - 1);
        while (groups[slot] != null
                && (hashes[slot] != hash
                        || (key != null && ValueOrder.compare(key, Objects.requireNonNull(keys[slot]), work) != 0))) {
            slot = (slot + 1) & (hashes.length - 1);
        }
        return slot;
    }

    private static long hash(Object key, StepCounter work) {
        if (key instanceof Long scalar) {
            return mixed(scalar);
        }
        long hash = Values.length(key);
        work.spend(hash);
        for (int i = 0; i < Values.length(key); i++) {
            hash = mixed(hash + (key instanceof long[] flat ? flat[i] : hash(((Object[]) key)[i], work))) + 1;
        }
        return hash;
    }

    private static long mixed(long word) {
        long product = (word ^ word >>> 32) * 0x9E3779B97F4A7C15L;
        return product ^ product >>> 32;
    }
}
