package whowins.solve.dfs;

import static whowins.solve.store.TranspositionTable.UNKNOWN;

import org.jspecify.annotations.Nullable;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.store.DenseTable;
import whowins.solve.store.MoveStack;
import whowins.solve.store.TranspositionTable;

/**
 * One thread's memoised depth-first search, on an explicit stack. A subclass supplies the fold that combines the
 * children's values: a maximum or a mex. Values are held as the table's codes.
 *
 * <p>The walker is the graph's sink. A child that is in a dense table is folded at once. The others go on the move
 * stack, are looked up in batches so that their cache misses overlap, and are searched if they are still unknown.
 *
 * <p>Move generation may be abandoned at an unknown child, and repeated once that has a value. This keeps the stack
 * small with a thousand moves on each of a million levels, and fills a chain from the bottom, in memory order.
 */
abstract class Walker implements MoveSink {
    static final int BATCH = 64;

    private static final int EARLY_MOVES = 8;
    private static final int DEEP_PATH = 1 << 12;
    private static final int TALL_STACK = 1 << 18;
    private static final int PATIENT_SPINS = 200;
    private static final int MAX_RETRIES = 11;
    private static final int MOST_SWEEPS = 4;
    private static final long WORK_PER_POSITION = 16;
    private static final long WORK_PER_CHECK = 1 << 14;

    /** The walker's owner, which keeps the table and the budget. Each call may throw to stop the search. */
    interface Keeper {
        /** Called periodically, between two positions. */
        void check(Walker walker);

        /** Stores a code that does not fit the table, and calls {@link #bind} again. */
        void store(Walker walker, long key, long code);
    }

    final GameGraph graph;
    final MoveStack stack = new MoveStack();
    final SearchStack path = new SearchStack();
    TranspositionTable table = DenseTable.EMPTY;

    /** How many moves to defer before the first batched lookup. */
    int firstBatch = BATCH;

    /** How many moves of the current position the sink has received. */
    long heard;

    /** The position's code after a cutoff; until then {@link TranspositionTable#UNKNOWN}. */
    long decided;

    /** Moves examined, plus a fixed cost for each position. */
    long work;

    /** Entries put into the table that the keeper has yet to count. */
    long fresh;

    /** Positions that turned out to be stored already, by another thread. */
    long wasted;

    private final Keeper keeper;
    private final boolean hasEndings;

    /** The move order, as in {@link SearchStack#entryAt}. */
    private final int order;

    private boolean shared;
    private boolean eager;
    private @Nullable DenseSweep sweep;
    private long room;
    private long checkAt = WORK_PER_CHECK;

    /** Whether to spin for the unknown children of its lowest own frame, which another thread is probably valuing. */
    private boolean patient;

    private @Nullable SearchPipeline relay;

    /** The path of another thread, for {@link SearchStack#stepAside}. */
    private @Nullable SearchStack leader;

    /** The frames from here up are this walker's own, and those below belong to the pipeline. */
    private int ownFrom;

    private int start;
    private int probed;
    private int flushAt;
    private int maxWaiting;
    private long abandonWithin;
    private boolean abandoned;
    private boolean hasWanted;
    private long wanted;

    Walker(GameGraph graph, Keeper keeper, int order) {
        this.graph = graph;
        this.keeper = keeper;
        this.order = order;
        hasEndings = graph.hasEndings();
    }

    /** Caches the array that the sink reads, and says whether to abandon a position at an early unknown child. */
    abstract boolean read(DenseTable dense);

    /** The fast-path sink for this table, if there is one. */
    @Nullable
    DenseSweep sweepFor(DenseTable dense) {
        return null;
    }

    /** The code of a position with this ending, or with no move. */
    abstract long codeOfEnd(long key, int ending);

    /** Resets the fold's accumulator. */
    abstract void begin();

    /** Folds the stack's valued moves from this index up, and compacts the others. */
    abstract void absorb(int from);

    /** Saves the accumulator on the stack as valued moves, or sets {@link #decided}. The unknown moves start here. */
    abstract void suspend(int from);

    /** The fold's result, as a code. */
    abstract long finish();

    /** The position's code if this valued move causes a cutoff, and otherwise {@link TranspositionTable#UNKNOWN}. */
    long forcedBy(int entry) {
        return UNKNOWN;
    }

    /** @param room how many more entries to put before asking the keeper */
    final void bind(TranspositionTable table, boolean shared, long room) {
        this.table = table;
        this.shared = shared;
        this.room = room;
        eager = read(table instanceof DenseTable dense ? dense : DenseTable.EMPTY) && table instanceof DenseTable;
        boolean keysAreInts = !graph.isNumbered() && graph.keyBits() <= Integer.SIZE;
        sweep = keysAreInts && table instanceof DenseTable dense ? sweepFor(dense) : null;
    }

    final void follow(@Nullable SearchStack other) {
        leader = other;
    }

    final void bePatient() {
        patient = true;
    }

    /** Shares a chain of this walker's path with other threads; null ends the sharing. */
    final void share(@Nullable SearchPipeline chain) {
        relay = chain;
        patient = chain != null;
        ownFrom = chain == null ? 0 : chain.top + 1;
    }

    private boolean isPatientAt(int frame) {
        return patient && frame == ownFrom;
    }

    /** Stacks a move that the sink could not value, and says whether to stop move generation. */
    final boolean defer(long child, long gain, boolean again) {
        if (abandonsAt(child)) {
            return true;
        }
        stack.push(child, gain, again);
        return flushIfDue();
    }

    final boolean abandonsAt(long child) {
        if (heard > abandonWithin) {
            return false;
        }
        wanted = child;
        hasWanted = true;
        return true;
    }

    final boolean flushIfDue() {
        return stack.size >= flushAt && flush();
    }

    private boolean flush() {
        lookUp();
        flushAt = stack.size + BATCH;
        abandoned = stack.size - start >= maxWaiting;
        return abandoned || decided != UNKNOWN;
    }

    private void lookUp() {
        table.getAll(stack.children, stack.codes, probed, stack.size);
        absorb(probed);
        probed = stack.size;
    }

    /** Searches a position that is not in the table, stores it, and returns its code. */
    final long search(long root) {
        path.depth = 0;
        stack.size = 0;
        path.push(root, 0);
        long code = expand();
        while (true) {
            if (work >= checkAt) {
                check();
                code = leader != null && path.stepAside(leader, stack) ? UNKNOWN : code;
                code = skipFinished(code);
            }
            if (code == UNKNOWN) {
                code = advance();
                continue;
            }
            int top = --path.depth;
            store(path.keys[top], code);
            stack.size = path.starts[top];
            if (top == 0) {
                return code;
            }
            code = deliver(top - 1, code);
        }
    }

    private void check() {
        checkAt = work + WORK_PER_CHECK;
        keeper.check(this);
    }

    /** Cuts the path back to a position that another thread has finished, if there is one, and returns the top's code. */
    private long skipFinished(long code) {
        for (int frame = 0; shared && frame < Math.min(path.depth - 1, BATCH); frame++) {
            long known = table.get(path.keys[frame]);
            if (known != UNKNOWN) {
                share(null);
                path.depth = frame + 1;
                return known;
            }
        }
        return code;
    }

    private void store(long key, long code) {
        int added = fresh < room ? table.put(key, code, shared) : TranspositionTable.NO_ROOM;
        if (added == TranspositionTable.NO_ROOM) {
            keeper.store(this, key, code);
        } else {
            fresh += added;
            wasted += 1 - added;
        }
    }

    /** Hands a child's code to the move that waits for it. */
    private long deliver(int frame, long code) {
        if (stack.size == path.starts[frame]) {
            return UNKNOWN;
        }
        int entry = path.entryAt(path.steps[frame]++, stack.size, order);
        stack.codes[entry] = code;
        return forcedBy(entry);
    }

    /**
     * Resumes the top frame: descends into its next unknown child, or finishes it. Returns the new top's code, if
     * known.
     */
    private long advance() {
        int frame = path.depth - 1;
        int first = path.starts[frame];
        long[] codes = stack.codes;
        for (int step = path.steps[frame]; step < stack.size - first; step++) {
            int entry = path.entryAt(step, stack.size, order);
            if (codes[entry] == UNKNOWN) {
                long child = stack.children[entry];
                codes[entry] = isPatientAt(frame) ? await(child) : table.get(child);
                if (codes[entry] == UNKNOWN) {
                    path.steps[frame] = step;
                    path.push(child, stack.size);
                    return expand();
                }
                long forced = forcedBy(entry);
                if (forced != UNKNOWN) {
                    return forced;
                }
            }
        }
        if (path.retries[frame] > 0) {
            stack.size = first;
            if (relay != null && frame < ownFrom) {
                takeTurn(relay);
            }
            long known = shared ? table.get(path.keys[path.depth - 1]) : UNKNOWN;
            return known != UNKNOWN ? known : expand();
        }
        begin();
        absorb(first);
        return finish();
    }

    /** Pops the frames that other threads have claimed. If one of those fails, the frame below searches it again. */
    private void takeTurn(SearchPipeline chain) {
        int frame = chain.take();
        if (frame == SearchPipeline.NONE) {
            share(null);
        } else {
            path.depth = Math.min(path.depth, frame + 1);
            ownFrom = path.depth - 1;
        }
    }

    /** Generates the top frame's moves, and descends for as long as generation is abandoned at a child. */
    private long expand() {
        while (true) {
            int frame = path.depth - 1;
            long code = generate(frame);
            work += heard + WORK_PER_POSITION;
            if (code != UNKNOWN) {
                return code;
            }
            path.steps[frame] = 0;
            path.retries[frame] = (byte) (abandoned ? Math.min(path.retries[frame] + 1, MAX_RETRIES) : 0);
            if (!hasWanted || table.get(wanted) != UNKNOWN) {
                return UNKNOWN;
            }
            path.push(wanted, start);
            if (work >= checkAt) {
                check();
            }
        }
    }

    private long generate(int frame) {
        long key = path.keys[frame];
        int retries = path.retries[frame];
        heard = 0;
        if (hasEndings && retries == 0) {
            int ending = graph.ending(key);
            if (ending != GameGraph.NO_ENDING) {
                return codeOfEnd(key, ending);
            }
        }
        start = stack.size;
        probed = start;
        maxWaiting = 1 << (2 * (start > TALL_STACK ? retries : MAX_RETRIES));
        flushAt = start + Math.min(firstBatch, maxWaiting);
        abandonWithin = retries == 0 && !isPatientAt(frame) && (eager || frame > DEEP_PATH) ? EARLY_MOVES : 0;
        abandoned = false;
        hasWanted = false;
        decided = UNKNOWN;
        if (sweep == null || retries >= MOST_SWEEPS || !sweepMoves(sweep, key, frame)) {
            decided = UNKNOWN;
            begin();
            graph.moves(key, this);
        }
        if (hasWanted) {
            abandoned = true;
            return UNKNOWN;
        }
        if (stack.size > probed && decided == UNKNOWN) {
            lookUp();
        }
        if (decided != UNKNOWN) {
            return decided;
        }
        if (stack.size == start) {
            return heard == 0 ? codeOfEnd(key, GameGraph.NO_ENDING) : finish();
        }
        if (!abandoned) {
            suspend(start);
        }
        return decided;
    }

    /**
     * Generates the moves through the fast path. False, with nothing left on the stack, if the slow path must do it.
     */
    private boolean sweepMoves(DenseSweep sink, long key, int frame) {
        boolean deep = abandonWithin > 0 && frame > DEEP_PATH;
        sink.misses = 0;
        sink.tolerance = deep ? 0 : eager ? DenseSweep.MOST_MISSES : Long.MAX_VALUE;
        begin();
        sink.open((DenseTable) table);
        long effort = graph.sweep(key, sink);
        boolean hasMoves = sink.close() || sink.misses > 0;
        if (sink.misses > sink.tolerance) {
            heard = sink.misses;
            wanted = sink.children[0];
            hasWanted = true;
            return true;
        }
        if (decided == UNKNOWN && (!hasMoves || sink.misses > DenseSweep.MOST_MISSES)) {
            return false;
        }
        heard = effort + 1;
        for (int i = 0; decided == UNKNOWN && i < sink.misses; i++) {
            if (isPatientAt(frame)) {
                await(sink.children[i]);
            }
            stack.push(sink.children[i], sink.gains[i], sink.agains[i]);
        }
        return true;
    }

    /** Spins briefly for another thread to value a position, and returns its code or unknown. */
    private long await(long key) {
        long code = table.get(key);
        for (int spins = 0; code == UNKNOWN && spins < PATIENT_SPINS; spins++) {
            Thread.onSpinWait();
            code = table.get(key);
        }
        return code;
    }
}
