package whowins.solve.heap;

import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One search for a period that the known values prove. Let a move take at most t counters and leave at most k heaps.
 * G(n + p) = G(n) holds for all n from s on, once it holds
 *
 * <ul>
 *   <li>where no move splits, for s &le; n &lt; s + t, since those t values decide all later ones;
 *   <li>in a finite code, for s &le; n &lt; ks + (k - 1)p + t, which for k = 2 is the theorem of Guy and Smith. In any
 *       option of a later heap n + p the largest heap is at least s + p, so it can lose p counters and keep its value;
 *   <li>in a code that repeats from the amount c on, for s &le; n &lt; k(s + P) + c, where P is the least multiple of p
 *       and of the cycle's length. Either the amount of such an option can lose P counters, or its largest heap can.
 * </ul>
 *
 * <p>A heap that loses counters must stay a heap, so s counts as at least 1 except in a subtraction game. Without that,
 * 4.0 would seem to have period 1. Splits are valued by xor, so in misère play none of this holds for a game that splits.
 *
 * @param period the period, if one is proved
 * @param leastSize with fewer values than this there can be no proof
 */
record PeriodSearch(@Nullable Period period, long leastSize) {
    /** How many values prove a period that the known ones show. */
    private interface ProofSize {
        long of(int preperiod, int length);
    }

    /** O(size) time and memory. */
    static PeriodSearch of(HeapRules rules, char[] values, int size) {
        if (!rules.hasPeriodTheorem()) {
            return new PeriodSearch(null, Long.MAX_VALUE);
        }
        PeriodSearch plain = search(values, size, 0, heap -> values[heap], plainProof(rules));
        if (plain.period != null || !rules.repeats() || rules.splits()) {
            return plain;
        }
        IntUnaryOperator differences = heap -> values[heap + 1] - values[heap];
        return new PeriodSearch(search(values, size, 1, differences, arithmeticProof(rules, values, size)).period, 0);
    }

    private static ProofSize plainProof(HeapRules rules) {
        long taken = rules.mostTaken();
        if (rules.isSubtraction()) {
            return (start, length) -> Math.max(taken, 1) + start + length;
        } else if (rules.hasWindowProof()) {
            return (start, length) -> Math.max(taken, 1) + Math.max(1, start) + length;
        } else if (!rules.repeats()) {
            long parts = Math.max(2, rules.mostParts());
            return (start, length) -> parts * (Math.max(1L, start) + length) + taken;
        }
        return (start, length) -> {
            long joint = jointPeriod(rules, length);
            return rules.mostParts() * (Math.max(1, start) + joint) + rules.cycleStart + joint;
        };
    }

    /**
     * For a repeating code that never splits. Let G(n + P) = G(n) + S from s on, and B be the largest value below heap
     * s + P. Once the last c heaps and heap n itself have values above B + S, the repeating digits alone give n options
     * of every value up to B + S, and so they do for n + P, n + 2P and so on. Above that, the options of n + P are those
     * of n with S added. So the equation holds for ever, once it holds up to P such heaps in a row.
     */
    private static ProofSize arithmeticProof(HeapRules rules, char[] values, int size) {
        char[] largestUpTo = new char[size];
        char[] leastFrom = new char[size];
        largestUpTo[0] = values[0];
        leastFrom[size - 1] = values[size - 1];
        for (int heap = 1; heap < size; heap++) {
            largestUpTo[heap] = (char) Math.max(largestUpTo[heap - 1], values[heap]);
            leastFrom[size - 1 - heap] = (char) Math.min(leastFrom[size - heap], values[size - 1 - heap]);
        }
        return (preperiod, length) -> {
            int start = Math.max(1, preperiod);
            long joint = jointPeriod(rules, length);
            if (start + joint >= size || values[start + length] <= values[start]) {
                return Long.MAX_VALUE;
            }
            long saltus = joint / length * (values[start + length] - values[start]);
            long periodsBelow = (largestUpTo[(int) (start + joint - 1)] + saltus - leastFrom[start]) / saltus + 1;
            return start + (periodsBelow + 1) * joint + rules.cycleStart;
        };
    }

    private static long jointPeriod(HeapRules rules, int length) {
        int common = length;
        for (int other = rules.cycleLength; other != 0; ) {
            int rest = common % other;
            common = other;
            other = rest;
        }
        return (long) (length / common) * rules.cycleLength;
    }

    /** Finds the least period of the terms that has a proof. There are {@code fewer} terms less than values. */
    private static PeriodSearch search(char[] values, int size, int fewer, IntUnaryOperator term, ProofSize proof) {
        int terms = size - fewer;
        long leastSize = Long.MAX_VALUE;
        // The Z algorithm, read backwards: how many of the last terms agree with those p before them.
        int[] agreeing = new int[terms + 1];
        int last = terms - 1;
        int farthestShift = 0;
        int farthestEnd = 0;
        for (int p = 1; p <= terms; p++) {
            int run = p < farthestEnd ? Math.min(farthestEnd - p, agreeing[p - farthestShift]) : 0;
            while (p + run < terms && term.applyAsInt(last - run) == term.applyAsInt(last - p - run)) {
                run++;
            }
            agreeing[p] = run;
            if (p + run > farthestEnd) {
                farthestShift = p;
                farthestEnd = p + run;
            }
            int preperiod = terms - p - run;
            long needed = proof.of(preperiod, p);
            if (needed <= size) {
                // The least period divides every other and has the same preperiod, so it is met first.
                int saltus = values[preperiod + p] - values[preperiod];
                return new PeriodSearch(new Period(preperiod, p, saltus, (int) needed), needed);
            }
            leastSize = Math.min(leastSize, needed);
        }
        return new PeriodSearch(null, leastSize);
    }
}
