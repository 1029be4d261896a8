package whowins.solve.simultaneous;

import java.util.Arrays;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.store.SequenceInterner;

/**
 * Gives ids to a graph's positions as they are met, and generates the {@link StageGame} of each on demand. A position is
 * interned as its key, and a lottery as three words for each outcome: the child's id, the gain and the odds.
 */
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
    private int positions;

    /** The outcomes of the current cell, if it uses chance. */
    private long[] lottery = new long[3 * 8];

    private int lotteryWords;
    private long nextOdds;

    StageIndex(GameGraph graph, Meter meter) {
        this.graph = graph;
        this.meter = meter;
    }

    int id(long key) {
        int known = ids.size();
        word[0] = key;
        int id = ids.intern(word, 1);
        if (id == known) {
            positions++;
            meter.stored(1);
        }
        return id;
    }

    long key(int id) {
        ids.read(id, word);
        return word[0];
    }

    int size() {
        return positions;
    }

    boolean isLottery(int id) {
        return ids.length(id) > 1;
    }

    long bytes() {
        return ids.bytes();
    }

    StageGame stage(int id) {
        if (isLottery(id)) {
            return lottery(id);
        }
        long key = key(id);
        int ending = graph.hasEndings() ? graph.ending(key) : GameGraph.NO_ENDING;
        cells = 0;
        rows = 0;
        lotteryWords = 0;
        nextOdds = 0;
        if (ending == GameGraph.NO_ENDING) {
            graph.moves(key, this);
            closeLottery();
        }
        meter.spend(TICKS_PER_CELL * (1 + cells));
        if (cells == 0) {
            return new StageGame(new int[0][], new long[0][], graph.result(key, ending), null);
        }
        if (rows == 0 || cells % rows != 0) {
            throw new IllegalStateException("the choices do not form a rectangle");
        }
        int columns = cells / rows;
        StageGame stage = new StageGame(new int[rows][], new long[rows][], 0, null);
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
    public void outcome(long odds, boolean isFirst) {
        if (isFirst) {
            closeLottery();
        }
        nextOdds = odds;
    }

    @Override
    public boolean move(long child, long gain, boolean again) {
        if (nextOdds > 1) {
            lottery = lotteryWords == lottery.length ? Arrays.copyOf(lottery, 2 * lotteryWords) : lottery;
            lottery[lotteryWords++] = id(child);
            lottery[lotteryWords++] = gain;
            lottery[lotteryWords++] = nextOdds;
        } else {
            closeLottery();
            addCell(id(child), gain);
        }
        nextOdds = 0;
        return false;
    }

    private void closeLottery() {
        if (lotteryWords > 0) {
            addCell(ids.intern(lottery, lotteryWords), 0);
            lotteryWords = 0;
        }
    }

    private StageGame lottery(int id) {
        long[] words = new long[ids.length(id)];
        ids.read(id, words);
        int count = words.length / 3;
        meter.spend(TICKS_PER_CELL * count);
        long[] odds = new long[count];
        StageGame stage = new StageGame(new int[1][count], new long[1][count], 0, odds);
        for (int i = 0; i < count; i++) {
            stage.children()[0][i] = (int) words[3 * i];
            stage.gains()[0][i] = words[3 * i + 1];
            odds[i] = words[3 * i + 2];
        }
        return stage;
    }

    private void addCell(int child, long gain) {
        if (cells == gains.length) {
            meter.poll();
            children = Arrays.copyOf(children, 2 * cells);
            gains = Arrays.copyOf(gains, 2 * cells);
        }
        children[cells] = child;
        gains[cells++] = gain;
    }
}
