package whowins.solve.dfs;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.Recurrence;
import whowins.solve.SearchEntries;
import whowins.solve.TableEntries;
import whowins.solve.TableSearch;
import whowins.solve.WorkerPool;
import whowins.solve.store.AdaptiveTable;
import whowins.solve.store.DenseTable;
import whowins.solve.store.TranspositionTable;

/**
 * Memoised depth-first search: runs a {@link Walker} over an {@link AdaptiveTable}, and charges the meter. O(moves of
 * the positions visited).
 *
 * <p>A long search goes parallel by Lazy SMP: {@link HelperThread}s search the same root, and share only the
 * transposition table. They never outlive a call, and are stopped before the table is resized.
 */
public abstract class DepthFirstSolver implements TableSearch {
    /** Until then the other cores are better left to the JIT. */
    private static final long WORK_BEFORE_HELPERS = 1 << 22;

    private static final long WORK_IN_CALL_BEFORE_HELPERS = 1 << 16;

    /** With fewer moves, handing a position to another core takes longer than valuing it. */
    private static final long LEAST_MOVES_FOR_PIPELINE = 200;

    private final GameGraph graph;
    private final Meter meter;
    private final PositionCounter counter;
    private final AdaptiveTable store;
    private final Walker.Keeper keeper = new MainKeeper();
    private final List<HelperThread> helpers = new ArrayList<>();
    /** The entries that helpers have put since the main thread last counted. */
    final AtomicLong uncounted = new AtomicLong();

    private OverlapMonitor overlap = new OverlapMonitor();
    private @Nullable Walker walker;
    private int threads;
    private boolean mayShare;
    private boolean reachedSharing;
    private boolean prefersPipeline = true;
    private boolean pipelined;
    private boolean wasFutile;
    private long root;
    private long charged;
    private long helpAfter = WORK_BEFORE_HELPERS;

    private final class MainKeeper implements Walker.Keeper {
        @Override
        public void check(Walker main) {
            count(main);
            // A line of play that never ends stores nothing, and must still meet the limit.
            counter.report(Math.max(store.size(), main.path.leastDistinct()));
            charge(main);
            if (helpers.isEmpty()) {
                if (mayShare && main.work >= helpAfter) {
                    reachedSharing = true;
                    if (threads > 1) {
                        startHelpers(main);
                    }
                }
            } else if (anyHelperHasEnded() || overlap.isFutile()) {
                collectHelpers(main);
            }
            bind(main);
        }

        @Override
        public void store(Walker main, long key, long code) {
            collectHelpers(main);
            store.put(key, code, main.work);
            bind(main);
        }
    }

    DepthFirstSolver(GameGraph graph, Meter meter, int leastCodeBits) {
        this.graph = graph;
        this.meter = meter;
        counter = new PositionCounter(meter);
        store = new AdaptiveTable(graph.keyBits(), graph.isNumbered(), leastCodeBits);
        threads = meter.threads();
        mayShare = !graph.isNumbered();
    }

    abstract Expander newExpander(GameGraph graph);

    abstract long decode(long code);

    /** Whether a position can be settled before all its moves are valued. */
    boolean prunes() {
        return false;
    }

    @Override
    public long value(long key) {
        long code = store.table().get(key);
        return decode(code != TranspositionTable.UNKNOWN ? code : search(key));
    }

    @Override
    public final AdaptiveTable store() {
        return store;
    }

    @Override
    public final PositionCounter counter() {
        return counter;
    }

    @Override
    public long positions() {
        return store.size();
    }

    @Override
    public long bytes() {
        return store.table().bytes();
    }

    @Override
    public String table() {
        return store.table().describe();
    }

    @Override
    public void release() {
        store.clear();
        walker = null;
        charged = 0;
        counter.lower(0);
    }

    @Override
    public final void keepToOneThread() {
        mayShare = false;
    }

    @Override
    public final boolean hasReachedSharing() {
        return reachedSharing;
    }

    final TableEntries entries(Recurrence recurrence) {
        return new SearchEntries(this, recurrence, () -> {
            if (walker != null) {
                stopHelpers(walker);
            }
        });
    }

    /** Starts helpers at the first chance, so that small games can test them. */
    public final void helpAtOnce() {
        helpAfter = Long.MIN_VALUE;
    }

    private long search(long key) {
        Walker main = walker == null ? new Walker(newExpander(graph), keeper, 0) : walker;
        walker = main;
        root = key;
        if (helpAfter != Long.MIN_VALUE) {
            helpAfter = Math.max(helpAfter, main.work + WORK_IN_CALL_BEFORE_HELPERS);
        }
        bind(main);
        long code;
        try {
            code = main.search(key);
        } finally {
            stopHelpers(main);
            helpers.clear();
            counter.lower(store.size());
        }
        counter.report(store.size());
        charge(main);
        return code;
    }

    /** A look-up costs next to nothing in a dense table, and a cache miss in a hashed one. */
    private void charge(Walker main) {
        long price = store.table() instanceof DenseTable ? 1 : 30;
        long moves = main.work - charged;
        charged = main.work;
        meter.spend(price * moves);
    }

    private void bind(Walker main) {
        main.bind(store.table(), !helpers.isEmpty(), store.table().capacity() - store.size());
    }

    private void count(Walker main) {
        store.added(main.writer.collect(overlap) + (helpers.isEmpty() ? 0 : uncounted.getAndSet(0)));
    }

    /** Pipelines the search if its path is a long chain of costly positions; otherwise helpers start at the root. */
    private void startHelpers(Walker main) {
        SearchPipeline pipeline = prefersPipeline && main.expander.heard >= LEAST_MOVES_FOR_PIPELINE
                ? new SearchPipeline(main.path)
                : null;
        pipeline = pipeline != null && pipeline.isLong() ? pipeline : null;
        boolean pipelining = pipeline != null;
        List<GameGraph> forks = WorkerPool.forks(graph, pipelining ? 1 : threads - 1);
        threads = forks.isEmpty() ? 1 : threads;
        main.team.share(forks.isEmpty() ? null : pipeline);
        overlap = new OverlapMonitor();
        pipelined = pipelining;
        for (GameGraph fork : forks) {
            // In another order, a search that prunes would build another proof, and not help with this one.
            boolean follows = prunes() && !pipelining && helpers.isEmpty();
            int order = pipelining || follows ? 0 : helpers.size() + 1;
            HelperThread.Route route = new HelperThread.Route(root, order, pipeline, follows ? main.path : null);
            HelperThread helper = new HelperThread(this, fork, store.table(), route, overlap);
            helpers.add(helper);
            helper.start();
        }
    }

    private boolean anyHelperHasEnded() {
        for (HelperThread helper : helpers) {
            if (helper.hasEnded()) {
                return true;
            }
        }
        return false;
    }

    private void stopHelpers(Walker main) {
        for (int i = 0; i < helpers.size(); i++) {
            helpers.get(i).dismiss();
        }
        for (int i = 0; i < helpers.size(); i++) {
            helpers.get(i).awaitEnd();
        }
        count(main);
        main.team.share(null);
    }

    private void collectHelpers(Walker main) {
        stopHelpers(main);
        boolean futile = !helpers.isEmpty() && overlap.isFutile();
        while (!helpers.isEmpty()) {
            HelperThread helper = helpers.remove(helpers.size() - 1);
            helper.handOver(store, main.work);
            futile |= helper.hasFailed();
        }
        if (futile) {
            // Try the other scheme at once, and after that back off exponentially.
            helpAfter = wasFutile ? main.work + main.work / 4 : helpAfter;
            wasFutile = true;
            prefersPipeline = !pipelined;
        }
    }
}
