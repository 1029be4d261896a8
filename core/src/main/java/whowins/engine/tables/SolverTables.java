package whowins.engine.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.compile.keys.KeyLayout;
import whowins.compile.keys.LayoutOverflow;
import whowins.compile.keys.NumberedKeys;
import whowins.compile.keys.PositionKeys;
import whowins.compile.moves.PlayStopped;
import whowins.engine.Session;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.Method;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.solve.CycleFound;
import whowins.solve.GameGraph;
import whowins.solve.Remoteness;
import whowins.solve.Solver;
import whowins.solve.retrograde.RetrogradeSolver;
import whowins.solve.simultaneous.SimultaneousSearch;
import whowins.solve.sums.SumGraph;

/** Solvers on one set of keys, for every case that plays alike: over single pieces, or over whole bags of parts. */
public final class SolverTables {
    /** A position can repeat. */
    public static final class Repeats extends RuntimeException {
        private static final long serialVersionUID = 1L;

        /** The start of the cycle. */
        public final transient List<Position> cycle;

        public final int length;

        private Repeats(List<Position> cycle, int length) {
            super(null, null, false, false);
            this.cycle = cycle;
            this.length = length;
        }
    }

    /** Of a longer cycle, only the start is shown. */
    private static final int CYCLE_SHOWN = 12;

    /** A position that is already solved still has to be turned into its key. */
    private static final long STEPS_PER_RUN = 16;

    private static final int NOBODY_FORFEITS = -1;

    private final Session session;
    private final int forfeiter;
    private final Case theCase;
    private final KeyChooser packing;
    private final @Nullable SumGraph sum;
    private final Map<Method, Solver> solvers = new EnumMap<>(Method.class);
    private @Nullable SimultaneousSearch simultaneous;
    private @Nullable Position asked;

    /** Whether a search here has met a cycle, so that the next need not try. */
    public boolean repeats;

    SolverTables(Session session, Case theCase, boolean ofSums) {
        this(session, theCase, ofSums, NOBODY_FORFEITS);
    }

    private SolverTables(Session session, Case theCase, boolean ofSums, int forfeiter) {
        this.session = session;
        this.theCase = theCase;
        this.forfeiter = forfeiter;
        int spareBits = forfeiter == NOBODY_FORFEITS ? 0 : ForfeitGraph.MORE_KEY_BITS;
        packing = new KeyChooser(session, theCase, !ofSums, Long.SIZE - spareBits, this::searching);
        boolean dropDeadParts = !session.has(SolverOption.EVERY_POSITION);
        sum = ofSums ? new SumGraph(packing.graph(), session.meter(), dropDeadParts, this::searching) : null;
    }

    /** The table of a {@link ForfeitGraph}. */
    static SolverTables forfeitedBy(int player, Session session, Case theCase) {
        return new SolverTables(session, theCase, false, player);
    }

    /** What the method says of the position, from the mover's side. */
    long value(Method method, Position position) {
        return ask(method, position, Solver::value);
    }

    /** 1, 0 or -1 for the mover: by search, or once a position has repeated by retrograde analysis. */
    long outcome(Position position) {
        if (!repeats) {
            try {
                return value(Method.OUTCOME, position);
            } catch (Repeats cycle) {
                repeats = true;
                release(Method.OUTCOME);
            }
        }
        return value(Method.RETROGRADE, position);
    }

    /** Likewise the length of best play. */
    long movesLeft(Position position) {
        if (!repeats) {
            try {
                return Remoteness.moves(value(Method.REMOTENESS, position));
            } catch (Repeats cycle) {
                repeats = true;
                release(Method.REMOTENESS);
            }
        }
        return ask(Method.WHOLE_RETROGRADE, position, (solver, key) -> ((RetrogradeSolver) solver).rank(key));
    }

    private long ask(Method method, Position position, ToLongBiFunction<Solver, Long> question) {
        return run(position, key -> {
            Solver solver = solver(method);
            try {
                return question.applyAsLong(solver, key);
            } finally {
                if (solver.hasReachedSharing()) {
                    session.noteSharing();
                }
            }
        });
    }

    /** The keys may change between two runs, so a solver is to be asked for anew inside each. */
    private Solver solver(Method method) {
        Solver solver = solvers.get(method);
        if (solver == null) {
            solver = method.solver(graph(), session);
            solvers.put(method, solver);
        }
        return solver;
    }

    /** The solver of a {@code both} game, which likewise is to be asked for anew inside each run. */
    public SimultaneousSearch simultaneous() {
        if (simultaneous == null) {
            simultaneous = new SimultaneousSearch(graph(), session.meter());
        }
        return simultaneous;
    }

    private GameGraph graph() {
        return sum != null ? sum : forfeiter == NOBODY_FORFEITS ? packing.graph() : forfeitGraph();
    }

    private ForfeitGraph forfeitGraph() {
        return new ForfeitGraph(packing.graph(), forfeiter);
    }

    /** Called every so often with the key of the piece whose moves a search is listing. */
    private void searching(long key) {
        Position from = asked;
        if (from != null && session.runaway().isDue()) {
            Position at = new Position(List.of(packing.keys().piece(key)), moverOf(key, from.mover()));
            session.runaway().examine(theCase, from, at, repeats);
        }
    }

    private int moverOf(long pieceKey, int otherwise) {
        return session.game().kind().partisan() ? (int) (pieceKey & 1) : otherwise;
    }

    /** Runs work on a position's key; and again, with empty solvers, whenever the keys have to change. */
    public <T> T run(Position position, LongFunction<T> work) {
        session.work().spend(STEPS_PER_RUN);
        packing.starting();
        asked = position;
        session.runaway().starting();
        while (true) {
            PositionKeys keys = packing.keys();
            try {
                return work.apply(key(position));
            } catch (LayoutOverflow outside) {
                packing.startMisfits(position.pieces().get(0), position.mover());
            } catch (NumberedKeys.Outgrown outgrown) {
                packing.outgrown(position.pieces().get(0), position.mover());
            } catch (PlayStopped stopped) {
                recover(stopped, position.mover());
            } catch (CycleFound repetition) {
                long[] cycle = repetition.cycle();
                throw new Repeats(
                        Arrays.stream(cycle)
                                .limit(CYCLE_SHOWN)
                                .mapToObj(this::position)
                                .toList(),
                        cycle.length);
            } catch (OutOfMemoryError full) {
                throw session.outOfMemory();
            }
            if (packing.keys() != keys) {
                release();
            }
        }
    }

    public void release(Method method) {
        Solver solver = solvers.remove(method);
        if (solver != null) {
            solver.release();
        }
    }

    void release() {
        solvers.values().forEach(Solver::release);
        solvers.clear();
        if (simultaneous != null) {
            simultaneous.release();
            simultaneous = null;
        }
    }

    /** How much the method has stored, and in what form. */
    public SolverStats effort(Method method, String description) {
        Solver solver = solver(method);
        return effort(description, solver.positions(), solver.bytes(), solver.table());
    }

    public SolverStats simultaneousEffort() {
        SimultaneousSearch search = simultaneous();
        return effort(
                "a matrix game in each position", search.positions(), search.bytes(), "hashed to arrays of values");
    }

    private SolverStats effort(String description, long positions, long solverBytes, String table) {
        PositionKeys keys = packing.keys();
        long bytes = solverBytes + (keys instanceof NumberedKeys numbering ? numbering.bytes() : 0);
        String form = keys instanceof KeyLayout ? "packed into " + keys.keyBits() + " bits" : "numbered";
        return new SolverStats(description, positions, bytes, form, table);
    }

    private void recover(PlayStopped stopped, int startingMover) {
        Mistake mistake = stopped.mistake();
        int mover = moverOf(stopped.key(), startingMover);
        if (mistake == null) {
            packing.moveMisfits(packing.keys().piece(stopped.key()), mover);
            return;
        }
        List<Piece> pieces = List.of(packing.keys().piece(stopped.key()));
        throw new Referee(session.game(), theCase, session.meter()).diagnose(new Position(pieces, mover), mistake);
    }

    private long key(Position position) {
        if (sum == null) {
            long key = packing.keys().key(position.pieces().get(0), position.mover());
            return forfeiter == NOBODY_FORFEITS ? key : forfeitGraph().key(key, position.mover());
        }
        long[] parts = new long[position.pieces().size()];
        Arrays.setAll(parts, i -> packing.keys().key(position.pieces().get(i), 0));
        return sum.key(parts, position.mover());
    }

    private Position position(long key) {
        List<Piece> pieces = new ArrayList<>();
        long whole = forfeiter == NOBODY_FORFEITS ? key : forfeitGraph().gameKey(key);
        for (long part : sum == null ? new long[] {whole} : sum.parts(key)) {
            pieces.add(packing.keys().piece(part));
        }
        return new Position(pieces, graph().hasMoverBit() ? (int) (key & 1) : 0);
    }
}
