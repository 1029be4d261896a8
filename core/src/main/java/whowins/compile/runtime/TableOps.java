package whowins.compile.runtime;

import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import whowins.base.StepCounter;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Values;

/** Makes and searches the tables that transformed rules read. {@link Primitive} describes each operation. */
public final class TableOps {
    private TableOps() {}

    public static long assume(long condition, int site) {
        if (condition == 0) {
            throw new RuleFault(site, "an assumption of the transformed rules does not hold");
        }
        return 1;
    }

    public static long[] fill(long[] list, long[] indices, long element, int site) {
        long[] copy = list.clone();
        for (long index : indices) {
            copy[ListOps.checked(index, list.length, site)] = element;
        }
        return copy;
    }

    /** Tries the preferred end, and then searches as Knuth, Morris and Pratt do. */
    public static long find(Object whole, Object list, long prefersEnd, StepCounter work) {
        int length = Values.length(list);
        int slack = Values.length(whole) - length;
        if (slack < 0) {
            return -1;
        }
        int start = prefersEnd == 0 ? 0 : slack;
        int matched = 0;
        while (matched < length && BagOps.same(whole, start + matched, list, matched, work)) {
            matched++;
        }
        work.spend(matched);
        return matched == length ? start : search(whole, list, work);
    }

    private static int search(Object whole, Object list, StepCounter work) {
        work.spend(4L * Values.length(whole));
        int[] borders = new int[Values.length(list)];
        for (int i = 1; i < borders.length; i++) {
            borders[i] = extended(borders[i - 1], list, i, list, borders, work);
        }
        for (int i = 0, matched = 0; i < Values.length(whole); i++) {
            matched = extended(matched, whole, i, list, borders, work);
            if (matched == borders.length) {
                return i + 1 - matched;
            }
        }
        return -1;
    }

    /** How much of the list is matched after one more element of the text. */
    private static int extended(int matched, Object text, int at, Object list, int[] borders, StepCounter work) {
        int border = matched;
        while (!BagOps.same(text, at, list, border, work)) {
            if (border == 0) {
                return 0;
            }
            border = borders[border - 1];
        }
        return border + 1;
    }

    public static long[] prefixSums(long[] list, int site) {
        long[] sums = new long[list.length + 1];
        for (int i = 0; i < list.length; i++) {
            sums[i + 1] = IntOps.add(sums[i], list[i], site);
        }
        return sums;
    }

    public static long[] prefixXors(long[] list) {
        long[] xors = new long[list.length + 1];
        for (int i = 0; i < list.length; i++) {
            xors[i + 1] = xors[i] ^ list[i];
        }
        return xors;
    }

    public static Object[] minima(long[] list, StepCounter work) {
        return sparseTable(list, Math::min, work);
    }

    public static Object[] maxima(long[] list, StepCounter work) {
        return sparseTable(list, Math::max, work);
    }

    private static Object[] sparseTable(long[] list, LongBinaryOperator extreme, StepCounter work) {
        Object[] rows = new Object[Integer.SIZE - Integer.numberOfLeadingZeros(list.length)];
        long[] row = list;
        for (int k = 0; k < rows.length; k++) {
            work.spend(row.length);
            rows[k] = row;
            long[] next = new long[Math.max(0, row.length - (1 << k))];
            for (int i = 0; i < next.length; i++) {
                next[i] = extreme.applyAsLong(row[i], row[i + (1 << k)]);
            }
            row = next;
        }
        return rows;
    }

    /** The elements are distinct. */
    public static long rank(long[] ascending, long value, StepCounter work) {
        work.spend(Integer.SIZE - Integer.numberOfLeadingZeros(ascending.length));
        int found = Arrays.binarySearch(ascending, value);
        return found < 0 ? ~found : found;
    }
}
