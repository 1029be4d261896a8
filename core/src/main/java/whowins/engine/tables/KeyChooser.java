package whowins.engine.tables;

import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import whowins.base.Ticks;
import whowins.compile.board.BoardKeys;
import whowins.compile.board.CompiledBoard;
import whowins.compile.keys.KeyLayout;
import whowins.compile.keys.LayoutSurvey;
import whowins.compile.keys.NumberedKeys;
import whowins.compile.keys.PositionKeys;
import whowins.compile.keys.ValueCodec;
import whowins.engine.game.Position;
import whowins.engine.saved.PositionFormat;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.solve.GameGraph;

/**
 * Chooses how the positions of one table become keys. A search starts on interned (numbered) positions, which need no code
 * compiled for the case. If it proves long, it restarts on bit-packed keys whose field widths are guessed from random
 * playouts, and again on wider fields whenever a position overflows them. It falls back to interning if they exceed a key.
 * A search that is longer still restarts on a compiled board, if the game has one.
 */
final class KeyChooser {
    /** Stops a search so that it can go on with a board. */
    static final class ProvedLong extends RuntimeException {
        private static final long serialVersionUID = 1L;

        ProvedLong() {
            super(null, null, false, false);
        }
    }

    /** About what it takes to compile a board and warm it up. */
    private static final long WORK_BEFORE_BOARD = 300 * Ticks.MILLION;

    private static final int MOST_EXPECTED = 64;

    private final TableCache cache;
    private final Case theCase;
    private final int mostKeyBits;
    private final LongConsumer watcher;
    private PositionKeys keys;
    private GameGraph graph;
    private @Nullable LayoutSurvey survey;
    private @Nullable CaseBoard board;

    /** The meter's work when the question in hand was put. */
    private long queryStart;

    private List<Piece> expected = List.of();
    private int overflows;
    private boolean retryAtNextQuery;

    /**
     * @param mayPack false to stay with numbered positions
     * @param watcher is given the current key whenever the compiled rules poll
     */
    KeyChooser(
            TableCache cache,
            Case theCase,
            boolean mayPack,
            int mostKeyBits,
            LongConsumer watcher,
            @Nullable CaseBoard board) {
        this.board = board;
        this.mostKeyBits = mostKeyBits;
        this.watcher = watcher;
        this.cache = cache;
        this.theCase = theCase;
        NumberedKeys numbering = newNumbering();
        numbering.allowMoves(mayPack ? cache.packingDelay() : Long.MAX_VALUE);
        keys = numbering;
        graph = graphOn(numbering, watcher);
    }

    PositionKeys keys() {
        return keys;
    }

    /** A new object whenever the keys have changed. */
    GameGraph graph() {
        return graph;
    }

    /** These roots will be asked about, so a layout should hold them too: widening compiles again and starts afresh. */
    void expect(List<Piece> roots) {
        expected = roots.size() > 1 ? roots.subList(0, Math.min(roots.size(), MOST_EXPECTED)) : List.of();
    }

    /** Called for each position that a solver is asked about. */
    void beginQuery() {
        queryStart = cache.meter().work();
        if (retryAtNextQuery && keys instanceof NumberedKeys numbering) {
            retryAtNextQuery = false;
            numbering.allowMoves(cache.packingDelay());
        }
    }

    /** Called now and then during a search. One with cutoffs keeps packed keys, whose moves come one by one in written order. */
    void poll(boolean hasCutoffs) {
        boolean mayGain = keys instanceof NumberedKeys || (keys instanceof KeyLayout && !hasCutoffs);
        if (board != null
                && mayGain
                && (cache.meter().work() - queryStart > WORK_BEFORE_BOARD || cache.has(SolverOption.BOARDS_AT_ONCE))) {
            throw new ProvedLong();
        }
    }

    /** Changes to a board's keys if it would be faster. One that may fail is not used: only the rules' own code can explain that. */
    void useBoard(Position root) {
        CompiledBoard compiled = Objects.requireNonNull(board).compile(root, layout -> true);
        if (compiled == null
                || !compiled.neverFails
                || (compiled.hasSimpleRules && keys instanceof KeyLayout packed && packed.inPlace())) {
            board = null;
            return;
        }
        BoardKeys onBoard = new BoardKeys(compiled, cache.meter());
        keys = onBoard;
        graph = onBoard.graph();
    }

    /** Changes to the keys of a saved table that holds the root, unless its entries can be brought to the present ones. Says whether it has. */
    boolean adopt(@Nullable PositionFormat format, Position root) {
        PositionKeys before = keys;
        if (format instanceof PositionFormat.Board && board != null && !(keys instanceof BoardKeys)) {
            useBoard(root);
        } else if (format instanceof PositionFormat.Packed packed
                && keys instanceof NumberedKeys
                && overflows == 0
                && !cache.has(SolverOption.NEVER_PACK)) {
            use(packed.layout());
        }
        return keys != before;
    }

    /** The search from this root has proved long, so it changes to packed keys if any layout fits. */
    void pack(Piece start, int mover) {
        KeyLayout layout = freshLayout(start, mover, expected);
        if (layout == null && !expected.isEmpty()) {
            layout = freshLayout(start, mover, List.of());
        }
        // Only now, so that a search which the budget stops in the playouts still packs when it goes on.
        ((NumberedKeys) keys).allowMoves(Long.MAX_VALUE);
        cache.doublePackingDelay();
        retryAtNextQuery = layout == null;
        if (layout != null) {
            use(layout);
        }
    }

    private @Nullable KeyLayout freshLayout(Piece start, int mover, List<Piece> others) {
        survey = null;
        playouts().playFrom(start, mover);
        for (Piece other : others) {
            survey().add(other);
        }
        return layout(overflows);
    }

    /** A new root does not fit the layout. */
    void rootOverflowed(Piece start, int mover) {
        playouts().playFrom(start, mover);
        KeyLayout wider = keys instanceof KeyLayout ? wider() : null;
        use(wider == null ? newNumbering() : wider);
        retryAtNextQuery = wider == null;
        beginQuery();
    }

    /** A move from this position overflowed the layout. */
    void moveOverflowed(Piece piece, int mover) {
        KeyLayout old = (KeyLayout) keys;
        RandomPlayouts playouts = playouts();
        playouts.sampleChildren(piece, mover);
        playouts.playFrom(piece, mover);
        KeyLayout wider = wider();
        if (wider != null && wider.fields().equals(old.fields())) {
            // Every child fits, so it was a value in the middle of a move that did not.
            wider = old.inPlace() ? old.notInPlace() : null;
        }
        use(wider == null ? newNumbering() : wider);
        retryAtNextQuery = wider == null;
    }

    private @Nullable KeyLayout wider() {
        KeyLayout wider = layout(++overflows);
        return wider == null || ((KeyLayout) keys).inPlace() ? wider : wider.notInPlace();
    }

    private @Nullable KeyLayout layout(int earlierOverflows) {
        KeyLayout layout = survey().layout(earlierOverflows);
        return layout != null && layout.keyBits() <= mostKeyBits ? layout : null;
    }

    private void use(PositionKeys next) {
        keys = next;
        graph = graphOn(next, mayDrift(next) ? watcher : null);
    }

    /** A number that drifts leaves a staircase within 64 steps, so the watcher's costly probes can wait until then. */
    private static boolean mayDrift(PositionKeys mapping) {
        return !(mapping instanceof KeyLayout layout
                && layout.fields().fields().stream().allMatch(field -> field instanceof ValueCodec.Staircase));
    }

    private RandomPlayouts playouts() {
        NumberedKeys scratch = newNumbering();
        return new RandomPlayouts(scratch, graphOn(scratch, null), survey());
    }

    private GameGraph graphOn(PositionKeys mapping, @Nullable LongConsumer watching) {
        return cache.game().plays().graph(mapping, theCase, cache.meter(), watching);
    }

    private NumberedKeys newNumbering() {
        return new NumberedKeys(
                cache.game().traits().state(), cache.game().kind().partisan());
    }

    private LayoutSurvey survey() {
        if (survey == null) {
            survey = new LayoutSurvey(
                    cache.game().traits().state(), cache.game().kind().partisan());
        }
        return survey;
    }
}
