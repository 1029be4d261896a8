package whowins.compile.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import whowins.lang.ir.Primitive;
import whowins.base.StepCounter;

/** Sets of small ints as lists of words. All the sets of one operation are equally long. See {@link Primitive#BIT_SET}. */
public final class BitSetOps {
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

    /** A flood fill, a word at a time, which ends as soon as nothing is left to reach. O(members * words). */
    public static Object[] connected(long[] set, long[] kept, Object[] adjacency, StepCounter work) {
        long[] left = new long[set.length];
        Arrays.setAll(left, word -> set[word] & kept[word]);
        long[] frontier = new long[set.length];
        List<long[]> components = new ArrayList<>(2);
        for (int seed = takeFirst(left); seed >= 0; seed = takeFirst(left)) {
            long[] component = new long[set.length];
            component[seed / Long.SIZE] = 1L << seed;
            long unreached = 1;
            for (int member = seed; member >= 0 && unreached != 0; member = takeFirst(frontier)) {
                work.spend(set.length);
                long[] neighbours = (long[]) adjacency[member];
                unreached = 0;
                for (int word = 0; word < set.length; word++) {
                    long reached = neighbours[word] & left[word];
                    component[word] |= reached;
                    frontier[word] |= reached;
                    left[word] ^= reached;
                    unreached |= left[word];
                }
            }
            components.add(component);
        }
        return components.toArray();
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
