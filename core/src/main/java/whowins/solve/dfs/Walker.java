package whowins.solve.dfs;

import static whowins.solve.store.TranspositionTable.UNKNOWN;

import org.jspecify.annotations.Nullable;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.store.DenseTable;
import whowins.solve.store.MoveStack;
import whowins.solve.store.TranspositionTable;

/**
 * One thread's memoised depth-first search, on an explicit stack. A subclass says how the moves of a position fold into
 * its value. It is the graph's sink: it folds at once a child that it finds in a dense table, and defers the others,
 * which are looked up in batches and, if still unknown, searched.
 *
 * <p>A position's moves may be abandoned at an unknown child and generated again later. That keeps the stack small when
 * there are a thousand moves and a million levels, and it fills a chain from the bottom, in the cache's order.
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

    /** What a walker needs from whoever runs it. Each call may throw to stop the search. */
    interface Keeper {
        /** Called every so often, between two positions. */
        void check(Walker walker);

        /** Stores a code for which the walker has no room, and binds the walker afresh. */
        void store(Walker walker, long key, long code);
    }

    final GameGraph graph;
    final MoveStack stack = new MoveStack();
    final SearchStack path = new SearchStack();
    TranspositionTable table = DenseTable.EMPTY;

    /** How many moves to defer before the first look at the table. */
    int firstBatch = BATCH;

    /** The moves of this position so far, which the sink counts. */
    long heard;

    /** The position's code, when it is sure before all its moves are valued. */
    long decided;

    /** Moves looked at, with an allowance for each position. */
    long work;

    /** Entries put into the table that the keeper has yet to count. */
    long fresh;

    /** Positions that turned out to be stored already, by another thread. */
    long wasted;

    private final Keeper keeper;
    private final boolean hasEndings;

    /** 0 takes the moves as they come, and each other number in an order of its own. */
    private final int order;

    private boolean shared;
    private boolean eager;
    private @Nullable DenseSweep sweep;
    private long room;
    private long checkAt = WORK_PER_CHECK;

    /** Whether the unknown children of its lowest own frame are most likely in the hands of another thread. */
    private boolean patient;

    private @Nullable SearchPipeline relay;

    /** The path of another thread, out of whose way this one steps. */
    private @Nullable SearchStack leader;

    /** The frames from here up are this walker's own, and those below are the relay's. */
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

    /** Takes the array that the sink reads, and says whether to abandon a position at an early unknown child. */
    abstract boolean read(DenseTable dense);

    /** The quicker sink for a dense table, if there is one for this table. */
    @Nullable
    DenseSweep sweepFor(DenseTable dense) {
        return null;
    }

    /** The code of a position with this ending, or with no move. */
    abstract long codeOfEnd(long key, int ending);

    /** Starts a fold with no moves in it. */
    abstract void begin();

    /** Folds the known moves of the stack from here up, and closes up the others. */
    abstract void absorb(int from);

    /** Puts the fold on the stack as known moves, or sets {@link #decided}. The unknown moves start here. */
    abstract void suspend(int from);

    /** The code that the fold comes to. */
    abstract long finish();

    /** The code that this one valued move forces on its position, or {@link TranspositionTable#UNKNOWN}. */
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

    /** Shares out a chain of this walker's path, or with null ends that. */
    final void share(@Nullable SearchPipeline chain) {
        relay = chain;
        patient = chain != null;
        ownFrom = chain == null ? 0 : chain.top + 1;
    }

    private boolean isPatientAt(int frame) {
        return patient && frame == ownFrom;
    }

    /** Takes a move that the sink could not value, and says whether to stop. */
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

    /** Goes on with the top frame: into its next unknown child, or to its end. Returns the new top's code, if known. */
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

    /** Drops the frames that other threads have taken. Should one of them fail, the frame below will find out. */
    private void takeTurn(SearchPipeline chain) {
        int frame = chain.take();
        if (frame == SearchPipeline.NONE) {
            share(null);
        } else {
            path.depth = Math.min(path.depth, frame + 1);
            ownFrom = path.depth - 1;
        }
    }

    /** Generates the top frame's moves, and those of each child at which that is abandoned. */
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

    /** Takes the moves as this walker's own sink would, or else says false and leaves nothing on the stack. */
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

    /** Gives another thread a moment to value a position, and returns its code. */
    private long await(long key) {
        long code = table.get(key);
        for (int spins = 0; code == UNKNOWN && spins < PATIENT_SPINS; spins++) {
            Thread.onSpinWait();
            code = table.get(key);
        }
        return code;
    }
}
