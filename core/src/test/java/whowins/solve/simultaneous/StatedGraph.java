package whowins.solve.simultaneous;

import whowins.solve.GameGraph;
import whowins.solve.MoveSink;

/** A simultaneous game written by hand, without the language. */
abstract class StatedGraph implements GameGraph {
    /** How many choices first has; 0 where play is over. */
    abstract int rows(long key);

    abstract int columns(long key);

    abstract long child(long key, int row, int column);

    abstract long gain(long key, int row, int column);

    @Override
    public void moves(long key, MoveSink sink) {
        for (int i = 0; i < rows(key); i++) {
            sink.row();
            for (int j = 0; j < columns(key); j++) {
                sink.move(child(key, i, j), gain(key, i, j), false);
            }
        }
    }

    @Override
    public long result(long key, int ending) {
        return 0;
    }

    @Override
    public int keyBits() {
        return 64;
    }

    @Override
    public boolean isNumbered() {
        return false;
    }

    @Override
    public boolean hasMoverBit() {
        return false;
    }

    @Override
    public boolean hasEndings() {
        return false;
    }

    @Override
    public int ending(long key) {
        return NO_ENDING;
    }

    @Override
    public int compare(long a, long b) {
        return Long.compare(a, b);
    }

    @Override
    public GameGraph fork() {
        return null;
    }
}
