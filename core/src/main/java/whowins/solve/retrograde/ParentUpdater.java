package whowins.solve.retrograde;

import whowins.solve.PositionCounter;
import whowins.solve.store.AtomicArrays;
import whowins.solve.store.PagedIntList;

/**
 * One thread's share of a rank over {@link ParentLists}: it updates the parents of newly solved nodes, in batches so
 * that the cache misses overlap. The result does not depend on the order within a rank.
 */
final class ParentUpdater implements Runnable {
    private static final int BATCH = 256;

    /** The nodes that this solved, encoded as in {@link ParentLists#queue}. */
    final PagedIntList solved = new PagedIntList();

    private final int[] cells;
    private final int[] parentsStart;
    private final int[] parents;
    private final int lanes;
    private final PagedIntList queue;
    private final PositionCounter counter;

    // A batch: where each node's parents start and end; the parents times 2, plus 0 when the move wins; which are open.
    private final int[] firsts;
    private final int[] lasts;
    private final int[] updates;
    private final int[] signs;

    /** Keeps the JIT from removing the loads that only prefetch. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    private int from;
    private int to;
    private int rank;
    private boolean draws;
    private boolean shared;

    /** Takes the lists' arrays once they are allocated. */
    ParentUpdater(ParentLists lists, PositionCounter counter) {
        cells = lists.nodes.cells;
        parentsStart = lists.parentsStart;
        parents = lists.parents;
        lanes = lists.lanes;
        queue = lists.queue;
        this.counter = counter;
        firsts = new int[Math.min(cells.length, BATCH)];
        lasts = new int[firsts.length];
        updates = new int[4 * firsts.length];
        signs = new int[updates.length];
    }

    /** Sets the range of the queue for the next run, and the rank of the nodes that it will solve. */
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
            updateParents(start, size);
            counter.spend(size);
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

    private void updateParents(int start, int size) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            int won = queue.get(start + i) & 1;
            for (int at = firsts[i]; at < lasts[i]; at++) {
                updates[count++] = parents[at] ^ won;
                if (count == updates.length) {
                    updateOpen(count);
                    count = 0;
                }
            }
        }
        updateOpen(count);
    }

    private void updateOpen(int count) {
        int open = 0;
        for (int i = 0; i < count; i++) {
            signs[i] = cells[updates[i] >> 1] >>> 31;
        }
        for (int i = 0; i < count; i++) {
            updates[open] = updates[i];
            open += signs[i];
        }
        for (int i = 0; i < open; i++) {
            update(updates[i] >> 1, !draws && (updates[i] & 1) == 0);
        }
        counter.spend(count);
    }

    private void update(int parent, boolean wins) {
        int cell = cells[parent];
        while (cell < 0) {
            int next = NodeCells.afterMove(cell, wins, draws, rank);
            int found = exchange(parent, cell, next);
            if (found == cell) {
                if (next >= 0) {
                    solved.add(parent << 1 | (wins ? 1 : 0));
                }
                return;
            }
            cell = found;
        }
    }

    private int exchange(int node, int expected, int next) {
        if (shared) {
            return (int) AtomicArrays.INTS.compareAndExchange(cells, node, expected, next);
        }
        cells[node] = next;
        return expected;
    }
}
