package whowins.solve.alphabeta;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import whowins.base.Meter;
import whowins.solve.TableEntries;
import whowins.solve.WorkerPool;

/**
 * Finds values by a sequence of null-window searches that share a table of bounds (MTD). The table grows until it takes
 * half of the heap, and from then on replaces entries. A search is stopped for the table to grow, and starts again from the
 * root, which the table makes cheap. One thread calls it, though it may use more.
 */
public final class AlphaBetaSolver {
    /** The kind of table, for the user. */
    public static final String TABLE = "hashed bounds";

    private static final long FIRST_ENTRIES = 1 << 12;
    private static final int GROWTH = 4;

    /** Threads join once the table has so many entries. */
    private static final long SHARED_ENTRIES = 1 << 17;

    /** Where windows search each position more often than this, it is cheaper to value every position once. */
    private static final int MOST_VISITS = 4;

    private static final int BUSY_MARKS = 1 << 12;
    private static final long TICKS_PER_CHILD = 30;
    private static final long LONGEST_ARRAY = Integer.MAX_VALUE - 16;
    private static final int NO_BOUND = Integer.MIN_VALUE;

    private final WideGame game;
    private final Meter meter;
    private final int greatest;
    private final List<NullWindowSearch> searches = new ArrayList<>();
    private final AtomicLong size = new AtomicLong();
    private final AtomicLong expanded = new AtomicLong();
    private long mostEntries;
    private BoundsTable table;
    private volatile boolean isStopping;
    private boolean hasShared;

    /** @param isScored whether values are points, and not just 1, 0 and -1 */
    public AlphaBetaSolver(WideGame game, boolean isScored, Meter meter) {
        this(game, isScored, meter, Runtime.getRuntime().maxMemory() / 2);
    }

    AlphaBetaSolver(WideGame game, boolean isScored, Meter meter, long mostBytes) {
        this.game = game;
        this.meter = meter;
        // No search returns an infinity, so a score is known only once both of its bounds are proved.
        greatest = isScored ? BoundsTable.INFINITY : 1;
        mostEntries = Math.min(mostBytes / Long.BYTES, LONGEST_ARRAY) / (game.words() + 1);
        table = new BoundsTable(game.words(), Math.min(FIRST_ENTRIES, mostEntries));
        searches.add(new NullWindowSearch(game, this::report, table));
    }

    /**
     * What the position is worth to its mover. After any exception, the solver can be asked again.
     *
     * @throws SearchDeclined if the search cannot tell
     */
    public long value(long[] position, int threads) {
        int lower = -greatest;
        int upper = greatest;
        int beta = 1;
        for (int stride = 1, round = 0; lower < upper; round++) {
            int bound = test(position, beta, threads);
            boolean isLower = bound >= beta;
            lower = isLower ? bound : lower;
            upper = isLower ? upper : bound;
            // Steps are small at first, as most values are near 0; then they double, and at last they bisect.
            stride = round < 3 ? 1 : Math.min(2 * stride, greatest);
            int middle = Math.floorDiv(lower + upper + 1, 2);
            beta = isLower ? Math.min(lower + stride, middle) : Math.max(upper + 1 - stride, middle);
        }
        return lower;
    }

    /** Those that were replaced since the table last grew count too, so that a limit of positions ends the search. */
    public long positions() {
        return size.get();
    }

    public long bytes() {
        return table.bytes();
    }

    /** Whether the search has passed the point at which it goes parallel, even if it has only one thread. */
    public boolean hasReachedSharing() {
        return hasShared;
    }

    /** Takes the positions back from the meter. The solver may not be asked again. */
    public void release() {
        meter.released(size.getAndSet(0));
    }

    public TableEntries entries() {
        return new TableEntries() {
            @Override
            public Content content() {
                return Content.BOUNDS;
            }

            @Override
            public long size() {
                return size.get();
            }

            @Override
            public long capacity() {
                return table.capacity;
            }

            @Override
            public void forEach(Visitor visitor) {
                table.forEach(visitor);
            }

            @Override
            public void restore(long count, Consumer<Visitor> entries) {
                while (2 * count > table.capacity && mayGrow()) {
                    grow();
                }
                long[] added = new long[1];
                entries.accept((key, entry) -> added[0] += table.restore(key, entry));
                size.addAndGet(added[0]);
                meter.stored(added[0]);
            }
        };
    }

    private int test(long[] position, int beta, int threads) {
        AtomicInteger result = new AtomicInteger(NO_BOUND);
        while (result.get() == NO_BOUND) {
            if (isCrowded()) {
                grow();
            }
            isStopping = false;
            hasShared |= table.capacity >= Math.min(SHARED_ENTRIES, mostEntries - GROWTH);
            int team = hasShared ? recruit(threads) : 1;
            long[] marks = team > 1 ? new long[BUSY_MARKS] : null;
            List<Runnable> tasks = new ArrayList<>();
            for (NullWindowSearch search : searches.subList(0, team)) {
                tasks.add(() -> {
                    try {
                        result.set(search.test(position, beta, table, marks));
                    } catch (NullWindowSearch.Interrupted stopped) {
                        // Another thread has finished or failed, or the table has to grow.
                    } finally {
                        isStopping = true;
                    }
                });
            }
            WorkerPool.run(tasks, team);
        }
        return result.get();
    }

    /** How many searches there are for so many threads. */
    private int recruit(int threads) {
        for (WideGame fork; searches.size() < threads && (fork = game.fork()) != null; ) {
            searches.add(new NullWindowSearch(fork, this::report, table));
        }
        return Math.min(threads, searches.size());
    }

    private boolean report(long positions, long children, long newEntries) {
        size.addAndGet(newEntries);
        meter.stored(newEntries);
        meter.spend(TICKS_PER_CHILD * children);
        if (expanded.addAndGet(positions) > MOST_VISITS * size.get() + SHARED_ENTRIES) {
            throw new SearchDeclined();
        }
        return !isStopping && !isCrowded();
    }

    private boolean isCrowded() {
        return 2 * size.get() > table.capacity && mayGrow();
    }

    private boolean mayGrow() {
        return 2 * table.capacity <= mostEntries;
    }

    private void grow() {
        try {
            BoundsTable larger = new BoundsTable(game.words(), Math.min(GROWTH * table.capacity, mostEntries));
            long kept = table.copyTo(larger);
            meter.released(size.getAndSet(kept) - kept);
            table = larger;
        } catch (OutOfMemoryError full) {
            mostEntries = table.capacity;
        }
    }
}
