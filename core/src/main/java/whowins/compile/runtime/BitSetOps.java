package whowins.compile.runtime;

import java.util.Arrays;
import whowins.base.StepCounter;
import whowins.lang.ir.Primitive;

/** Sets of small ints as lists of words. All the sets of one operation are equally long. See {@link Primitive#BIT_SET}. */
public final class BitSetOps {
    private static final long STEPS_PER_WORD = 3;

    private BitSetOps() {}

    public static long[] bitSet(long[] bools) {
        long[] set = new long[(bools.length + Long.SIZE - 1) / Long.SIZE];
        for (int i = 0; i < bools.length; i++) {
            set[i / Long.SIZE] |= bools[i] << i;
        }
        return set;
    }

    public static long[] members(long[] set) {
        int count = 0;
        for (long word : set) {
            count += Long.bitCount(word);
        }
        long[] members = new long[count];
        for (int word = 0, at = 0; word < set.length; word++) {
            for (long bits = set[word]; bits != 0; bits &= bits - 1) {
                members[at++] = (long) word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return members;
    }

    /** Breadth-first search, a word at a time. O(members * words). */
    public static Object[] connected(long[] set, long[] kept, Object[] adjacency, StepCounter work) {
        long[] left = new long[set.length];
        for (int word = 0; word < set.length; word++) {
            left[word] = set[word] & kept[word];
        }
        long[] layer = new long[set.length];
        long[] next = new long[set.length];
        Object[] components = {};
        for (int seed = takeFirst(left); seed >= 0; seed = takeFirst(left)) {
            long[] component = new long[set.length];
            component[seed / Long.SIZE] = 1L << seed;
            layer[seed / Long.SIZE] = 1L << seed;
            for (long grown = 1; grown != 0; ) {
                grown = 0;
                for (int word = 0; word < set.length; word++) {
                    long unreached = unreached(left[word], word, layer, adjacency);
                    next[word] = left[word] ^ unreached;
                    component[word] |= next[word];
                    grown |= next[word];
                    left[word] = unreached;
                }
                long[] done = layer;
                layer = next;
                next = done;
                work.spend(STEPS_PER_WORD * set.length);
            }
            components = Arrays.copyOf(components, components.length + 1);
            components[components.length - 1] = component;
        }
        return components;
    }

    /** Those of one word's members that have no neighbour in the layer. */
    private static long unreached(long members, int word, long[] layer, Object[] adjacency) {
        long left = members;
        for (int at = 0; left != 0 && at < layer.length; at++) {
            for (long bits = layer[at]; left != 0 && bits != 0; bits &= bits - 1) {
                left &= ~((long[]) adjacency[at * Long.SIZE + Long.numberOfTrailingZeros(bits)])[word];
            }
        }
        return left;
    }

    private static int takeFirst(long[] set) {
        for (int word = 0; word < set.length; word++) {
            if (set[word] != 0) {
                int member = word * Long.SIZE + Long.numberOfTrailingZeros(set[word]);
                set[word] &= set[word] - 1;
                return member;
            }
        }
        return -1;
    }
}
