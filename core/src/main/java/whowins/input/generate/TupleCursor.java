package whowins.input.generate;

import java.util.List;
import whowins.base.SaturatingMath;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Type;

/** Enumerates the tuples of one size. */
class TupleCursor extends CursorProduct {
    private final List<ValueCursor> elements;

    /** Suffix sums: the least and the most size that the elements from an index on take together. */
    private final long[] leastFrom;

    private final long[] mostFrom;

    TupleCursor(ValueShape.Tuple tuple, Runnable tick) {
        this(tuple.elements().stream().map(each -> ValueCursor.of(each, tick)).toList(), tuple.type(), tick);
    }

    TupleCursor(List<ValueCursor> elements, Type type, Runnable tick) {
        super(type, tick);
        this.elements = elements;
        leastFrom = new long[elements.size() + 1];
        mostFrom = new long[elements.size() + 1];
        for (int i = elements.size() - 1; i >= 0; i--) {
            leastFrom[i] = SaturatingMath.plus(leastFrom[i + 1], elements.get(i).least);
            mostFrom[i] = SaturatingMath.plus(mostFrom[i + 1], Math.max(0, elements.get(i).most));
        }
        least = leastFrom[0];
        most = elements.stream().anyMatch(ValueCursor::isEmpty) ? -1 : mostFrom[0];
    }

    @Override
    boolean start(long size) {
        return startRow(elements.size(), size);
    }

    @Override
    ValueCursor open(int index) {
        return elements.get(index);
    }

    @Override
    long leastAfter(int index) {
        return leastFrom[index + 1];
    }

    @Override
    long mostAfter(int index) {
        return mostFrom[index + 1];
    }
}
