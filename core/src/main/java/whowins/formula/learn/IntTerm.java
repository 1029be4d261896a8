package whowins.formula.learn;

import java.util.Random;

/** An int expression, with its value in each example. The cost is what it takes to say, and so to believe. */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and merged by fingerprint.
record IntTerm(Phrase phrase, int cost, long[] values) {
    /** Stands for a value that the language would refuse to compute. */
    static final long UNDEFINED = Long.MIN_VALUE;

    private static final long[] WEIGHTS = new Random(1).longs(ExampleSets.MOST).toArray();

    /** Linear in the values, so that the fingerprint of a sum is the sum of the fingerprints. */
    static long fingerprint(long[] values) {
        long sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += WEIGHTS[i] * values[i];
        }
        return sum;
    }

    /** The same, of some rows only. */
    static long fingerprint(long[] values, int[] rows) {
        long sum = 0;
        for (int row : rows) {
            sum += WEIGHTS[row] * values[row];
        }
        return sum;
    }
}
