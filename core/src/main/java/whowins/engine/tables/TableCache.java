package whowins.engine.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.StepCounter;
import whowins.base.Ticks;
import whowins.compile.runtime.ValueOrder;
import whowins.engine.endless.EndlessPlayDetector;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.GameImage;
import whowins.engine.saved.SavedTable;
import whowins.lang.ir.Case;
import whowins.lang.ir.Variable;
import whowins.passes.transitions.Transformation;
import whowins.solve.GameGraph;
import whowins.solve.Recurrence;
import whowins.solve.Solver;
import whowins.solve.TableSearch;
import whowins.solve.dense.DenseSolver;

/**
 * The tables of one session, and the settings that its solvers run under. Cases share tables when they agree on every
 * variable that play reads but never assigns. The least recently used tables are evicted. For one calling thread.
 */
public final class TableCache implements AutoCloseable {
    /** Moves on numbered keys before a packed layout is compiled. It doubles each time, so that many cases compile few. */
    private static final long FIRST_PACKING_DELAY = 5_000;

    private static final long MOST_PACKING_DELAY = 1_000_000;
    /** In ticks. It doubles too, up to about what a board takes to compile and warm up. */
    private static final long FIRST_PRUNING_DELAY = 10 * Ticks.MILLION;

    private static final long MOST_PRUNING_DELAY = 320 * Ticks.MILLION;

    private static final int TABLES_KEPT = 128;
    /** It doubles whenever a table that was evicted is wanted again, so that questions which alternate do not solve anew. */
    private static final long FIRST_POSITIONS_KEPT = 1_000_000;

    private static final long MOST_POSITIONS_KEPT = 32_000_000;

    final EndlessPlayDetector detector;
    private final CompiledGame game;
    private final Meter meter;
    private final @Nullable SavedTable saved;
    private final StepCounter steps;
    private final Set<SolverOption> options = EnumSet.noneOf(SolverOption.class);

    /** The givens and vars that play reads but never assigns. */
    private final List<Variable> shared = new ArrayList<>();

    private final Map<Object, CaseTables> tables = new LinkedHashMap<>(16, 0.75f, true);
    private final IdentityHashMap<CompiledGame, TableCache> images = new IdentityHashMap<>(2);
    /** For the cache of a transformed game, that of the written one. */
    private @Nullable TableCache written;
    /** Whether a case shares tables with itself alone, since its values may be handles, which cannot be compared. */
    private boolean isByIdentity;

    private @Nullable Case lastCase;
    private @Nullable CaseTables lastTables;
    private @Nullable TableCache unshared;
    private boolean reachedSharing;
    private boolean inAttempt;
    private boolean hasLostLastRace;
    private long packingDelay = FIRST_PACKING_DELAY;
    private long pruningDelay = FIRST_PRUNING_DELAY;
    private long positionsKept = FIRST_POSITIONS_KEPT;
    /** The hash codes of the keys of the large tables that were evicted. */
    private final Set<Integer> evicted = new HashSet<>();

    /** @param saved null unless the tables are resumed from a file, and saved to it */
    public TableCache(CompiledGame game, Meter meter, Set<SolverOption> options, @Nullable SavedTable saved) {
        this.saved = saved;
        this.game = game;
        this.meter = meter;
        this.options.addAll(options);
        for (Variable variable : game.traits().fixed()) {
            if (variable.kind() != Variable.Kind.CONST) {
                shared.add(variable);
            }
        }
        detector = new EndlessPlayDetector(game, meter);
        steps = new StepCounter(meter);
    }

    public CompiledGame game() {
        return game;
    }

    public Meter meter() {
        return meter;
    }

    /** Counts work on the rules' values that is done outside the compiled rules, such as printing. */
    public StepCounter steps() {
        return steps;
    }

    /** Whether there is a table file. */
    public boolean isSaved() {
        return saved != null;
    }

    public boolean has(SolverOption option) {
        return options.contains(option);
    }

    /**
     * O(variables) if the case has the very objects of the last one where play reads them, and otherwise O(its size).
     * Asking for another case may evict the result.
     */
    @SuppressWarnings("ReferenceEquality") // Comparing contents is the cost that is being saved.
    public CaseTables of(Case theCase) {
        if (lastTables == null || (theCase != lastCase && (isByIdentity || !sharesValuesWithLast(theCase)))) {
            Object key = isByIdentity ? theCase.slots() : new FixedValues(theCase);
            CaseTables found = tables.get(key);
            if (found == null) {
                if (evicted.remove(key.hashCode())) {
                    positionsKept = Math.min(2 * Math.max(positionsKept, meter.positions()), MOST_POSITIONS_KEPT);
                }
                evict();
                found = new CaseTables(this, theCase, saved == null ? null : saved.scope(game, theCase, isByIdentity));
                tables.put(key, found);
            }
            lastTables = found;
            lastCase = theCase;
        }
        return lastTables;
    }

    @SuppressWarnings("ReferenceEquality") // As above.
    private boolean sharesValuesWithLast(Case theCase) {
        for (Variable variable : shared) {
            if (lastCase == null || theCase.get(variable) != lastCase.get(variable)) {
                return false;
            }
        }
        return true;
    }

    /** The cache for a transformed game, which follows this one's settings and is closed with it. Its cases are roots. */
    public TableCache forImage(GameImage image) {
        return images.computeIfAbsent(image.game(), transformed -> {
            // The handle of a list means nothing to another run.
            boolean hasHandles = image.plan().used().contains(Transformation.PERSISTENT_LISTS);
            TableCache cache = new TableCache(transformed, meter, options, hasHandles ? null : saved);
            cache.options.add(SolverOption.AS_WRITTEN);
            // A store of lists is for one thread, and numbered keys keep to one.
            if (hasHandles) {
                cache.options.add(SolverOption.NEVER_PACK);
            }
            cache.written = this;
            cache.isByIdentity = true;
            return cache;
        });
    }

    /** Whether this is the cache of a transformed game. */
    public boolean isOfImage() {
        return written != null;
    }

    /** For a transformed game: whether the written one has {@code parts}. */
    public boolean isOfWrittenSum() {
        return written != null && written.game.kind().sum();
    }

    /** For a transformed game: whether the written one was last solved sooner. Cases tend to be alike, so that goes first next. */
    public boolean hasLostLastRace() {
        return hasLostLastRace;
    }

    public void setLostLastRace(boolean hasLost) {
        hasLostLastRace = hasLost;
    }

    /** Frees the tables of one root of a transformed game. */
    public void drop(Case root) {
        CaseTables dropped = tables.remove(root.slots());
        lastTables = null;
        if (dropped != null) {
            dropped.release();
        }
        if (unshared != null) {
            unshared.drop(root);
        }
    }

    /**
     * Whether some search has grown large enough for threads to share it. That itself does not depend on their number. From
     * then on the work counted, the packing of keys and the contents of a table with cutoffs all do.
     */
    public boolean hasReachedSharing() {
        return reachedSharing;
    }

    public void noteSharing() {
        reachedSharing = true;
        if (written != null) {
            written.noteSharing();
        }
    }

    /**
     * Runs optional work on one thread; null if it exceeds the allowance. That verdict is the same for any number of threads,
     * provided that the task only looks values up here, and searches in {@link #forNewSearch}.
     */
    public <T> @Nullable T attempt(Allowance allowance, Supplier<@Nullable T> task, OutOfBudget.Limit... fatal) {
        boolean outer = inAttempt;
        inAttempt = true;
        try {
            return meter.attempt(allowance, task, fatal);
        } finally {
            inAttempt = outer;
        }
    }

    /** This cache, unless an {@link #attempt} is running and threads may have filled it. */
    public TableCache forNewSearch() {
        return isInAttempt() && reachedSharing ? unshared() : this;
    }

    /** A second cache, which only one thread ever uses. It is closed with this one. */
    public TableCache unshared() {
        unshared = unshared == null ? onOneThread() : unshared;
        return unshared;
    }

    /**
     * The search, with dense loops behind it where they may help. They are left out of a count of every position, and of the
     * sessions on one thread, which rerun a search for its mistake or solve many small cases for counted work.
     */
    public Solver withDenseLoops(TableSearch search, GameGraph graph, Recurrence recurrence) {
        return graph.fieldStarts() == 0 || has(SolverOption.EVERY_POSITION) || has(SolverOption.ONE_THREAD)
                ? search
                : DenseSolver.around(search, graph, meter, recurrence, has(SolverOption.FILL_AT_ONCE));
    }

    /** Frees every table, and returns the failure to throw in place of an {@link OutOfMemoryError}. */
    public OutOfBudget outOfMemory() {
        long stored = meter.positions();
        (written == null ? this : written).close();
        return meter.outOfMemory(stored);
    }

    /** Frees every table. The cache stays usable. */
    @Override
    public void close() {
        tables.values().forEach(CaseTables::release);
        tables.clear();
        lastTables = null;
        images.values().forEach(TableCache::close);
        if (unshared != null) {
            unshared.close();
        }
    }

    /** An empty cache on the same meter. */
    TableCache onOneThread() {
        TableCache alone = new TableCache(game, meter, options, saved);
        alone.options.add(SolverOption.ONE_THREAD);
        alone.isByIdentity = isByIdentity;
        return alone;
    }

    /** Whether a search that starts now may use more than one thread. */
    public boolean allowsThreads() {
        return !isInAttempt() && !has(SolverOption.ONE_THREAD);
    }

    private boolean isInAttempt() {
        return inAttempt || (written != null && written.inAttempt);
    }

    /** The work of the plain search before alpha-beta is set up. */
    public long pruningDelay() {
        return pruningDelay;
    }

    public void doublePruningDelay() {
        pruningDelay = Math.min(2 * pruningDelay, MOST_PRUNING_DELAY);
    }

    long packingDelay() {
        return has(SolverOption.NEVER_PACK)
                ? Long.MAX_VALUE
                : has(SolverOption.PACK_AT_ONCE) && packingDelay < MOST_PACKING_DELAY ? 0 : packingDelay;
    }

    void doublePackingDelay() {
        packingDelay = Math.min(2 * packingDelay, MOST_PACKING_DELAY);
    }

    private void evict() {
        Iterator<Map.Entry<Object, CaseTables>> oldest = tables.entrySet().iterator();
        // The written game's cache decides for a transformed one, by dropping its roots.
        while (written == null
                && oldest.hasNext()
                && (tables.size() >= TABLES_KEPT || meter.positions() > positionsKept || meter.limitsPositions())) {
            Map.Entry<Object, CaseTables> table = oldest.next();
            long before = meter.positions();
            table.getValue().release();
            if (!isByIdentity && before - meter.positions() > FIRST_POSITIONS_KEPT / TABLES_KEPT) {
                evicted.add(table.getKey().hashCode());
            }
            oldest.remove();
        }
    }

    /** What cases must agree on to share tables. */
    private final class FixedValues {
        private final Object[] values;
        private final int hash;

        FixedValues(Case theCase) {
            values = theCase.select(shared).values();
            hash = hashOf(values);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof FixedValues that && ValueOrder.compare(values, that.values, steps) == 0;
        }

        @Override
        public int hashCode() {
            return hash;
        }

        private int hashOf(Object value) {
            if (value instanceof Object[] nested) {
                int sum = 1;
                for (Object element : nested) {
                    steps.spend(1);
                    sum = 31 * sum + hashOf(element);
                }
                return sum;
            } else if (value instanceof long[] flat) {
                steps.spend(flat.length);
                return Arrays.hashCode(flat);
            }
            return value.hashCode();
        }
    }
}
