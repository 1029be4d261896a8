package whowins.engine.tables;

import org.jspecify.annotations.Nullable;
import whowins.compile.moves.PlayStopped;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;

/**
 * A view of a game without points in which one fixed player loses wherever the rules fail. The views for the two players
 * bound the true outcome. If generating a move fails, the earlier moves stand, and the failed one is the last.
 *
 * <p>Bit 0 of a key is the mover. The bits above are 0 after a move that failed, and otherwise one more than the position's
 * key in the game itself, less its mover bit.
 */
final class ForfeitGraph implements GameGraph, MoveSink {
    static final int MORE_KEY_BITS = 2;

    private static final int FAILED = Integer.MAX_VALUE;
    private static final MoveSink NO_SINK = (child, gain, again) -> true;

    private final GameGraph game;
    private final int loser;
    private final int moverBits;
    private MoveSink sink = NO_SINK;
    private int mover;

    /** @param loser 0 for first and 1 for second */
    ForfeitGraph(GameGraph game, int loser) {
        this.game = game;
        this.loser = loser;
        moverBits = game.hasMoverBit() ? 1 : 0;
    }

    long key(long gameKey, int toMove) {
        return ((gameKey >>> moverBits) + 1) << 1 | toMove;
    }

    long gameKey(long key) {
        return ((key >>> 1) - 1) << moverBits | (key & moverBits);
    }

    @Override
    public int keyBits() {
        return game.keyBits() + (isNumbered() ? 0 : MORE_KEY_BITS);
    }

    @Override
    public boolean isNumbered() {
        return game.isNumbered();
    }

    @Override
    public boolean hasMoverBit() {
        return true;
    }

    @Override
    public boolean hasEndings() {
        return true;
    }

    @Override
    public int ending(long key) {
        try {
            return key >>> 1 == 0 ? FAILED : game.ending(gameKey(key));
        } catch (PlayStopped stopped) {
            requireMistake(stopped);
            return FAILED;
        }
    }

    @Override
    public long result(long key, int ending) {
        long forfeit = (key & 1) == loser ? -1 : 1;
        try {
            return ending == FAILED ? forfeit : game.result(gameKey(key), ending);
        } catch (PlayStopped stopped) {
            requireMistake(stopped);
            return forfeit;
        }
    }

    @Override
    public void moves(long key, MoveSink target) {
        sink = target;
        mover = (int) key & 1;
        try {
            game.moves(gameKey(key), this);
        } catch (PlayStopped stopped) {
            requireMistake(stopped);
            target.move(1 - mover, 0, false);
        }
    }

    @Override
    public boolean move(long child, long gain, boolean again) {
        return sink.move(key(child, again ? mover : 1 - mover), gain, again);
    }

    @Override
    public int compare(long a, long b) {
        throw new UnsupportedOperationException("only parts are compared");
    }

    @Override
    public @Nullable GameGraph fork() {
        GameGraph fork = game.fork();
        return fork == null ? null : new ForfeitGraph(fork, loser);
    }

    /** An overflow of the layout is no failure of the rules, and is left to {@link SolverTables}. */
    private static void requireMistake(PlayStopped stopped) {
        if (stopped.mistake() == null) {
            throw stopped;
        }
    }
}
