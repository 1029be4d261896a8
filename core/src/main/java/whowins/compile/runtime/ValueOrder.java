package whowins.compile.runtime;

import java.util.Arrays;
import whowins.base.StepCounter;
import whowins.lang.ir.Values;

/**
 * Compares and sorts as {@link Values} does, charging work as it goes: a list made by repetition shares its elements,
 * so it can hold far more of them than memory does.
 */
public final class ValueOrder {
    /** A flat list up to this length is sorted in one step. */
    private static final int RUN = 1 << 20;

    private ValueOrder() {}

    public static int compare(Object a, Object b, StepCounter work) {
        if (a == b) {
            return 0;
        }
        if (!(a instanceof Object[] left)) {
            work.spend(a instanceof long[] flat ? 1L + Math.min(flat.length, ((long[]) b).length) : 1);
            return Values.compare(a, b);
        }
        Object[] right = (Object[]) b;
        for (int i = 0; i < Math.min(left.length, right.length); i++) {
            work.spend(1);
            int order = compare(left[i], right[i], work);
            if (order != 0) {
                return order;
            }
        }
        return left.length - right.length;
    }

    static Object[] sortedCopy(Object[] list, StepCounter work) {
        Object[] copy = list.clone();
        Arrays.sort(copy, (a, b) -> {
            work.spend(1);
            return compare(a, b, work);
        });
        return copy;
    }

    /** Merge sort over runs that the JDK sorts, so that the meter is polled between them. */
    static void sort(long[] list, int from, int to, StepCounter work) {
        if (to - from <= RUN) {
            Arrays.sort(list, from, to);
        } else {
            int middle = (from + to) >>> 1;
            sort(list, from, middle, work);
            sort(list, middle, to, work);
            long[] left = Arrays.copyOfRange(list, from, middle);
            for (int i = 0, j = middle, place = from; i < left.length; place++) {
                list[place] = j < to && list[j] < left[i] ? list[j++] : left[i++];
            }
        }
        work.spend(to - from);
    }
}
