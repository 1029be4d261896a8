package whowins.engine.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.compile.board.BoardKeys;
import whowins.compile.keys.KeyLayout;
import whowins.compile.keys.LayoutOverflow;
import whowins.compile.keys.NumberedKeys;
import whowins.compile.keys.PositionKeys;
import whowins.compile.moves.PlayStopped;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.saved.KeyMap;
import whowins.engine.saved.LiveTable;
import whowins.engine.saved.PositionFormat;
import whowins.engine.saved.PositionRows;
import whowins.engine.saved.SavedScope;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.passes.transitions.Transformation;
import whowins.solve.CycleFound;
import whowins.solve.GameGraph;
import whowins.solve.Solver;
import whowins.solve.TableEntries;
import whowins.solve.ValueStore;
import whowins.solve.dfs.OutcomeSearch;
import whowins.solve.sums.SumGraph;

/**
 * Solvers that share one mapping from positions to keys. It turns positions into keys and failures back into positions, and
 * restarts a solver when the {@link KeyChooser} changes the mapping.
 */
public final class SolverTables {
    /** The cost of turning a position into its key, which a table hit pays too. */
    private static final long STEPS_PER_QUERY = 16;

    static final int NOBODY_FORFEITS = -1;

    private final TableCache cache;
    private final int forfeiter;
    private final Case theCase;
    private final KeyChooser chooser;
    private final @Nullable SumGraph sum;
    private final IdentityHashMap<Class<?>, ValueStore> solvers = new IdentityHashMap<>(4);
    private final @Nullable SavedScope saved;
    private final IdentityHashMap<ValueStore, LiveTable> live = new IdentityHashMap<>(2);
    private @Nullable Position root;
    private boolean hasCycle;

    /** Whether the solver in hand leaves a position at its first winning move. */
    private boolean hasCutoffs;

    /**
     * @param forfeiter the loser of a {@link ForfeitGraph}, or {@link #NOBODY_FORFEITS} for the game itself
     * @param board null if no board is to be compiled
     * @param saved null unless the solvers are resumed from a table file, and saved to it
     */
    SolverTables(
            TableCache cache,
            Case theCase,
            boolean ofSums,
            int forfeiter,
            @Nullable CaseBoard board,
            @Nullable SavedScope saved) {
        this.saved = saved;
        this.cache = cache;
        this.theCase = theCase;
        this.forfeiter = forfeiter;
        int spareBits = forfeiter == NOBODY_FORFEITS ? 0 : ForfeitGraph.MORE_KEY_BITS;
        LongConsumer watcher = this::watch;
        chooser = new KeyChooser(cache, theCase, !ofSums, Long.SIZE - spareBits, watcher, board);
        boolean dropDeadParts = !cache.has(SolverOption.EVERY_POSITION);
        sum = ofSums ? new SumGraph(chooser.graph(), cache.meter(), dropDeadParts, watcher) : null;
    }

    /** A hint that these parts are about to be valued. */
    public void expect(List<Piece> parts) {
        chooser.expect(parts);
    }

    /** The solver's value of the position, from the mover's side. */
    public long value(SolverConstructor<? extends Solver> solver, Position position) {
        return ask(solver, position, Solver::value);
    }

    /** The same for a depth-first solver; null once one has met a cycle here, so that none tries again. */
    public @Nullable Long valueIfAcyclic(SolverConstructor<? extends Solver> solver, Position position) {
        try {
            return hasCycle ? null : (Long) value(solver, position);
        } catch (PositionRepeats cycle) {
            hasCycle = true;
            release(solver);
            return null;
        }
    }

    /** Whether {@link #valueIfAcyclic} has met a cycle. */
    public boolean hasCycle() {
        return hasCycle;
    }

    /**
     * Puts a question to a solver about a position's key; and again, to an empty solver, whenever the keys have to change.
     *
     * @throws PositionRepeats if the solver meets a cycle that it cannot value
     */
    public <S extends ValueStore, T extends @Nullable Object> T ask(
            SolverConstructor<S> factory, Position position, BiFunction<S, Long, T> question) {
        cache.steps().spend(STEPS_PER_QUERY);
        chooser.beginQuery();
        cache.detector.beginQuery();
        root = position;
        while (true) {
            PositionKeys keys = chooser.keys();
            try {
                if (saved == null || resume(saved, factory, position)) {
                    return run(solver(factory), key(position), question);
                }
            } catch (LayoutOverflow outside) {
                chooser.rootOverflowed(position.pieces().get(0), position.mover());
            } catch (NumberedKeys.Outgrown outgrown) {
                chooser.pack(position.pieces().get(0), position.mover());
            } catch (KeyChooser.ProvedLong slow) {
                chooser.useBoard(position);
            } catch (PlayStopped stopped) {
                recover(stopped, position.mover());
            } catch (CycleFound found) {
                long[] cycle = found.cycle();
                throw new PositionRepeats(
                        Arrays.stream(cycle)
                                .limit(PositionRepeats.POSITIONS_SHOWN)
                                .mapToObj(key -> position(key, keys))
                                .toList(),
                        cycle.length);
            } catch (OutOfMemoryError full) {
                throw cache.outOfMemory();
            }
            if (chooser.keys() != keys) {
                release();
            }
        }
    }

    /** Whether this solver has a table that threads could have shared. */
    public boolean hasShared(SolverConstructor<?> factory) {
        return solvers.get(factory.getClass()) instanceof Solver solver && solver.hasReachedSharing();
    }

    /** How much the solver has stored, and in what form. */
    public SolverStats stats(SolverConstructor<?> factory, String description) {
        ValueStore solver = solver(factory);
        PositionKeys keys = chooser.keys();

        return new SolverStats(
                description,
                solver.positions(),
                solver.bytes() + keys.bytes(),
                keys.describe(),
                solver.table(),
                solver instanceof Solver search && search.foldsRanges()
                        ? Set.of(Transformation.RANGE_MOVES)
                        : Set.of());
    }

    public void release(SolverConstructor<?> factory) {
        ValueStore solver = solvers.remove(factory.getClass());
        if (solver != null) {
            drop(solver);
        }
    }

    void release() {
        solvers.values().forEach(this::drop);
        solvers.clear();
    }

    private void drop(ValueStore solver) {
        LiveTable table = live.remove(solver);
        if (table != null) {
            table.close();
        }
        solver.release();
    }

    /** Fills a new solver from the table file. False if it must be asked again: the keys have changed to the file's, or its table did not fit. */
    private boolean resume(SavedScope file, SolverConstructor<?> factory, Position position) {
        ValueStore solver = solver(factory);
        TableEntries entries = live.containsKey(solver) ? null : solver.entries();
        if (entries == null) {
            return true;
        }
        if (sum == null
                && chooser.adopt(
                        file.formatToResume((content, format) -> content == entries.content(), position), position)) {
            return false;
        }
        try {
            live.put(solver, file.resume(entries, keyMap()));
            return true;
        } catch (OutOfMemoryError full) {
            release(factory);
            // Numbered positions outlive their solver, so they would leave the next one no room.
            if (sum != null || chooser.keys() instanceof NumberedKeys || !file.stopResuming()) {
                throw full;
            }
            return false;
        }
    }

    /** For the keys in use now, even once the chooser has changed them. */
    private KeyMap keyMap() {
        PositionKeys keys = chooser.keys();
        if (keys instanceof KeyLayout layout) {
            return KeyMap.of(new PositionFormat.Packed(layout));
        } else if (keys instanceof BoardKeys board) {
            return new KeyMap(PositionFormat.of(board.layout()), key -> board.words(key[0]), words ->
                    new long[] {board.key(words, 0)});
        }
        PositionFormat.Rows rows =
                new PositionFormat.Rows(new PositionRows(cache.game().traits()));
        return new KeyMap(rows, key -> rows.key(position(key[0], keys), cache.meter()), row ->
                new long[] {key(rows.position(row, cache.meter()))});
    }

    @SuppressWarnings("unchecked") // A class of factory makes one type of solver.
    private <S extends ValueStore> S solver(SolverConstructor<S> factory) {
        S solver = (S) solvers.get(factory.getClass());
        if (solver == null) {
            solver = factory.create(graph(), cache);
            solvers.put(factory.getClass(), solver);
        }
        return solver;
    }

    private <S extends ValueStore, T extends @Nullable Object> T run(
            S solver, long key, BiFunction<S, Long, T> question) {
        if (!cache.allowsThreads() && solver instanceof Solver parallel) {
            parallel.keepToOneThread();
        }
        hasCutoffs = solver instanceof OutcomeSearch && !cache.has(SolverOption.EVERY_POSITION);
        chooser.poll(hasCutoffs);
        try {
            return question.apply(solver, key);
        } finally {
            if (solver instanceof Solver parallel && parallel.hasReachedSharing()) {
                cache.noteSharing();
            }
        }
    }

    private GameGraph graph() {
        return sum != null ? sum : forfeiter == NOBODY_FORFEITS ? chooser.graph() : forfeitGraph();
    }

    private ForfeitGraph forfeitGraph() {
        return new ForfeitGraph(chooser.graph(), forfeiter);
    }

    /** Called at each poll with the key of the piece whose moves are being generated. */
    private void watch(long key) {
        chooser.poll(hasCutoffs);
        Position from = root;
        if (from != null && cache.detector.isDue()) {
            Position at = new Position(List.of(chooser.keys().piece(key)), moverOf(key, from.mover()));
            cache.detector.examine(theCase, from, at, hasCycle);
        }
    }

    private int moverOf(long pieceKey, int otherwise) {
        return cache.game().kind().partisan() ? (int) (pieceKey & 1) : otherwise;
    }

    /** Widens the keys if a move overflowed them, and otherwise throws the rules' mistake with its position. */
    private void recover(PlayStopped stopped, int rootMover) {
        Mistake mistake = stopped.mistake();
        Piece piece = chooser.keys().piece(stopped.key());
        int mover = moverOf(stopped.key(), rootMover);
        if (mistake != null) {
            throw new Referee(cache.game(), theCase, cache.meter())
                    .diagnose(new Position(List.of(piece), mover), mistake);
        }
        chooser.moveOverflowed(piece, mover);
    }

    private long key(Position position) {
        if (sum == null) {
            long key = chooser.keys().key(position.pieces().get(0), position.mover());
            return forfeiter == NOBODY_FORFEITS ? key : forfeitGraph().key(key, position.mover());
        }
        long[] parts = new long[position.pieces().size()];
        Arrays.setAll(parts, i -> chooser.keys().key(position.pieces().get(i), 0));
        return sum.key(parts, position.mover());
    }

    private Position position(long key, PositionKeys keys) {
        List<Piece> pieces = new ArrayList<>();
        long whole = forfeiter == NOBODY_FORFEITS ? key : forfeitGraph().gameKey(key);
        for (long part : sum == null ? new long[] {whole} : sum.parts(key)) {
            pieces.add(keys.piece(part));
        }
        return new Position(pieces, graph().hasMoverBit() ? (int) (key & 1) : 0);
    }
}
