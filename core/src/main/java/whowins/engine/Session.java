package whowins.engine;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.StepCounter;
import whowins.compile.runtime.ValueOrder;
import whowins.engine.endless.EndlessPlayDetector;
import whowins.engine.game.CaseSetup;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.engine.method.HeapPlay;
import whowins.engine.tables.DeterministicSearch;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.SolverTables;
import whowins.lang.ir.Case;
import whowins.lang.ir.Variable;

/** A run of cases of one game, on one thread. Cases share a table when they agree on all that play reads of them. */
public final class Session implements AutoCloseable {
    /** Numbered moves before a layout is compiled. It doubles each time, as a run of many cases should compile few. */
    private static final long FIRST_PATIENCE = 5_000;

    private static final long MOST_PATIENCE = 1_000_000;
    private static final int TABLES_KEPT = 128;
    private static final long POSITIONS_KEPT = 1_000_000;

    private final CompiledGame game;
    private final Meter meter;
    private final StepCounter work;
    private final EndlessPlayDetector runaway;
    private final Set<SolverOption> options;
    private final Map<Sharing, DeterministicSearch> tables = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Sharing, HeapPlay> heapPlays = new HashMap<>();
    private @Nullable Case lastCase;
    private @Nullable Sharing lastSharing;
    private boolean reachedSharing;
    private long patience = FIRST_PATIENCE;

    public Session(CompiledGame game, Meter meter, SolverOption... options) {
        this.game = game;
        this.meter = meter;
        runaway = new EndlessPlayDetector(game, meter);
        this.options = Set.of(options);
        work = new StepCounter(meter);
    }

    /**
     * Sets up a case, without solving it.
     *
     * @throws InvalidCase when a {@code require} fails, or a {@code played} move is illegal
     */
    public CaseAnalysis analyse(Case theCase) {
        return new CaseAnalysis(this, new CaseSetup(game, theCase, meter));
    }

    /**
     * Throws {@code InvalidCase} where {@link #analyse} would. It computes no more than that takes: without {@code played},
     * no position.
     */
    public void validate(Case theCase) {
        if (game.rules().played() == null) {
            CaseSetup.checkConditions(game, theCase, meter);
        } else {
            analyse(theCase);
        }
    }

    public CompiledGame game() {
        return game;
    }

    public Meter meter() {
        return meter;
    }

    /** For work on the rules' values that is done outside the rules, such as printing. */
    public StepCounter work() {
        return work;
    }

    /** Lets go of every table. The session can go on, with empty ones. */
    @Override
    public void close() {
        tables.values().forEach(DeterministicSearch::release);
        tables.clear();
        dropHeapPlays();
    }

    public boolean has(SolverOption option) {
        return options.contains(option);
    }

    /** Whether some search has come to where threads would share it. What the tables hold may be chance from then on. */
    public boolean hasReachedSharing() {
        return reachedSharing;
    }

    public void noteSharing() {
        reachedSharing = true;
    }

    /** A new session like this one, on the same meter. */
    public Session onOneThread() {
        Set<SolverOption> alone = EnumSet.of(SolverOption.ONE_THREAD);
        alone.addAll(options);
        return new Session(game, meter, alone.toArray(SolverOption[]::new));
    }

    public EndlessPlayDetector runaway() {
        return runaway;
    }

    public SolverTables table(Case theCase, boolean ofSums) {
        return search(theCase, ofSums).table();
    }

    @SuppressWarnings("ReferenceEquality") public // A cache of the last case: comparing contents would cost O(its size).
    DeterministicSearch search(Case theCase, boolean ofSums) {
        if (theCase != lastCase || lastSharing == null || lastSharing.ofSums != ofSums) {
            lastSharing = new Sharing(game.traits().fixed(), theCase, ofSums);
            lastCase = theCase;
        }
        DeterministicSearch search = tables.get(lastSharing);
        if (search == null) {
            dropOldTables();
            search = new DeterministicSearch(this, theCase, ofSums);
            tables.put(lastSharing, search);
        }
        return search;
    }

    public HeapPlay heapPlay(Case theCase) {
        Sharing sharing = new Sharing(game.traits().fixed(), theCase, false);
        if (!heapPlays.containsKey(sharing)) {
            if (heapPlays.size() >= TABLES_KEPT || meter.positions() > POSITIONS_KEPT || meter.limitsPositions()) {
                dropHeapPlays();
            }
            heapPlays.put(sharing, new HeapPlay(this, theCase));
        }
        return Objects.requireNonNull(heapPlays.get(sharing));
    }

    private void dropHeapPlays() {
        heapPlays.values().forEach(HeapPlay::release);
        heapPlays.clear();
    }

    public long patience() {
        return has(SolverOption.NEVER_PACK)
                ? Long.MAX_VALUE
                : has(SolverOption.PACK_AT_ONCE) && patience < MOST_PATIENCE ? 0 : patience;
    }

    public void growPatience() {
        patience = Math.min(2 * patience, MOST_PATIENCE);
    }

    public OutOfBudget outOfMemory() {
        long stored = meter.positions();
        close();
        return meter.outOfMemory(stored);
    }

    private void dropOldTables() {
        Iterator<DeterministicSearch> oldest = tables.values().iterator();
        while (oldest.hasNext()
                && (tables.size() >= TABLES_KEPT || meter.positions() > POSITIONS_KEPT || meter.limitsPositions())) {
            oldest.next().release();
            oldest.remove();
        }
    }

    /** What cases must agree on to share a table. */
    private final class Sharing {
        private final Object[] values;
        private final boolean ofSums;
        private final int hash;

        Sharing(List<Variable> fixed, Case theCase, boolean ofSums) {
            values = new Object[fixed.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = fixed.get(i).kind() == Variable.Kind.CONST ? (Object) 0L : theCase.get(fixed.get(i));
            }
            this.ofSums = ofSums;
            hash = hashOf(values);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Sharing that
                    && ofSums == that.ofSums
                    && ValueOrder.compare(values, that.values, work) == 0;
        }

        @Override
        public int hashCode() {
            return hash;
        }

        private int hashOf(Object value) {
            if (value instanceof Object[] nested) {
                int sum = 1;
                for (Object element : nested) {
                    work.spend(1);
                    sum = 31 * sum + hashOf(element);
                }
                return sum;
            } else if (value instanceof long[] flat) {
                work.spend(flat.length);
                return Arrays.hashCode(flat);
            }
            return value.hashCode();
        }
    }
}
