package whowins.input.generate;

import java.util.Arrays;
import whowins.base.SaturatingMath;

/** Enumerates the permutations of 1 to n in dictionary order. They all have one size. */
final class PermutationCursor extends ValueCursor {
    private final long length;
    private final Runnable tick;
    private long[] numbers = {};

    PermutationCursor(long length, Runnable tick) {
        this.length = length;
        this.tick = tick;
        least = length <= 0 ? 0 : SaturatingMath.plus(length, triangle(length));
        most = length < 0 ? -1 : least;
    }

    /** The sum of 1 to n. */
    static long triangle(long n) {
        long twice = SaturatingMath.times(n, SaturatingMath.plus(n, 1));
        return twice == Long.MAX_VALUE ? twice : twice / 2;
    }

    /** Steps to the next order of distinct numbers in place; false, and no change, after the last. */
    static boolean next(long[] order) {
        int pivot = order.length - 2;
        while (pivot >= 0 && order[pivot] > order[pivot + 1]) {
            pivot--;
        }
        if (pivot < 0) {
            return false;
        }
        int larger = order.length - 1;
        while (order[larger] < order[pivot]) {
            larger--;
        }
        long moved = order[pivot];
        order[pivot] = order[larger];
        order[larger] = moved;
        Arrays.sort(order, pivot + 1, order.length);
        return true;
    }

    @Override
    boolean start(long size) {
        numbers = new long[(int) Math.min(length, Integer.MAX_VALUE)];
        Arrays.setAll(numbers, i -> i + 1);
        return true;
    }

    @Override
    boolean advance() {
        tick.run();
        return next(numbers);
    }

    @Override
    Object value() {
        return numbers.clone();
    }
}
