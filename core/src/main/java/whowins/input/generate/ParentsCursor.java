package whowins.input.generate;

import whowins.base.SaturatingMath;
import whowins.input.shape.ValueShape;

/** Enumerates the lists of parents of one size. The parent at index i is one of 1 to i + 1. */
final class ParentsCursor extends CursorProduct {
    private final long count;

    ParentsCursor(ValueShape.Structure parents, Runnable tick) {
        super(parents.type(), tick);
        count = parents.length();
        least = SaturatingMath.times(2, Math.max(0, count));
        most = count < 0 ? -1 : SaturatingMath.plus(count, PermutationCursor.triangle(count));
    }

    @Override
    boolean start(long size) {
        return startRow((int) Math.min(count, Integer.MAX_VALUE), size - count);
    }

    @Override
    ValueCursor open(int index) {
        return ValueCursor.of(new ValueShape.Int(1, index + 1L), tick);
    }

    @Override
    long leastAfter(int index) {
        return count - 1 - index;
    }

    @Override
    long mostAfter(int index) {
        return PermutationCursor.triangle(count) - PermutationCursor.triangle(index + 1L);
    }
}
