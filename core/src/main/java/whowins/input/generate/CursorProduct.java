package whowins.input.generate;

import whowins.lang.ir.Type;

/**
 * The Cartesian product of a row of cursors, restricted to a total size. The last cursor varies fastest. It backtracks
 * without recursion, so a row may be of any length, and prunes by the sizes that the later places can take.
 */
abstract class CursorProduct extends ValueCursor {
    final Runnable tick;
    private final Type type;
    private ValueCursor[] cursors = {};
    /** What is left of the size for each cursor and those after it. */
    private long[] left = {};

    private long[] sizes = {};
    private long[] tops = {};
    private int length;

    CursorProduct(Type type, Runnable tick) {
        this.type = type;
        this.tick = tick;
    }

    /** The cursor for a place, now that those before it have their values. */
    abstract ValueCursor open(int index);

    /** The least total size of the places after this one. */
    abstract long leastAfter(int index);

    abstract long mostAfter(int index);

    /** A further lower bound on the size at a place. */
    long floor(int index) {
        return 0;
    }

    /** A further upper bound. */
    long ceiling(int index) {
        return Long.MAX_VALUE;
    }

    /** Whether the value just reached at a place may stand after those before it. */
    boolean accepts(int index) {
        return true;
    }

    final boolean startRow(int count, long size) {
        length = count;
        if (count == 0) {
            return size == 0;
        }
        if (cursors.length < count) {
            cursors = new ValueCursor[count];
            left = new long[count];
            sizes = new long[count];
            tops = new long[count];
        }
        left[0] = size;
        enter(0);
        return search(0, false);
    }

    @Override
    boolean advance() {
        return length > 0 && search(length - 1, true);
    }

    final int length() {
        return length;
    }

    final long left(int index) {
        return left[index];
    }

    final long size(int index) {
        return sizes[index];
    }

    final Object value(int index) {
        return cursors[index].value();
    }

    @Override
    Object value() {
        if (type.isFlat()) {
            long[] flat = new long[length];
            for (int i = 0; i < length; i++) {
                flat[i] = (Long) value(i);
            }
            return flat;
        }
        Object[] nested = new Object[length];
        for (int i = 0; i < length; i++) {
            nested[i] = value(i);
        }
        return nested;
    }

    private void enter(int index) {
        ValueCursor cursor = open(index);
        cursors[index] = cursor;
        sizes[index] = Math.max(Math.max(cursor.least, floor(index)), left[index] - mostAfter(index)) - 1;
        tops[index] = Math.min(Math.min(cursor.most, ceiling(index)), left[index] - leastAfter(index));
    }

    private boolean search(int from, boolean hasValue) {
        int index = from;
        boolean started = hasValue;
        while (index >= 0) {
            if (!step(index, started)) {
                index--;
                started = true;
            } else if (!accepts(index)) {
                started = true;
            } else if (index == length - 1) {
                return true;
            } else {
                left[index + 1] = left[index] - sizes[index];
                enter(++index);
                started = false;
            }
        }
        return false;
    }

    private boolean step(int index, boolean started) {
        tick.run();
        boolean found = started && cursors[index].advance();
        while (!found && sizes[index] < tops[index]) {
            tick.run();
            found = cursors[index].start(++sizes[index]);
        }
        return found;
    }
}
