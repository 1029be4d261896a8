package whowins.engine.method;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Phrases;
import whowins.compile.expr.CompiledExpressions;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.tables.CaseTables;
import whowins.engine.tables.SolverStats;
import whowins.engine.tables.TableCache;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.passes.recognise.HeapCandidate;
import whowins.passes.recognise.HeapGameRecogniser;
import whowins.passes.recognise.RecognisedHeapGame;
import whowins.solve.heap.HeapRules;
import whowins.solve.heap.HeapSolver;
import whowins.solve.heap.HeapValues;
import whowins.solve.heap.Period;

/** The take-and-break game that a class of cases is recognised to be, if any, with its Grundy values so far. */
public final class HeapPlay implements CaseTables.Memo {
    /** Recognition may take about as long as a search would, so that little is lost when it fails. */
    private static final long LEAST_STEPS = 10_000;

    private static final long MOST_STEPS = 20_000_000;

    private final TableCache cache;
    private final Case theCase;
    private long stepsTried;
    private boolean isReleased;
    private @Nullable RecognisedHeapGame recognition;
    private @Nullable HeapSolver solver;

    HeapPlay(TableCache cache, Case theCase) {
        this.cache = cache;
        this.theCase = theCase;
    }

    /** Whether the rules are proved to be a heap game, with an effort that suits a heap of this size. */
    boolean isRecognised(long heap) {
        long steps = Math.min(MOST_STEPS, LEAST_STEPS + 2 * Math.min(heap, MOST_STEPS));
        if (recognition == null && steps / 2 > stepsTried) {
            Rules rules = cache.game().rules();
            HeapCandidate candidate = new HeapCandidate(
                    rules,
                    cache.game().traits().state().get(0),
                    !cache.game().kind().hasGrundyValues(),
                    theCase,
                    expr -> new CompiledExpressions(rules, List.of(expr))
                            .evaluator(cache.meter())
                            .evaluate(expr, theCase));
            HeapGameRecogniser recogniser = new HeapGameRecogniser(candidate, steps, cache.steps());
            recognition = recogniser.recognise();
            stepsTried = recogniser.ranOutOfSteps() ? steps : MOST_STEPS;
        }
        return recognition != null;
    }

    public HeapRules rules() {
        return game().rules();
    }

    /** Whether the recognised game describes a part of this size. */
    public boolean covers(long heap) {
        return game().covers(heap);
    }

    /** The Grundy value of a part that it {@link #covers}; in misère play, its misère Grundy value. */
    public long grundy(long heap) {
        try {
            return solver().value(Math.max(0, heap), cache.meter());
        } catch (OutOfMemoryError full) {
            throw cache.outOfMemory();
        }
    }

    /** Null until the values so far prove one. */
    public @Nullable Period period() {
        return solver().period();
    }

    /** Computes values until they prove a period, or the budget is spent. */
    Period provePeriod() {
        grundy(RecognisedHeapGame.LARGEST_HEAP);
        return Objects.requireNonNull(period());
    }

    /** A move on one part that lowers its value to {@code value}, found without listing the moves; or null. */
    @Nullable
    Move moveTo(Position position, int part, long value) {
        long heap = size(position.pieces().get(part));
        grundy(heap);
        HeapValues.Move wanted = solver().values().moveTo(heap, value);
        RecognisedHeapGame.WrittenMove written = wanted == null ? null : game().moveLeaving(heap, wanted.leaves());
        if (written == null) {
            return null;
        }
        List<Piece> leaves = new ArrayList<>();
        written.leaves().forEach(size -> leaves.add(Piece.of(size)));
        return new Move(written.line(), part, written.bound(), leaves, 0, 0, 1 - position.mover(), List.of());
    }

    SolverStats stats() {
        Period period = period();
        String how = "the Grundy values of " + rules().title()
                + (period == null
                        ? ""
                        : ", with the proved period " + Phrases.number(period.length()) + " from heap "
                                + Phrases.number(period.preperiod()));
        return new SolverStats(how, solver().size(), (long) Character.BYTES * solver().size(), "heap sizes", "array");
    }

    @Override
    public void release() {
        isReleased = true;
        if (solver != null) {
            solver.release(cache.meter());
            solver = null;
        }
    }

    /** Whether the cache has let it go. It would never free what this stored afterwards. */
    boolean isReleased() {
        return isReleased;
    }

    static long size(Piece piece) {
        return (Long) piece.get(0);
    }

    private RecognisedHeapGame game() {
        return Objects.requireNonNull(recognition);
    }

    private HeapSolver solver() {
        if (solver == null) {
            solver = new HeapSolver(rules());
        }
        return solver;
    }
}
