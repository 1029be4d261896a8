package whowins.solve.heap;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Grundy values of the first heaps of a game, or of all heaps when there is a period. Immutable. */
public final class HeapValues {
    /** Taking {@code taken} counters from a heap leaves these heaps: none, one or two. */
    public record Move(int taken, List<Long> leaves) {}

    private final HeapRules rules;
    private final char[] values;
    private final int size;
    private final @Nullable Period period;

    HeapValues(HeapRules rules, char[] values, int size, @Nullable Period period) {
        this.rules = rules;
        this.values = values;
        this.size = size;
        this.period = period;
    }

    /** How many values are stored. */
    public int size() {
        return size;
    }

    public @Nullable Period period() {
        return period;
    }

    public boolean knows(long heap) {
        return heap >= 0 && (heap < size || period != null);
    }

    /** The value of a heap that it {@link #knows}. */
    public int value(long heap) {
        return values[heap < size || period == null ? (int) heap : period.counterpart(heap)];
    }

    /** The first heap that has the largest value. O(size). */
    public int largestAt() {
        int best = 0;
        for (int heap = 1; heap < size; heap++) {
            if (values[heap] > values[best]) {
                best = heap;
            }
        }
        return best;
    }

    /** A move from a known heap to heaps whose values have this xor. There is one for each value below the heap's. */
    public @Nullable Move moveTo(long heap, int value) {
        if (value == 0 && heap <= HeapRules.MAX_TAKE && Arrays.binarySearch(rules.leavingNone, (int) heap) >= 0) {
            return new Move((int) heap, List.of());
        }
        for (int taken : rules.leavingOne) {
            if (taken < heap && value(heap - taken) == value) {
                return new Move(taken, List.of(heap - taken));
            }
        }
        for (int taken : rules.leavingTwo) {
            long total = heap - taken;
            long most = (rules.unequal ? total - 1 : total) / 2;
            // Past this, moving a period's counters to the larger side changes neither value.
            most = period == null ? most : Math.min(most, period.preperiod() + period.length());
            for (long side = 1; side <= most; side++) {
                if ((value(side) ^ value(total - side)) == value) {
                    return new Move(taken, List.of(side, total - side));
                }
            }
        }
        return null;
    }
}
