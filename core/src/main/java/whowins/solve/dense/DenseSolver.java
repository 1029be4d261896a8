package whowins.solve.dense;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.solve.GameGraph;
import whowins.solve.Recurrence;
import whowins.solve.Solver;
import whowins.solve.TableEntries;
import whowins.solve.TableSearch;
import whowins.solve.store.TranspositionTable;

/**
 * Fills a search's table bottom-up, once the search has worked long enough to pay for an array of all keys.
 *
 * <p>The loops store only exact values, and the search always has the last word. So where one stops, at a cycle, at a mistake
 * in the rules or because it does not pay, the search goes on and meets whatever it would have met.
 */
public final class DenseSolver implements Solver {
    private static final int LEAST_KEY_BITS = 12;
    private static final int MOST_KEY_BITS = 30;
    private static final int MOST_FIELDS = 4;
    private static final long LEAST_TRIAL = Ticks.MILLION / 4;

    /** A search with cutoffs may need few of the positions, so it gets so many ticks for each key. */
    private static final long TICKS_PER_KEY_WITH_CUTOFFS = 4;

    /** Any other search needs them all, and only pays for the scan of a bit for each key. */
    private static final long KEYS_PER_TICK = 16;

    private final TableSearch search;
    private final GameGraph graph;
    private final Meter meter;
    private final Recurrence recurrence;

    /** In ticks. It doubles with each fill, so that a long run of questions pays for few. */
    private long trial;

    private int threads;
    private boolean hasDeclined;
    private boolean hasFilled;

    private DenseSolver(TableSearch search, GameGraph graph, Meter meter, Recurrence recurrence, boolean atOnce) {
        this.search = search;
        this.graph = graph;
        this.meter = meter;
        this.recurrence = recurrence;
        threads = meter.threads();
        long keys = 1L << graph.keyBits();
        trial = atOnce
                ? 0
                : Math.max(LEAST_TRIAL, hasCutoffs() ? keys * TICKS_PER_KEY_WITH_CUTOFFS : keys / KEYS_PER_TICK);
    }

    /**
     * The search, with dense loops behind it if its keys are a few small fields.
     *
     * @param atOnce whether to give the search no trial, so that small games can test the loops
     */
    public static Solver around(
            TableSearch search, GameGraph graph, Meter meter, Recurrence recurrence, boolean atOnce) {
        int fields = Long.bitCount(graph.fieldStarts()) - (graph.hasMoverBit() ? 1 : 0);
        // Along a range, a cutoff spares the search most of the work that a loop must do.
        boolean searchIsBetter = recurrence == Recurrence.OUTCOME && graph.rangeDirections() > 0;
        return fields > 0
                        && !searchIsBetter
                        && fields <= MOST_FIELDS
                        && (atOnce || graph.keyBits() >= LEAST_KEY_BITS)
                        && graph.keyBits() <= MOST_KEY_BITS
                ? new DenseSolver(search, graph, meter, recurrence, atOnce)
                : search;
    }

    @Override
    public long value(long key) {
        if (!hasDeclined && !isKnown(key) && (trial == 0 || !searchBriefly(key))) {
            fill((int) key);
            trial *= 2;
            hasDeclined = !isKnown(key);
            hasFilled |= !hasDeclined;
        }
        return search.value(key);
    }

    private boolean hasCutoffs() {
        return recurrence == Recurrence.OUTCOME;
    }

    private boolean isKnown(long key) {
        return search.store().table().get(key) != TranspositionTable.UNKNOWN;
    }

    private boolean searchBriefly(long key) {
        BooleanSupplier hasWork = meter.quota(trial);
        try {
            meter.within(Allowance.ofWork(trial), () -> search.value(key));
            return true;
        } catch (OutOfBudget stop) {
            if (stop.limit() != OutOfBudget.Limit.POSITIONS || hasWork.getAsBoolean()) {
                throw stop;
            }
            return false;
        }
    }

    private void fill(int root) {
        // A fork is not watched for endless play, which these loops do not follow.
        GameGraph unwatched = graph.fork();
        try {
            if (unwatched != null && !fillBySubtraction(unwatched, root)) {
                fillReached(unwatched, root);
            }
        } catch (OutOfBudget stop) {
            throw stop;
        } catch (RuntimeException failure) {
            // The search meets it too if it matters. That goes for a key that overflows as well, which may be endless
            // play.
        } catch (OutOfMemoryError full) {
            // The search may do with less.
        } finally {
            search.counter().lower(search.store().size());
        }
    }

    /** It may store positions that cannot be reached, so it leaves a limit on their number to the others. */
    private boolean fillBySubtraction(GameGraph rules, int root) {
        SubtractionSet set = recurrence == Recurrence.SCORE || meter.hasPositionCeiling() ? null : setOf(rules, root);
        if (set == null || !hasRoomFor(root - set.floor())) {
            return false;
        }
        ValueArray values = new ValueArray(search.store(), recurrence);
        Runnable report = () -> search.counter().report(search.store().size());
        if (recurrence == Recurrence.GRUNDY) {
            new SubtractionMex(rules, set, root, values, meter).fill(threads, report);
        } else {
            new SubtractionSieve(rules, set, root, meter).fill(values, report);
        }
        return true;
    }

    private static @Nullable SubtractionSet setOf(GameGraph rules, int root) {
        return rules.hasNestedMoves() && rules.rangeDirections() == 0 ? SubtractionSet.of(rules, root) : null;
    }

    private void fillReached(GameGraph rules, int root) {
        // With cutoffs, the search may keep within a limit that the reachable positions exceed.
        Suitability.require(!(hasCutoffs() && meter.hasPositionCeiling()));
        Suitability.require(
                (1L << graph.keyBits()) / Byte.SIZE <= Runtime.getRuntime().maxMemory() / 16);
        ReachedRanks ranks = new ReachedRanks(rules, search, meter);
        ranks.markFrom(root);
        Suitability.require(hasRoomFor(search.store().size() + ranks.unknown));
        ValueArray values = new ValueArray(search.store(), recurrence);
        BottomUpLoop loop = recurrence == Recurrence.GRUNDY
                ? new MexLoop(rules, ranks, values, meter)
                : new NegamaxLoop(rules, ranks, values, meter, recurrence == Recurrence.SCORE);
        loop.run();
    }

    private boolean hasRoomFor(long positions) {
        return search.store().mayCoverAllKeys(positions);
    }

    @Override
    public boolean foldsRanges() {
        return search.foldsRanges() || (hasFilled && graph.rangeDirections() > 0);
    }

    @Override
    public void keepToOneThread() {
        threads = 1;
        search.keepToOneThread();
    }

    @Override
    public boolean hasReachedSharing() {
        return search.hasReachedSharing();
    }

    @Override
    public long positions() {
        return search.positions();
    }

    @Override
    public long bytes() {
        return search.bytes();
    }

    @Override
    public String table() {
        return hasFilled ? search.table() + ", filled bottom-up" : search.table();
    }

    @Override
    public @Nullable TableEntries entries() {
        return search.entries();
    }

    @Override
    public void release() {
        search.release();
        hasFilled = false;
    }
}
