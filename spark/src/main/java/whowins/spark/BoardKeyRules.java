package whowins.spark;

import whowins.compile.board.CompiledBoard;
import whowins.solve.alphabeta.ChildList;

/** Bit-parallel rules on the words of a board that {@linkplain CompiledBoard#neverFails never fails}. */
final class BoardKeyRules implements KeyRules {
    private final CompiledBoard board;
    private final boolean isScored;
    private final ChildList children;
    private final long[] child;

    BoardKeyRules(CompiledBoard shared, boolean isScored) {
        this.isScored = isScored;
        board = shared.fork();
        children = new ChildList(board.words());
        child = new long[board.words()];
    }

    @Override
    public boolean moves(long[] key, Listener listener) {
        if (board.hasEnded(key)) {
            return false;
        }
        board.listChildren(key, 0, children);
        for (int i = 0; i < children.size; i++) {
            System.arraycopy(children.positions, i * child.length, child, 0, child.length);
            if (listener.move(child, children.steps[i] >> 1, (children.steps[i] & 1) != 0)) {
                break;
            }
        }
        return children.size > 0;
    }

    @Override
    public long result(long[] key) {
        long result = board.result(key, 0);
        return isScored ? result : Long.signum(result);
    }
}
