package whowins.solve.components;

import java.util.Arrays;
import whowins.solve.MoveSink;
import whowins.solve.store.MoveStack;

/** The outcomes of every choice of the nodes that a {@link ComponentSearch} has open. Equal neighbours are merged. */
final class OutcomeStack implements MoveSink {
    int[] children = new int[16];

    /** First's points minus second's. */
    long[] gains = new long[16];

    /** The probability is {@code ways / odds}. */
    long[] ways = new long[16];

    long[] odds = new long[16];
    boolean[] startsChoice = new boolean[16];
    int size;

    private final NodeIndex index;
    private int mover;
    private long nextOdds;
    private boolean nextStartsChoice;

    OutcomeStack(NodeIndex index) {
        this.index = index;
    }

    /** Pushes the moves of a node. */
    void pushMoves(long key, int toMove) {
        mover = toMove;
        outcome(1, true);
        index.graph().moves(key, this);
    }

    @Override
    public void outcome(long inOdds, boolean isFirst) {
        nextOdds = inOdds;
        nextStartsChoice = isFirst;
    }

    @Override
    public boolean move(long key, long gain, boolean again) {
        int child = index.node(key, again ? mover : 1 - mover);
        long forFirst = mover == 0 ? gain : Math.negateExact(gain);
        int last = size - 1;
        if (!nextStartsChoice && children[last] == child && gains[last] == forFirst && odds[last] == nextOdds) {
            ways[last]++;
        } else {
            if (size == children.length) {
                grow();
            }
            children[size] = child;
            gains[size] = forFirst;
            ways[size] = 1;
            odds[size] = nextOdds;
            startsChoice[size++] = nextStartsChoice;
        }
        outcome(1, true);
        return false;
    }

    private void grow() {
        int length = MoveStack.doubled(size);
        children = Arrays.copyOf(children, length);
        gains = Arrays.copyOf(gains, length);
        ways = Arrays.copyOf(ways, length);
        odds = Arrays.copyOf(odds, length);
        startsChoice = Arrays.copyOf(startsChoice, length);
    }
}
