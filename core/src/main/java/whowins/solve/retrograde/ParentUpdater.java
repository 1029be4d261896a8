package whowins.solve.retrograde;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import whowins.solve.PositionCounter;
import whowins.solve.store.PagedIntList;

/**
 * One thread's share of a rank of a {@link BackwardPass}: it tells the parents of some newly solved nodes, in batches whose cache
 * misses run side by side. What a rank solves does not depend on the order within it.
 */
final class ParentUpdater implements Runnable {
    private static final int BATCH = 256;

    /** Loaded only when threads meet, since a handle is slow to start. */
    private static final class Atomic {
        static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
    }

    /** The nodes that this solved, written as in the spread's queue. */
    final PagedIntList solved = new PagedIntList();

    private final int[] cells;
    private final int[] parentsStart;
    private final int[] parents;
    private final int lanes;
    private final PagedIntList queue;
    private final PositionCounter tally;

    // A batch: where each node's parents start and end; the parents times 2, plus 0 when the move wins; which are open.
    private final int[] firsts;
    private final int[] lasts;
    private final int[] news;
    private final int[] signs;

    /** Keeps alive the loads whose only purpose is to fetch memory early. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    private int from;
    private int to;
    private int rank;
    private boolean draws;
    private boolean shared;

    /** The arrays and the queue are the spread's, which describes them. */
    ParentUpdater(
            int[] cells, int[] parentsStart, int[] parents, int lanes, PagedIntList queue, PositionCounter tally) {
        this.cells = cells;
        this.parentsStart = parentsStart;
        this.parents = parents;
        this.lanes = lanes;
        this.queue = queue;
        this.tally = tally;
        firsts = new int[Math.min(cells.length, BATCH)];
        lasts = new int[firsts.length];
        news = new int[4 * firsts.length];
        signs = new int[news.length];
    }

    /** Sets the stretch of the queue for the next run, and the rank of what that solves. */
    void assign(int from, int to, int rank, boolean draws, boolean shared) {
        this.from = from;
        this.to = to;
        this.rank = rank;
        this.draws = draws;
        this.shared = shared;
        solved.clear();
    }

    @Override
    public void run() {
        for (int start = from; start < to; start += BATCH) {
            int size = Math.min(BATCH, to - start);
            findParents(start, size);
            tellParents(start, size);
            tally.spend(size);
        }
    }

    private void findParents(int start, int size) {
        for (int i = 0; i < size; i++) {
            int slot = (queue.get(start + i) >> 1) * lanes;
            firsts[i] = parentsStart[slot];
            lasts[i] = parentsStart[slot + lanes];
        }
        int sum = 0;
        for (int i = 0; i < size; i++) {
            sum += parents[firsts[i]] + parents[lasts[i]];
        }
        fetched = sum;
    }

    private void tellParents(int start, int size) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            int won = queue.get(start + i) & 1;
            for (int at = firsts[i]; at < lasts[i]; at++) {
                news[count++] = parents[at] ^ won;
                if (count == news.length) {
                    tellOpen(count);
                    count = 0;
                }
            }
        }
        tellOpen(count);
    }

    private void tellOpen(int count) {
        int open = 0;
        for (int i = 0; i < count; i++) {
            signs[i] = cells[news[i] >> 1] >>> 31;
        }
        for (int i = 0; i < count; i++) {
            news[open] = news[i];
            open += signs[i];
        }
        for (int i = 0; i < open; i++) {
            tell(news[i] >> 1, !draws && (news[i] & 1) == 0);
        }
        tally.spend(count);
    }

    private void tell(int parent, boolean wins) {
        int cell = cells[parent];
        while (cell < 0) {
            boolean taken = draws ? RankedOutcome.value(cell) <= 0 : wins;
            boolean settled = taken || RankedOutcome.rank(cell) == RankedOutcome.ENDLESS - 1;
            int next = settled ? RankedOutcome.of(draws ? 0 : wins ? 1 : -1, rank) : cell + 4;
            int found = exchange(parent, cell, next);
            if (found == cell) {
                if (settled) {
                    solved.add(parent << 1 | (wins ? 1 : 0));
                }
                return;
            }
            cell = found;
        }
    }

    private int exchange(int node, int expected, int next) {
        if (shared) {
            return (int) Atomic.INTS.compareAndExchange(cells, node, expected, next);
        }
        cells[node] = next;
        return expected;
    }
}
