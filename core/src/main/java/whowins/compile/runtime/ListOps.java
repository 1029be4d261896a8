package whowins.compile.runtime;

import java.util.Arrays;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;
import whowins.base.StepCounter;
import whowins.lang.ir.Values;

/** Making, reading and changing lists. A change makes a copy. Where a list is an {@code Object}, it may be flat or not. */
public final class ListOps {
    public static final int LONGEST = 1 << 27;

    private ListOps() {}

    public static long flatAt(long[] list, long index, int site) {
        return list[checked(index, list.length, site)];
    }

    public static Object nestedAt(Object[] list, long index, int site) {
        return list[checked(index, list.length, site)];
    }

    public static long[] flatWith(long[] list, long index, long element, int site) {
        long[] copy = Arrays.copyOf(list, list.length);
        copy[checked(index, list.length, site)] = element;
        return copy;
    }

    public static Object[] nestedWith(Object[] list, long index, Object element, int site) {
        Object[] copy = list.clone();
        copy[checked(index, list.length, site)] = element;
        return copy;
    }

    public static int checked(long index, int length, int site) {
        if (index < 0 || index >= length) {
            throw RuleFault.index(index, length, site);
        }
        return (int) index;
    }

    /** Room for more, while a list is being made; so is {@link #grownNested}. */
    public static long[] grownFlat(long[] full) {
        return Arrays.copyOf(full, grown(full.length));
    }

    public static Object[] grownNested(Object[] full) {
        return Arrays.copyOf(full, grown(full.length));
    }

    public static long[] trimmedFlat(long[] made, int size) {
        return size == made.length ? made : Arrays.copyOf(made, size);
    }

    public static Object[] trimmedNested(Object[] made, int size) {
        return size == made.length ? made : Arrays.copyOf(made, size);
    }

    public static long[] range(long low, long high) {
        // The difference is negative only when it overflows.
        long[] range =
                new long[high < low ? 0 : allowed(high - low < 0 || high - low >= LONGEST ? -1 : high - low + 1)];
        for (int i = 0; i < range.length; i++) {
            range[i] = low + i;
        }
        return range;
    }

    public static long[] indices(Object list) {
        return range(0, Values.length(list) - 1L);
    }

    public static Object last(Object list, int site) {
        int length = Values.length(list);
        if (length == 0) {
            throw RuleFault.ofNothing("last", site);
        }
        return Values.element(list, length - 1);
    }

    public static Object slice(Object list, long from, long to, int site) {
        checkSlice(list, from, to, site);
        Object slice = like(list, to < from ? 0 : to + 1 - from);
        System.arraycopy(list, to < from ? 0 : (int) from, slice, 0, Values.length(slice));
        return slice;
    }

    public static void checkSlice(Object list, long from, long to, int site) {
        if (from <= to) {
            checked(from, Values.length(list), site);
            checked(to, Values.length(list), site);
        }
    }

    /** The list with a slice replaced. An empty slice is the gap before {@code from}. */
    public static Object spliced(Object list, long from, long to, Object replacement, int site) {
        int length = Values.length(list);
        int start = to < from && from == length ? length : checked(from, length, site);
        int end = to < from ? start : checked(to, length, site) + 1;
        int added = Values.length(replacement);
        Object spliced = like(list, (long) length - (end - start) + added);
        System.arraycopy(list, 0, spliced, 0, start);
        System.arraycopy(replacement, 0, spliced, start, added);
        System.arraycopy(list, end, spliced, start + added, length - end);
        return spliced;
    }

    public static long[] join(Object[] words, long[] separator, StepCounter work) {
        work.spend(words.length);
        long length = 0;
        for (Object word : words) {
            length += separator.length + ((long[]) word).length;
        }
        long[] joined = new long[words.length == 0 ? 0 : allowed(length - separator.length)];
        for (int i = 0, at = 0; i < words.length; i++) {
            long[] word = (long[]) words[i];
            if (i > 0) {
                System.arraycopy(separator, 0, joined, at, separator.length);
                at += separator.length;
            }
            System.arraycopy(word, 0, joined, at, word.length);
            at += word.length;
        }
        return joined;
    }

    public static Object concat(Object front, Object back) {
        int length = Values.length(front);
        return spliced(front, length, -1, back, 0);
    }

    public static Object repeat(Object list, long times, StepCounter work) {
        int length = Values.length(list);
        long total = length * Math.min(Math.max(0, times), LONGEST + 1L);
        // A short case may ask for a huge list, so it is charged before it is made.
        work.spend(allowed(total));
        Object repeated = like(list, total);
        for (int at = 0; at < total; at += length) {
            System.arraycopy(list, 0, repeated, at, length);
        }
        return repeated;
    }

    public static Object reverse(Object list) {
        int length = Values.length(list);
        Object reversed = like(list, length);
        for (int i = 0; i < length; i++) {
            copy(list, i, reversed, length - 1 - i);
        }
        return reversed;
    }

    public static Object[] zip(Object left, Object right, StepCounter work) {
        Object[] pairs = new Object[Math.min(Values.length(left), Values.length(right))];
        for (int i = 0; i < pairs.length; i++) {
            work.spend(1);
            pairs[i] = left instanceof long[] a && right instanceof long[] b
                    ? new long[] {a[i], b[i]}
                    : new Object[] {Values.element(left, i), Values.element(right, i)};
        }
        return pairs;
    }

    /** A new list of the same form. */
    static Object like(Object list, long length) {
        return list instanceof long[] ? new long[allowed(length)] : new Object[allowed(length)];
    }

    static void copy(Object from, int index, Object to, int place) {
        if (from instanceof long[] flat) {
            ((long[]) to)[place] = flat[index];
        } else {
            ((Object[]) to)[place] = ((Object[]) from)[index];
        }
    }

    /** The length, unless a list may not be so long. */
    public static int allowed(long length) {
        if (length < 0 || length > LONGEST) {
            throw new OutOfBudget(
                    OutOfBudget.Limit.MEMORY,
                    "no answer: the rules make a list of more than " + Phrases.count(LONGEST, "element")
                            + ". Try a smaller case.");
        }
        return (int) length;
    }

    private static int grown(int length) {
        return Math.max(allowed(length + 1L), Math.min(2 * length + 4, LONGEST));
    }
}
