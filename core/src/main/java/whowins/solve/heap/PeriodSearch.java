package whowins.solve.heap;

import org.jspecify.annotations.Nullable;

/**
 * One search for a period that the known values prove. With t the most that a move takes, G(n + p) = G(n) holds for all
 * n from s on, once it holds
 *
 * <ul>
 *   <li>in a subtraction game, for s &le; n &lt; s + t, since those t values decide all later ones;
 *   <li>in an octal game, for s &le; n &lt; 2s + p + t, by the theorem of Guy and Smith. It moves p counters off the
 *       larger side of a split, and that side must stay a heap, so s counts as at least 1. Without that, 4.0 would seem
 *       to have period 1.
 * </ul>
 *
 * @param period the period, if one is proved
 * @param leastSize with fewer values than this there can be no proof
 */
record PeriodSearch(@Nullable Period period, long leastSize) {
    /** O(size) time and memory. */
    static PeriodSearch of(HeapRules rules, char[] values, int size) {
        if (rules.unequal) {
            return new PeriodSearch(null, Long.MAX_VALUE);
        }
        boolean subtraction = rules.isSubtraction();
        int taken = Math.max(rules.mostTaken(), subtraction ? 1 : 0);
        long leastSize = Long.MAX_VALUE;
        // The Z algorithm, read backwards: how many of the last values agree with those p before them.
        int[] agreeing = new int[size + 1];
        int last = size - 1;
        int farthestShift = 0;
        int farthestEnd = 0;
        for (int p = 1; p <= size; p++) {
            int run = p < farthestEnd ? Math.min(farthestEnd - p, agreeing[p - farthestShift]) : 0;
            while (p + run < size && values[last - run] == values[last - p - run]) {
                run++;
            }
            agreeing[p] = run;
            if (p + run > farthestEnd) {
                farthestShift = p;
                farthestEnd = p + run;
            }
            int preperiod = size - p - run;
            long needed = subtraction ? (long) preperiod + p + taken : 2L * Math.max(1, preperiod) + 2L * p + taken;
            if (needed <= size) {
                // The least period divides every other and has the same preperiod, so it is met first.
                return new PeriodSearch(new Period(preperiod, p, (int) needed), needed);
            }
            leastSize = Math.min(leastSize, needed);
        }
        return new PeriodSearch(null, leastSize);
    }
}
