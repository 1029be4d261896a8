package whowins.compile.runtime;

import whowins.base.StepCounter;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Values;
import whowins.solve.store.KeyIndex;

/**
 * Hash-consed persistent lists: each is a perfect binary tree, and equal subtrees are one node. So equal lists have one number,
 * and assigning an element makes O(log length) nodes. For one thread.
 *
 * <pre>
 * a list   | length (32 bits) | its tree's node  |
 * a fork   | left node        | right node       |
 * a leaf   | the element, or an inner list's number |
 * </pre>
 */
public final class ListStore {
    private static final long STEPS_PER_NODE = 8;

    private final KeyIndex nodes = new KeyIndex(Long.SIZE, false);

    private ListStore() {}

    /** See {@link Primitive#STORE}, and those after it for the other methods. */
    public static Object[] store() {
        return new Object[] {new ListStore()};
    }

    public static long intern(Object[] handle, Object list, StepCounter work) {
        ListStore store = (ListStore) handle[0];
        int length = Values.length(list);
        int[] level = new int[1 << height(length)];
        for (int i = 0; i < length; i++) {
            work.spend(2 * STEPS_PER_NODE);
            level[i] = store.node(list instanceof long[] flat ? flat[i] : intern(handle, ((Object[]) list)[i], work));
        }
        for (int width = level.length / 2; width > 0; width /= 2) {
            for (int i = 0; i < width; i++) {
                level[i] = store.pair(level[2 * i], level[2 * i + 1]);
            }
        }
        return store.pair(length, level[0]);
    }

    public static long size(Object[] handle, long list) {
        return ((ListStore) handle[0]).nodes.key((int) list) >> Integer.SIZE;
    }

    public static long get(Object[] handle, long list, long index, int site, StepCounter work) {
        KeyIndex nodes = ((ListStore) handle[0]).nodes;
        long word = nodes.key((int) list);
        int length = (int) (word >> Integer.SIZE);
        int place = ListOps.checked(index, length, site);
        work.spend(height(length));
        word = nodes.key((int) word);
        for (int bit = height(length) - 1; bit >= 0; bit--) {
            word = nodes.key((int) ((place >> bit & 1) == 0 ? word >> Integer.SIZE : word));
        }
        return word;
    }

    public static long put(Object[] handle, long list, long index, long element, int site, StepCounter work) {
        ListStore store = (ListStore) handle[0];
        long word = store.nodes.key((int) list);
        int length = (int) (word >> Integer.SIZE);
        work.spend(STEPS_PER_NODE * height(length));
        return store.pair(
                length, store.assigned((int) word, height(length), ListOps.checked(index, length, site), element));
    }

    private int assigned(int tree, int height, int place, long element) {
        if (height == 0) {
            return node(element);
        }
        long word = nodes.key(tree);
        int left = (int) (word >> Integer.SIZE);
        return (place >> (height - 1) & 1) == 0
                ? pair(assigned(left, height - 1, place, element), (int) word)
                : pair(left, assigned((int) word, height - 1, place, element));
    }

    private static int height(int length) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, length - 1));
    }

    private int pair(int high, int low) {
        return node((long) high << Integer.SIZE | low);
    }

    private int node(long word) {
        return nodes.intern(word, 0);
    }
}
