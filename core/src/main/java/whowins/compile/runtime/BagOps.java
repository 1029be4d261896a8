package whowins.compile.runtime;

import java.util.Arrays;
import whowins.base.StepCounter;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;

/** Sorting, searching and counting in lists and bags. A bag may be unsorted in the middle of a move. */
public final class BagOps {
    private static final int SHORT = 40;

    private BagOps() {}

    /** Sorts in place, so the list must have no aliases. */
    public static long[] sortFresh(long[] list, StepCounter work) {
        if (list.length > SHORT) {
            ValueOrder.sort(list, 0, list.length, work);
            return list;
        }
        // A move leaves a bag nearly in order, which is insertion sort's best case.
        for (int i = 1; i < list.length; i++) {
            long element = list[i];
            if (element < list[i - 1]) {
                int place = i;
                for (; place > 0 && list[place - 1] > element; place--) {
                    list[place] = list[place - 1];
                }
                list[place] = element;
            }
        }
        return list;
    }

    public static long[] sortedFlat(long[] list, StepCounter work) {
        work.spend(list.length);
        for (int i = 1; i < list.length; i++) {
            if (list[i] < list[i - 1]) {
                return sortFresh(Arrays.copyOf(list, list.length), work);
            }
        }
        return list;
    }

    public static Object sorted(Object list, StepCounter work) {
        return list instanceof long[] flat ? sortedFlat(flat, work) : ValueOrder.sortedCopy((Object[]) list, work);
    }

    /** The value with every bag in it in order. */
    public static Object settled(Object value, Type type, StepCounter work) {
        work.spend(1);
        Object settled = value;
        if (value instanceof Object[] nested) {
            Object[] copy = new Object[nested.length];
            Arrays.setAll(copy, i -> settled(nested[i], type.at(i), work));
            settled = copy;
        }
        return type instanceof Type.BagOf ? sorted(settled, work) : settled;
    }

    public static Object distinct(Object list, StepCounter work) {
        Object sorted = sorted(list, work);
        int length = Values.length(sorted);
        Object distinct = ListOps.like(sorted, length);
        int size = 0;
        for (int i = 0; i < length; i++) {
            if (i == 0 || !same(sorted, i - 1, sorted, i, work)) {
                ListOps.copy(sorted, i, distinct, size++);
            }
        }
        return size == length ? sorted : ListOps.slice(distinct, 0, size - 1L, 0);
    }

    public static Object remove(Object bag, Object unwanted, Type element, int site, StepCounter work) {
        Object from = sorted(bag, work);
        Object taken = sorted(unwanted, work);
        int length = Values.length(from);
        int takenLength = Values.length(taken);
        Object rest = ListOps.like(from, Math.max(0, length - takenLength));
        int found = 0;
        for (int i = 0; i < length; i++) {
            if (found < takenLength && same(from, i, taken, found, work)) {
                found++;
            } else if (i - found < length - takenLength) {
                ListOps.copy(from, i, rest, i - found);
            }
        }
        if (found < takenLength) {
            throw absent(Values.element(taken, found), element, site);
        }
        return rest;
    }

    /** {@code bag + [element]} of a flat bag. */
    public static long[] withOne(long[] bag, long element, StepCounter work) {
        long[] more = Arrays.copyOf(bag, ListOps.allowed(bag.length + 1L));
        more[bag.length] = element;
        return sortFresh(more, work);
    }

    /** {@code bag - [unwanted]} of a flat bag. */
    public static long[] withoutOne(long[] bag, long unwanted, Type element, int site, StepCounter work) {
        for (int i = 0; i < bag.length; i++) {
            if (bag[i] == unwanted) {
                long[] rest = Arrays.copyOf(bag, bag.length - 1);
                System.arraycopy(bag, i + 1, rest, i, rest.length - i);
                return sortFresh(rest, work);
            }
        }
        throw absent(unwanted, element, site);
    }

    private static RuleFault absent(Object value, Type type, int site) {
        return new RuleFault(
                site, "cannot take " + ValueText.abridged(value, type) + " from the bag: there is none left in it");
    }

    /** Whether there are elements at this index and the next, and they are equal. */
    public static boolean equalsNext(Object list, long index, StepCounter work) {
        return index >= 0 && index < Values.length(list) - 1L && same(list, (int) index, list, (int) index + 1, work);
    }

    static boolean same(Object left, int i, Object right, int j, StepCounter work) {
        if (left instanceof long[] flat) {
            return flat[i] == ((long[]) right)[j];
        }
        return ValueOrder.compare(((Object[]) left)[i], ((Object[]) right)[j], work) == 0;
    }

    public static long countNested(Object[] list, Object wanted, StepCounter work) {
        work.spend(list.length);
        long count = 0;
        for (Object element : list) {
            count += ValueOrder.compare(element, wanted, work) == 0 ? 1 : 0;
        }
        return count;
    }

    public static boolean hasFlat(long wanted, long[] list, StepCounter work) {
        work.spend(list.length);
        for (long element : list) {
            if (element == wanted) {
                return true;
            }
        }
        return false;
    }

    public static boolean hasNested(Object wanted, Object[] list, StepCounter work) {
        work.spend(list.length);
        for (Object element : list) {
            if (ValueOrder.compare(element, wanted, work) == 0) {
                return true;
            }
        }
        return false;
    }

    /** The least of a list that is not flat, or with {@code greatest} the greatest. */
    public static Object extreme(Object[] list, boolean greatest, int site, StepCounter work) {
        work.spend(list.length);
        if (list.length == 0) {
            throw RuleFault.ofNothing(greatest ? "max" : "min", site);
        }
        Object extreme = list[0];
        for (Object element : list) {
            int order = ValueOrder.compare(element, extreme, work);
            extreme = (greatest ? order > 0 : order < 0) ? element : extreme;
        }
        return extreme;
    }

    public static long mex(long[] list, StepCounter work) {
        work.spend(list.length);
        boolean[] seen = new boolean[list.length + 1];
        for (long element : list) {
            if (element >= 0 && element < list.length) {
                seen[(int) element] = true;
            }
        }
        int missing = 0;
        while (seen[missing]) {
            missing++;
        }
        return missing;
    }
}
