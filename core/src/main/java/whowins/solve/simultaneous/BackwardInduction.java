package whowins.solve.simultaneous;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import whowins.solve.CycleFound;

/**
 * Backward induction, as a memoised depth-first search on an explicit stack: one matrix game for each position. A
 * subclass supplies the arithmetic.
 */
abstract class BackwardInduction {
    private final StageIndex stages;
    private final BitSet valued = new BitSet();
    /** Positions that this arithmetic gave up on, and the ancestors that were waiting for them. */
    private final BitSet refused = new BitSet();

    private static final class Frame {
        final int id;
        final StageGame stage;
        int cell;

        Frame(int id, StageGame stage) {
            this.id = id;
            this.stage = stage;
        }
    }

    BackwardInduction(StageIndex stages) {
        this.stages = stages;
    }

    /** Stores the value of a position whose children have theirs, or returns false to give up. */
    abstract boolean store(int id, StageGame stage);

    /** Whether the children valued so far show that {@link #store} would give up, whatever the others are worth. */
    boolean isHopeless(StageGame stage) {
        return false;
    }

    /** Roughly, the memory that the values take. */
    abstract long bytes();

    /** Whether the position now has a value. If it throws, the values stored so far stay valid. */
    final boolean solve(int root) {
        if (valued.get(root) || refused.get(root)) {
            return valued.get(root);
        }
        List<Frame> stack = new ArrayList<>();
        // The positions that this call has entered and not yet valued are those on the stack.
        BitSet entered = new BitSet();
        for (int next = root; !refused.get(next); ) {
            if (entered.get(next)) {
                throw cycle(stack, next);
            }
            entered.set(next);
            Frame top = new Frame(next, stages.stage(next));
            stack.add(top);
            while ((next = openChild(top)) < 0) {
                if (!store(top.id, top.stage)) {
                    return refuse(stack);
                }
                valued.set(top.id);
                stack.remove(stack.size() - 1);
                if (stack.isEmpty()) {
                    return true;
                }
                top = stack.get(stack.size() - 1);
            }
            if (isHopeless(top.stage)) {
                break;
            }
        }
        return refuse(stack);
    }

    final boolean hasValue(int id) {
        return valued.get(id);
    }

    /** Lets an arithmetic whose limit has risen try again. */
    final void forgetRefusals() {
        refused.clear();
    }

    /** The next child without a value, or -1. */
    private int openChild(Frame frame) {
        int columns = frame.stage.columns();
        for (; frame.cell < frame.stage.rows() * columns; frame.cell++) {
            int child = frame.stage.children()[frame.cell / columns][frame.cell % columns];
            if (!valued.get(child)) {
                return child;
            }
        }
        return -1;
    }

    private boolean refuse(List<Frame> stack) {
        stack.forEach(frame -> refused.set(frame.id));
        return false;
    }

    private CycleFound cycle(List<Frame> stack, int repeated) {
        return new CycleFound(stack.stream()
                .dropWhile(frame -> frame.id != repeated)
                .filter(frame -> !stages.isLottery(frame.id))
                .mapToLong(frame -> stages.key(frame.id))
                .toArray());
    }
}
