package whowins.solve.alphabeta;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.Solver;
import whowins.solve.TableEntries;
import whowins.solve.WorkerPool;

/** Alpha-beta on any graph without cycles. It knows nothing of a position but whether play has ended. */
public final class GraphAlphaBeta implements Solver {
    private final AlphaBetaSolver solver;
    private int threads;

    public GraphAlphaBeta(GameGraph graph, boolean isScored, Meter meter) {
        solver = new AlphaBetaSolver(new OneWordGame(graph), isScored, meter);
        threads = meter.threads();
    }

    /** @throws SearchDeclined as {@link AlphaBetaSolver#value} does */
    @Override
    public long value(long key) {
        return solver.value(new long[] {key}, threads);
    }

    @Override
    public void keepToOneThread() {
        threads = 1;
    }

    @Override
    public boolean hasReachedSharing() {
        return solver.hasReachedSharing();
    }

    @Override
    public long positions() {
        return solver.positions();
    }

    @Override
    public long bytes() {
        return solver.bytes();
    }

    @Override
    public String table() {
        return AlphaBetaSolver.TABLE;
    }

    @Override
    public TableEntries entries() {
        return solver.entries();
    }

    @Override
    public void release() {
        solver.release();
    }

    private static final class OneWordGame implements WideGame, MoveSink {
        private static final int MOVE_BITS = 10;

        /** All of a position's moves are listed before any is searched. */
        private static final int MOST_MOVES = 1 << 12;

        private final GameGraph graph;
        private ChildList listed = new ChildList(1);
        private long parent;

        OneWordGame(GameGraph graph) {
            this.graph = graph;
        }

        @Override
        public int words() {
            return 1;
        }

        @Override
        public int moveCount() {
            return 1 << MOVE_BITS;
        }

        @Override
        public void listChildren(long[] position, int at, ChildList children) {
            parent = position[at];
            listed = children;
            children.resize(0);
            graph.moves(parent, this);
            if (children.size > MOST_MOVES) {
                throw new SearchDeclined();
            }
        }

        /** A move is known by the bits that it changes; or, where keys are only serial numbers, by its place in the list. */
        @Override
        public boolean move(long child, long gain, boolean again) {
            int index = listed.size;
            listed.resize(index + 1);
            listed.positions[index] = child;
            listed.steps[index] = 2 * Math.max(Integer.MIN_VALUE, Math.min(gain, Integer.MAX_VALUE)) + (again ? 1 : 0);
            listed.moves[index] = graph.isNumbered()
                    ? index % moveCount()
                    : (int) (((child ^ parent) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - MOVE_BITS));
            return index == MOST_MOVES;
        }

        @Override
        public long appraise(long[] position, int at) {
            return ending(position[at]) == GameGraph.NO_ENDING ? 0 : ENDED;
        }

        @Override
        public long promise(long[] position, int at) {
            return 0;
        }

        @Override
        public long result(long[] position, int at) {
            return graph.result(position[at], ending(position[at]));
        }

        @Override
        public void expectKeysNear(long[] position, int at) {}

        @Override
        public void writeKey(long[] position, int at, long[] out, int to) {
            out[to] = position[at];
        }

        @Override
        public @Nullable WideGame fork() {
            List<GameGraph> forks = WorkerPool.forks(graph, 1);
            return forks.isEmpty() ? null : new OneWordGame(forks.get(0));
        }

        private int ending(long key) {
            return graph.hasEndings() ? graph.ending(key) : GameGraph.NO_ENDING;
        }
    }
}
