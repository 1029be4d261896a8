package whowins.input.generate;

import java.util.List;
import whowins.input.shape.ValueShape;

/** The tuples of one size. */
final class TupleCursor extends ValueCursor {
    private final ValueShape.Tuple tuple;
    private final List<ValueCursor> elements;
    private final SuffixSizes tails;
    private final CursorProduct row;

    TupleCursor(ValueShape.Tuple tuple, Runnable tick) {
        this.tuple = tuple;
        elements = tuple.elements().stream()
                .map(each -> ValueCursor.of(each, tick))
                .toList();
        tails = new SuffixSizes(elements);
        row = new CursorProduct(tick) {
            @Override
            ValueCursor open(int index) {
                return elements.get(index);
            }

            @Override
            long leastAfter(int index) {
                return tails.least(index + 1);
            }

            @Override
            long mostAfter(int index) {
                return tails.most(index + 1);
            }
        };
    }

    @Override
    long least() {
        return tails.least(0);
    }

    @Override
    long most() {
        return tails.isEmpty() ? -1 : tails.most(0);
    }

    @Override
    boolean start(long size) {
        return row.start(elements.size(), size);
    }

    @Override
    boolean advance() {
        return row.advance();
    }

    @Override
    Object value() {
        return row.values(tuple.type());
    }
}
