package whowins.engine.method;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.compile.board.BoardLayout;
import whowins.compile.board.CompiledBoard;
import whowins.engine.game.Position;
import whowins.engine.saved.KeyMap;
import whowins.engine.saved.LiveTable;
import whowins.engine.saved.PositionFormat;
import whowins.engine.saved.SavedScope;
import whowins.engine.tables.CaseBoard;
import whowins.engine.tables.CaseTables;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.SolverStats;
import whowins.engine.tables.TableCache;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;
import whowins.solve.Solver;
import whowins.solve.alphabeta.AlphaBetaSolver;
import whowins.solve.alphabeta.GraphAlphaBeta;
import whowins.solve.alphabeta.SearchDeclined;

/**
 * Alpha-beta, for a board and for a game of points on a long list. To set it up takes some time, so the plain search goes
 * first, with a small allowance. It runs on a {@link CompiledBoard} where the rules have a circuit, and otherwise on the
 * game's graph. It declines wherever the rules may fail or play does not end, and the plain search then gives the answer or
 * the error.
 */
final class AlphaBeta implements SolvingMethod {

    /** With so few bits, the plain search has an array of outcomes that stays in the cache. */
    private static final int ARRAY_BITS = 26;

    private static final int LEAST_SCORED_ELEMENTS = 8;

    private final MethodContext context;
    private final TableCache cache;

    AlphaBeta(MethodContext context) {
        this.context = context;
        cache = context.cache;
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return CaseBoard.isPossible(cache) && !cache.has(SolverOption.EVERY_POSITION);
    }

    @Override
    public @Nullable GameValue value(Position position) {
        try {
            Long value = search(position);
            if (value == null && !progress().hasDeclined && !plainSearchEnds(position)) {
                setUp(position);
                value = search(position);
            }
            return value == null
                    ? null
                    : context.rules.scored() ? new GameValue.Score(value) : GameValue.Outcome.ofSign(value);
        } catch (SearchDeclined declined) {
            decline();
            return null;
        }
    }

    /** Whether it has valued a game of points in which a position may repeat, as the plain search would have found out. */
    boolean mayHideCycle() {
        if (!context.rules.scored() || !appliesTo(cache.game().kind())) {
            return false;
        }
        Progress progress = progress();
        return progress.isOnGraph || (progress.onBoard != null && !progress.onBoard.board.isIrreversible);
    }

    /** Leaves this class of cases to the plain search. */
    void decline() {
        progress().release();
        progress().hasDeclined = true;
        context.tables().positions().table().release(onGraph());
    }

    /**
     * Starts again where the plain search for the winner has filled the memory, with a table that replaces entries.
     *
     * @throws OutOfBudget {@code stop}, if that is no help
     */
    GameValue takeOver(Position position, OutOfBudget stop) {
        if (stop.limit() != OutOfBudget.Limit.MEMORY || !appliesTo(cache.game().kind()) || cache.isOfImage()) {
            throw stop;
        }
        progress().isOnGraph = true;
        progress().hasDeclined = false;
        GameValue value = value(position);
        if (value == null) {
            throw stop;
        }
        return value;
    }

    @Override
    public SolverStats stats() {
        OnBoard used = progress().onBoard;
        if (used == null) {
            return context.stats(onGraph(), "alpha-beta search");
        }
        int symmetries = used.board.symmetries();
        return new SolverStats(
                "alpha-beta search" + (symmetries > 1 ? " with " + symmetries + " symmetries" : ""),
                used.solver.positions(),
                used.solver.bytes(),
                used.board.layout.describe(),
                AlphaBetaSolver.TABLE);
    }

    /** Null unless it is set up for the position. */
    private @Nullable Long search(Position position) {
        Progress progress = progress();
        return progress.isOnGraph ? (Long) searchGraph(position) : searchBoard(progress.onBoard, position);
    }

    /** Chooses the board or the graph, or declines. */
    private void setUp(Position position) {
        cache.doublePruningDelay();
        Progress progress = progress();
        CaseBoard compiler = context.tables().board();
        CompiledBoard board = compiler.compile(position, this::isLarge);
        BoardLayout layout = compiler.layout();
        boolean suits = (layout != null && isLarge(layout)) || (context.rules.scored() && isLong(position));
        // Some transformations hold only for finite play, which they learn of from a search of every position.
        suits &= !context.rules.scored() || !cache.isOfImage() || (board != null && board.isIrreversible);
        if (suits || cache.allowsThreads()) {
            // The attempt has tied the plain solver to one thread.
            context.tables().positions().release();
        }
        progress.release();
        progress.hasDeclined = !suits;
        progress.isOnGraph = suits && board == null;
        if (suits && board != null) {
            AlphaBetaSolver solver = new AlphaBetaSolver(board, context.rules.scored(), cache.meter());
            SavedScope saved = context.tables().saved();
            progress.onBoard = new OnBoard(
                    board,
                    solver,
                    saved == null ? null : saved.resume(solver.entries(), KeyMap.of(PositionFormat.of(board.layout))));
        }
    }

    /**
     * Null unless there is a board that holds the position. Whether threads meet a failure or a cycle is a race. Without
     * points no answer depends on it, as the plain search then finds the same winner; with points that would report an error.
     */
    private @Nullable Long searchBoard(@Nullable OnBoard on, Position position) {
        long[] words =
                on == null ? null : on.board.layout.encode(position.pieces().get(0), position.mover(), cache.meter());
        if (on == null || words == null) {
            return null;
        }
        boolean mayShare = cache.allowsThreads()
                && !cache.has(SolverOption.REPEATABLE)
                && (!context.rules.scored() || (on.board.neverFails && on.board.isIrreversible));
        try {
            return on.solver.value(words, mayShare ? cache.meter().threads() : 1);
        } catch (OutOfMemoryError full) {
            throw cache.outOfMemory();
        } finally {
            if (on.solver.hasReachedSharing()) {
                cache.noteSharing();
            }
        }
    }

    private long searchGraph(Position position) {
        try {
            return context.tables().positions().table().value(onGraph(), position);
        } catch (Mistake inRules) {
            throw new SearchDeclined();
        } catch (OutOfBudget stop) {
            throw stop.limit() == OutOfBudget.Limit.ENDLESS ? new SearchDeclined() : stop;
        }
    }

    private static SolverConstructor<Solver> onGraph() {
        return (graph, cache) -> {
            boolean isScored = cache.game().kind().isScored();
            Solver solver = new GraphAlphaBeta(graph, isScored, cache.meter());
            if (isScored || cache.has(SolverOption.REPEATABLE)) {
                solver.keepToOneThread();
            }
            return solver;
        };
    }

    /** Gives the plain search a small allowance. */
    boolean plainSearchEnds(Position position) {
        if (cache.has(SolverOption.BOARDS_AT_ONCE)) {
            return false;
        }
        SolvingMethod plain = context.rules.scored() ? new DepthFirstScore(context) : new DepthFirstOutcome(context);
        Supplier<Boolean> search = () -> {
            plain.value(position);
            return true;
        };
        return cache.attempt(
                        Allowance.ofWork(cache.pruningDelay()),
                        search,
                        OutOfBudget.Limit.ENDLESS,
                        OutOfBudget.Limit.TIME)
                != null;
    }

    private boolean isLarge(BoardLayout layout) {
        return context.rules.scored() || layout.bitCount() > ARRAY_BITS || cache.has(SolverOption.BOARDS_AT_ONCE);
    }

    private static boolean isLong(Position position) {
        return Values.scalars(position.pieces().get(0).values()) >= LEAST_SCORED_ELEMENTS;
    }

    private Progress progress() {
        return context.tables().memo(Progress.class, (tables, theCase) -> new Progress());
    }

    private record OnBoard(
            CompiledBoard board,
            AlphaBetaSolver solver,
            @Nullable LiveTable saved) {
        void release() {
            if (saved != null) {
                saved.close();
            }
            solver.release();
        }
    }

    /** How far this method has come with one class of cases. */
    private static final class Progress implements CaseTables.Memo {
        @Nullable
        OnBoard onBoard;

        boolean isOnGraph;
        boolean hasDeclined;

        @Override
        public void release() {
            if (onBoard != null) {
                onBoard.release();
            }
            onBoard = null;
            isOnGraph = false;
        }
    }
}
