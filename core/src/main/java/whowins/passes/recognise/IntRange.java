package whowins.passes.recognise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The integers from {@code low} to {@code high}. */
record IntRange(AffineForm low, AffineForm high) {
    /** The same integers in ascending intervals that do not touch, throughout the region. None may be empty. */
    static List<IntRange> union(List<IntRange> intervals, AffineRegion region) {
        List<IntRange> sorted = new ArrayList<>(intervals);
        sorted.sort(Comparator.comparingLong(interval -> region.atLowestPoint(interval.low)));
        List<IntRange> union = new ArrayList<>();
        for (IntRange next : sorted) {
            IntRange last = union.isEmpty() ? null : union.get(union.size() - 1);
            if (last == null || !region.isAtMost(next.low, last.high.plus(1))) {
                union.add(next);
            } else {
                // It is true at the lowest point, and asking makes it so throughout.
                NotRecognised.unless(region.isAtMost(last.low, next.low));
                AffineForm high = region.isAtMost(next.high, last.high) ? last.high : next.high;
                union.set(union.size() - 1, new IntRange(last.low, high));
            }
        }
        return union;
    }

    /** Whether some intervals hold just the integers of a {@link #union}, throughout the region. */
    static boolean amountTo(List<IntRange> intervals, List<IntRange> expected, AffineRegion region) {
        List<IntRange> union = union(intervals, region);
        boolean same = union.size() == expected.size();
        for (int i = 0; same && i < union.size(); i++) {
            same = region.isEqual(union.get(i).low, expected.get(i).low)
                    && region.isEqual(union.get(i).high, expected.get(i).high);
        }
        return same;
    }
}
