package whowins.solve.simultaneous;

import java.util.Arrays;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.store.SequenceInterner;

/** Gives ids to a graph's positions as they are met, and generates the {@link StageGame} of each on demand. */
final class StageIndex implements MoveSink {
    /** It covers the arithmetic on the cell too. */
    private static final long TICKS_PER_CELL = 1_000;

    private final GameGraph graph;
    private final Meter meter;
    private final SequenceInterner ids = new SequenceInterner();
    private final long[] word = new long[1];

    private int[] children = new int[32];
    private long[] gains = new long[32];
    private int cells;
    private int rows;

    StageIndex(GameGraph graph, Meter meter) {
        this.graph = graph;
        this.meter = meter;
    }

    int id(long key) {
        int known = ids.size();
        word[0] = key;
        int id = ids.intern(word, 1);
        if (id == known) {
            meter.stored(1);
        }
        return id;
    }

    long key(int id) {
        ids.read(id, word);
        return word[0];
    }

    int size() {
        return ids.size();
    }

    long bytes() {
        return ids.bytes();
    }

    StageGame stage(int id) {
        long key = key(id);
        int ending = graph.hasEndings() ? graph.ending(key) : GameGraph.NO_ENDING;
        cells = 0;
        rows = 0;
        if (ending == GameGraph.NO_ENDING) {
            graph.moves(key, this);
        }
        meter.spend(TICKS_PER_CELL * (1 + cells));
        if (cells == 0) {
            return new StageGame(new int[0][], new long[0][], graph.result(key, ending));
        }
        if (rows == 0 || cells % rows != 0) {
            throw new IllegalStateException("the choices do not form a rectangle");
        }
        int columns = cells / rows;
        StageGame stage = new StageGame(new int[rows][], new long[rows][], 0);
        for (int i = 0; i < rows; i++) {
            stage.children()[i] = Arrays.copyOfRange(children, i * columns, (i + 1) * columns);
            stage.gains()[i] = Arrays.copyOfRange(gains, i * columns, (i + 1) * columns);
        }
        return stage;
    }

    @Override
    public void row() {
        rows++;
    }

    @Override
    public boolean move(long child, long gain, boolean again) {
        if (cells == gains.length) {
            meter.poll();
            children = Arrays.copyOf(children, 2 * cells);
            gains = Arrays.copyOf(gains, 2 * cells);
        }
        children[cells] = id(child);
        gains[cells++] = gain;
        return false;
    }
}
