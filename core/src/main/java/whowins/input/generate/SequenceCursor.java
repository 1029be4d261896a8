package whowins.input.generate;

import java.util.ArrayList;
import java.util.List;
import whowins.base.SaturatingMath;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Values;

/**
 * Enumerates the lists or bags of one size, shortest first. A bag comes once: its elements ascend by size, then by
 * value.
 */
final class SequenceCursor extends CursorProduct {
    private final ValueShape.Sequence list;
    private final boolean isBag;
    private final List<ValueCursor> elements = new ArrayList<>();
    private final long leastEach;
    private final long mostEach;
    private final long longest;
    private long size;

    SequenceCursor(ValueShape.Sequence list, Runnable tick) {
        super(list.type(), tick);
        this.list = list;
        isBag = list.isBag();
        ValueCursor element = ValueCursor.of(list.element(), tick);
        elements.add(element);
        leastEach = element.least;
        mostEach = Math.max(0, element.most);
        longest = element.isEmpty()
                ? Math.min(0, list.length().high())
                : list.length().high();
        least = SaturatingMath.times(list.length().low(), SaturatingMath.plus(leastEach, 1));
        most = longest < list.length().low() ? -1 : SaturatingMath.times(longest, SaturatingMath.plus(mostEach, 1));
    }

    @Override
    boolean start(long wanted) {
        size = wanted;
        return startAtLength(Math.max(list.length().low(), size / SaturatingMath.plus(mostEach, 1)));
    }

    @Override
    boolean advance() {
        return super.advance() || startAtLength(length() + 1L);
    }

    @Override
    Object value() {
        return isBag ? Values.sorted(super.value()) : super.value();
    }

    private boolean startAtLength(long shortest) {
        long limit = Math.min(longest, size / SaturatingMath.plus(leastEach, 1));
        for (long length = shortest; length <= limit; length++) {
            // A length past an int is past any heap too, and fails as that.
            if (startRow((int) Math.min(length, Integer.MAX_VALUE), size - length)) {
                return true;
            }
        }
        return false;
    }

    @Override
    ValueCursor open(int index) {
        if (index == elements.size()) {
            elements.add(ValueCursor.of(list.element(), tick));
        }
        return elements.get(index);
    }

    @Override
    long leastAfter(int index) {
        return SaturatingMath.times(length() - 1L - index, leastEach);
    }

    @Override
    long mostAfter(int index) {
        return SaturatingMath.times(length() - 1L - index, mostEach);
    }

    @Override
    long floor(int index) {
        return isBag && index > 0 ? size(index - 1) : 0;
    }

    @Override
    long ceiling(int index) {
        return isBag ? left(index) / (length() - index) : Long.MAX_VALUE;
    }

    @Override
    boolean accepts(int index) {
        return !isBag
                || index == 0
                || size(index) > size(index - 1)
                || Values.compare(value(index), value(index - 1)) >= 0;
    }
}
