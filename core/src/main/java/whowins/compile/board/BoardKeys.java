package whowins.compile.board;

import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.compile.keys.LayoutOverflow;
import whowins.compile.keys.PositionKeys;
import whowins.lang.ir.Piece;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.alphabeta.ChildList;

/** Keys for the solvers that take one word: a board's own word, or else a number for its words. */
public final class BoardKeys implements PositionKeys {
    private final CompiledBoard board;
    private final Meter meter;
    private final int moverBits;
    private final @Nullable WordInterner interner;

    public BoardKeys(CompiledBoard board, Meter meter) {
        this.board = board;
        this.meter = meter;
        moverBits = board.layout.hasMoverBit ? 1 : 0;
        interner = board.words() == 1 ? null : new WordInterner(board.words());
    }

    @Override
    public long key(Piece piece, int mover) {
        long[] words = board.layout.encode(piece, mover, meter);
        if (words == null) {
            throw new LayoutOverflow();
        }
        return key(words, 0);
    }

    @Override
    public Piece piece(long key) {
        return board.layout.decode(words(key), meter);
    }

    @Override
    public int keyBits() {
        return interner == null ? board.layout.bitCount() : WordInterner.NUMBER_BITS + moverBits;
    }

    @Override
    public String describe() {
        return board.layout.describe();
    }

    @Override
    public long bytes() {
        return interner == null ? 0 : interner.bytes();
    }

    /** The game over these keys. It is right only if the board {@linkplain CompiledBoard#neverFails never fails}. */
    public GameGraph graph() {
        return new Graph();
    }

    public BoardLayout layout() {
        return board.layout;
    }

    /** The board of a key, in a new array. */
    public long[] words(long key) {
        long[] words = new long[board.words()];
        read(key, words);
        return words;
    }

    /** The key of the board at an offset. */
    public long key(long[] position, int at) {
        return interner == null
                ? position[at]
                : interner.number(position, at) << moverBits | (position[at] & moverBits);
    }

    private void read(long key, long[] position) {
        if (interner == null) {
            position[0] = key;
        } else {
            interner.read(key >>> moverBits, position);
        }
    }

    private final class Graph implements GameGraph {
        private final CompiledBoard game = board.fork();
        private final long[] position = new long[game.words()];
        private final ChildList children = new ChildList(game.words());

        @Override
        public int keyBits() {
            return BoardKeys.this.keyBits();
        }

        @Override
        public boolean isNumbered() {
            return false;
        }

        @Override
        public boolean hasMoverBit() {
            return moverBits == 1;
        }

        @Override
        public boolean hasEndings() {
            return board.hasEndings;
        }

        /** The endings are not told apart, which only a sum needs. */
        @Override
        public int ending(long key) {
            read(key, position);
            return game.hasEnded(position) ? 0 : NO_ENDING;
        }

        @Override
        public long result(long key, int ending) {
            read(key, position);
            return game.result(position, 0);
        }

        @Override
        public void moves(long key, MoveSink sink) {
            read(key, position);
            game.listChildren(position, 0, children);
            for (int i = 0; i < children.size; i++) {
                long step = children.steps[i];
                if (sink.move(key(children.positions, i * position.length), step >> 1, (step & 1) != 0)) {
                    return;
                }
            }
        }

        @Override
        public int compare(long a, long b) {
            return piece(a).compareTo(piece(b));
        }

        @Override
        public GameGraph fork() {
            return new Graph();
        }
    }
}
