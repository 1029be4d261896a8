package whowins.formula.learn;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Continues a fast-growing sequence in which {@code a[i] = p * a[i - lag] + q * a[i - 2 * lag] + c}. */
final class LinearRecurrence {
    private static final int LONGEST_LAG = 4;
    private static final int LARGEST_FACTOR = 100;
    private static final int LONGEST = 400;
    /** How many terms must follow the recurrence. */
    private static final int WITNESSES = 5;
    /** How many terms at the start need not. */
    private static final int IRREGULAR = 2;

    private LinearRecurrence() {}

    /** The sequence as far as 64 bits hold it, or null. */
    static @Nullable List<Long> continued(List<Long> terms) {
        if (terms.stream().anyMatch(term -> term > Long.MAX_VALUE / (4 * LARGEST_FACTOR))) {
            return null;
        }
        for (int q : new int[] {0, 1, -1, 2, -2}) {
            for (int lag = 1; lag <= LONGEST_LAG; lag++) {
                int first = q == 0 ? lag : 2 * lag;
                int from = Math.max(first, Math.min(first + IRREGULAR, terms.size() - WITNESSES));
                for (int p = 1; p <= LARGEST_FACTOR && terms.size() - from >= WITNESSES; p++) {
                    Set<Long> offsets = new HashSet<>();
                    for (int i = from; i < terms.size() && offsets.size() < 2; i++) {
                        offsets.add(terms.get(i) - next(terms, i, lag, p, q));
                    }
                    if (offsets.size() == 1) {
                        return extended(terms, lag, p, q, offsets.iterator().next());
                    }
                }
            }
        }
        return null;
    }

    private static @Nullable List<Long> extended(List<Long> known, int lag, int p, int q, long offset) {
        List<Long> terms = new ArrayList<>(known);
        try {
            while (terms.size() < LONGEST) {
                terms.add(Math.addExact(next(terms, terms.size(), lag, p, q), offset));
            }
            return null;
        } catch (ArithmeticException pastTheLastInt) {
            return terms;
        }
    }

    private static long next(List<Long> terms, int index, int lag, int p, int q) {
        long older = q == 0 ? 0 : Math.multiplyExact(terms.get(index - 2 * lag), q);
        return Math.addExact(Math.multiplyExact(terms.get(index - lag), p), older);
    }
}
