package whowins.compile.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.StepCounter;
import whowins.lang.ir.Values;

/**
 * The lists that {@code product}, {@code subsets} and their like give, made one at a time. Each family is an odometer
 * over indices, and a list costs O(the odometer's length).
 */
public abstract class ListFamily {
    private boolean hasBegun;

    /** Turns the odometer; false if it was at its last reading. */
    abstract boolean advance();

    /** The list that the odometer now shows. */
    abstract Object current();

    /** About how many lists there are, and never far more. It is 0 only if there are none. */
    abstract double count();

    /** The odometer's length. */
    abstract int width();

    /** The next list, or null after the last; then it must not be called again. */
    public final @Nullable Object next(StepCounter work) {
        work.spend(16L + width());
        boolean hasOne = hasBegun ? advance() : count() > 0;
        hasBegun = true;
        return hasOne ? current() : null;
    }

    /** All the lists at once. */
    public final Object[] all(StepCounter work) {
        ListOps.allowed((long) count());
        List<Object> lists = new ArrayList<>();
        long elements = 0;
        for (Object list = next(work); list != null; list = next(work)) {
            elements = ListOps.allowed(elements + Math.max(1, Values.length(list)));
            lists.add(list);
        }
        return lists.toArray();
    }

    /** {@code flat} is the form of a choice, as there may be no list to tell it. */
    public static ListFamily product(Object[] lists, boolean flat) {
        return new Product(lists, flat);
    }

    public static ListFamily subsets(Object list) {
        return new Subsets(list);
    }

    public static ListFamily combinations(Object list, long size) {
        return new Combinations(list, size);
    }

    public static ListFamily permutations(Object list) {
        return new Permutations(list);
    }

    public static ListFamily partitions(long n) {
        return new Partitions(n);
    }

    private static Object selected(Object list, int[] indices, int count) {
        Object selection = ListOps.like(list, count);
        for (int i = 0; i < count; i++) {
            ListOps.copy(list, indices[i], selection, i);
        }
        return selection;
    }

    private static int[] identity(int length) {
        int[] indices = new int[length];
        Arrays.setAll(indices, i -> i);
        return indices;
    }

    /** The last list varies fastest. */
    private static final class Product extends ListFamily {
        private final Object[] lists;
        private final boolean flat;
        private final int[] indices;

        Product(Object[] lists, boolean flat) {
            this.lists = lists;
            this.flat = flat;
            indices = new int[lists.length];
        }

        @Override
        boolean advance() {
            int place = lists.length - 1;
            while (place >= 0 && ++indices[place] == Values.length(lists[place])) {
                indices[place--] = 0;
            }
            return place >= 0;
        }

        @Override
        Object current() {
            Object choice = flat ? new long[lists.length] : new Object[lists.length];
            for (int place = 0; place < lists.length; place++) {
                ListOps.copy(lists[place], indices[place], choice, place);
            }
            return choice;
        }

        @Override
        double count() {
            double count = 1;
            for (Object list : lists) {
                count = Math.min(count * Values.length(list), Long.MAX_VALUE);
            }
            return count;
        }

        @Override
        int width() {
            return lists.length;
        }
    }

    /** Counts in binary, with the first element as the lowest bit. */
    private static final class Subsets extends ListFamily {
        private final Object list;
        private final BitSet chosen = new BitSet();

        Subsets(Object list) {
            this.list = list;
        }

        @Override
        boolean advance() {
            int carry = chosen.nextClearBit(0);
            chosen.flip(0, carry + 1);
            return carry < Values.length(list);
        }

        @Override
        Object current() {
            Object subset = ListOps.like(list, chosen.cardinality());
            for (int i = chosen.nextSetBit(0), place = 0; i >= 0; i = chosen.nextSetBit(i + 1)) {
                ListOps.copy(list, i, subset, place++);
            }
            return subset;
        }

        @Override
        double count() {
            return Math.scalb(1.0, Values.length(list));
        }

        @Override
        int width() {
            return chosen.length();
        }
    }

    private static final class Combinations extends ListFamily {
        private final Object list;
        private final int @Nullable [] indices;

        Combinations(Object list, long size) {
            this.list = list;
            indices = size < 0 || size > Values.length(list) ? null : identity((int) size);
        }

        @Override
        boolean advance() {
            int[] at = Objects.requireNonNull(indices);
            int slack = Values.length(list) - at.length;
            int place = at.length - 1;
            while (place >= 0 && at[place] == place + slack) {
                place--;
            }
            for (int i = place; i >= 0 && i < at.length; i++) {
                at[i] = (i == place ? at[i] : at[i - 1]) + 1;
            }
            return place >= 0;
        }

        @Override
        Object current() {
            return selected(list, Objects.requireNonNull(indices), width());
        }

        @Override
        double count() {
            double count = indices == null ? 0 : 1;
            for (int i = 0; i < Math.min(width(), Values.length(list) - width()); i++) {
                count = count * (Values.length(list) - i) / (i + 1);
            }
            return count;
        }

        @Override
        int width() {
            return indices == null ? 0 : indices.length;
        }
    }

    /** Narayana's next permutation, of the indices. */
    private static final class Permutations extends ListFamily {
        private final Object list;
        private final int[] indices;

        Permutations(Object list) {
            this.list = list;
            indices = identity(Values.length(list));
        }

        @Override
        boolean advance() {
            int pivot = indices.length - 2;
            while (pivot >= 0 && indices[pivot] > indices[pivot + 1]) {
                pivot--;
            }
            if (pivot < 0) {
                return false;
            }
            int successor = indices.length - 1;
            while (indices[successor] < indices[pivot]) {
                successor--;
            }
            swap(pivot, successor);
            for (int i = pivot + 1, j = indices.length - 1; i < j; i++, j--) {
                swap(i, j);
            }
            return true;
        }

        private void swap(int i, int j) {
            int kept = indices[i];
            indices[i] = indices[j];
            indices[j] = kept;
        }

        @Override
        Object current() {
            return selected(list, indices, indices.length);
        }

        @Override
        double count() {
            double count = 1;
            for (int i = 2; i <= indices.length; i++) {
                count *= i;
            }
            return count;
        }

        @Override
        int width() {
            return indices.length;
        }
    }

    /** In reverse dictionary order: lower the last part above 1, and refill greedily with what it and the ones held. */
    private static final class Partitions extends ListFamily {
        private final long n;
        private long[] parts;
        private int size;

        Partitions(long n) {
            this.n = n;
            parts = new long[] {n};
            size = n > 0 ? 1 : 0;
        }

        @Override
        boolean advance() {
            long rest = 1;
            for (; size > 0 && parts[size - 1] == 1; size--) {
                rest++;
            }
            if (size == 0) {
                return false;
            }
            for (long most = --parts[size - 1]; rest > 0; rest -= most) {
                parts = size == parts.length ? ListOps.grownFlat(parts) : parts;
                parts[size++] = Math.min(most, rest);
            }
            return true;
        }

        @Override
        Object current() {
            return Arrays.copyOf(parts, size);
        }

        /** The asymptotic formula of Hardy and Ramanujan. */
        @Override
        double count() {
            return n <= 0 ? (n == 0 ? 1 : 0) : Math.exp(Math.PI * Math.sqrt(2.0 * n / 3)) / (4 * Math.sqrt(3) * n);
        }

        @Override
        int width() {
            return size;
        }
    }
}
