package whowins.formula.terms;

import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;

/** An int expression, with its value in each example. The cost is what it takes to say, and so to believe. */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and merged by fingerprint.
public record IntTerm(Phrase phrase, int cost, long[] values) {
    /** The most examples that a term can have. */
    public static final int MOST_ROWS = 4096;

    /** Stands for a value that the language would refuse to compute. */
    static final long UNDEFINED = Long.MIN_VALUE;

    private static final long[] WEIGHTS =
            new SplittableRandom(1).longs(MOST_ROWS).toArray();

    /** The array of {@code count} values, by index. */
    public static long[] tabulate(int count, IntToLongFunction element) {
        long[] values = new long[Math.max(0, count)];
        for (int i = 0; i < count; i++) {
            values[i] = element.applyAsLong(i);
        }
        return values;
    }

    /** A 64-bit hash of the values. */
    public static long fingerprint(long[] values) {
        long sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += WEIGHTS[i] * values[i];
        }
        return sum;
    }

    /** The same, of some rows only. */
    public static long fingerprint(long[] values, int[] rows) {
        long sum = 0;
        for (int row : rows) {
            sum += WEIGHTS[row] * values[row];
        }
        return sum;
    }
}
