package whowins.input.generate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.SaturatingMath;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/**
 * Enumerates every case once, in order of size, without sentinels. It prunes by the {@code require}s that read only
 * earlier givens; the caller must test all of them, and the {@code played} moves.
 */
public final class CaseEnumerator {
    private static final int STEPS_PER_POLL = 1024;
    private static final int STEPS_PER_PROPAGATION = 64;
    private static final long NONE = -1;

    private final GivenShapes shapes;
    private final Runnable poll;
    private Case theCase;
    private final @Nullable ValueCursor[] cursors;
    /** By given, the {@code require}s that can be tested once it has its value, to prune the givens after it. */
    private final List<List<Expr>> conditions = new ArrayList<>();

    private final CursorProduct row;
    private int steps;
    private long size;
    private long nextSize;
    private boolean started;
    private boolean complete;

    public CaseEnumerator(GivenShapes shapes, Runnable poll) {
        this.shapes = shapes;
        this.poll = poll;
        theCase = shapes.format().constants();
        cursors = new ValueCursor[shapes.count()];
        for (int i = 0; i < shapes.count(); i++) {
            conditions.add(new ArrayList<>());
        }
        for (Expr condition : shapes.format().rules().requires()) {
            Uses uses = Uses.of(condition);
            int last = shapes.lastGiven(uses.globals());
            if (last >= 0 && last < shapes.count() - 1 && !uses.reads(Variable.Kind.VAR) && !uses.mover()) {
                conditions.get(last).add(condition);
            }
        }
        row = new Givens();
        nextSize = row.isEmpty() ? NONE : row.least;
    }

    /** The next case, or null when there is no more to list. */
    public @Nullable Case next() {
        while (true) {
            started = started && row.advance();
            while (!started) {
                if (nextSize == NONE || nextSize == Long.MAX_VALUE) {
                    complete = nextSize == NONE;
                    return null;
                }
                size = nextSize;
                nextSize = NONE;
                started = row.start(size);
            }
            if (!shapes.isSentinel(theCase)) {
                return theCase;
            }
        }
    }

    /** The size being listed, which is that of the last case. Every smaller case has been listed. */
    public long size() {
        return size;
    }

    /** Whether every case has been listed. A list can also end short of that, at sizes past 64 bits. */
    public boolean isComplete() {
        return complete;
    }

    private void tick() {
        charge(1);
    }

    private void charge(int count) {
        steps += count;
        if (steps >= STEPS_PER_POLL) {
            steps -= STEPS_PER_POLL;
            poll.run();
        }
    }

    /** The one value of the count of cases, which has no size. */
    private static final class HeldCount extends ValueCursor {
        private final long count;

        HeldCount(ValueShape.Int range) {
            count = range.low();
            most = range.isEmpty() ? -1 : 0;
        }

        @Override
        boolean start(long size) {
            return true;
        }

        @Override
        boolean advance() {
            return false;
        }

        @Override
        Object value() {
            return count;
        }
    }

    /** The givens as one tuple. Their envelopes bound the sizes, and each cursor is made for the givens before it. */
    private final class Givens extends TupleCursor {
        Givens() {
            super(
                    new ValueShape.Tuple(ShapeEnvelopes.of(shapes), new Type.TupleOf(List.of())),
                    CaseEnumerator.this::tick);
        }

        @Override
        ValueCursor open(int index) {
            ValueCursor cursor = cursors[index];
            if (cursor == null || shapes.isDependent(index)) {
                charge(shapes.propagates(index) ? STEPS_PER_PROPAGATION : 0);
                ValueShape shape = shapes.of(index, theCase);
                cursor = shapes.isHeld(index) ? new HeldCount((ValueShape.Int) shape) : ValueCursor.of(shape, tick);
                cursors[index] = cursor;
            }
            // A value too large for this size gives a lower bound on the next size that has cases.
            long room = left(index) - leastAfter(index);
            if (!cursor.isEmpty() && cursor.most > room) {
                long later = SaturatingMath.plus(size, Math.max(1, cursor.least - room));
                nextSize = nextSize == NONE ? later : Math.min(nextSize, later);
            }
            return cursor;
        }

        @Override
        boolean accepts(int index) {
            theCase = theCase.with(shapes.variable(index), value(index));
            try {
                for (Expr condition : conditions.get(index)) {
                    if (!shapes.holds(condition, theCase)) {
                        return false;
                    }
                }
                return true;
            } catch (Mistake unguarded) {
                return true; // An earlier `require` may guard this one; the caller tests them in order.
            }
        }
    }
}
