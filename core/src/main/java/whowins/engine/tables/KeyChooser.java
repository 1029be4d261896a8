package whowins.engine.tables;

import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import whowins.compile.keys.KeyLayout;
import whowins.compile.keys.LayoutSurvey;
import whowins.compile.keys.NumberedKeys;
import whowins.compile.keys.PositionKeys;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.solve.GameGraph;

/**
 * Chooses the keys of one table. Work starts on numbered positions, which need no compiling for the case. Work that
 * proves long starts again on a layout guessed from a sample, and again on a wider one whenever a move leaves that.
 */
final class KeyChooser {
    private final TableCache cache;
    private final Case theCase;
    private final int mostKeyBits;
    private final LongConsumer watcher;
    private PositionKeys keys;
    private GameGraph graph;
    private @Nullable LayoutSurvey survey;
    private int overflows;
    private boolean retryAtNextQuery;

    /**
     * @param mayPack false to stay with numbered positions
     * @param watcher hears where a search is, whenever its rules poll
     */
    KeyChooser(TableCache cache, Case theCase, boolean mayPack, int mostKeyBits, LongConsumer watcher) {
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

    /** Another object whenever the keys have changed. */
    GameGraph graph() {
        return graph;
    }

    /** Called for each position that a solver is asked about. */
    void beginQuery() {
        if (retryAtNextQuery && keys instanceof NumberedKeys numbering) {
            retryAtNextQuery = false;
            numbering.allowMoves(cache.packingDelay());
        }
    }

    /** The numbered work from this start has proved long. */
    void pack(Piece start, int mover) {
        ((NumberedKeys) keys).allowMoves(Long.MAX_VALUE);
        cache.doublePackingDelay();
        survey = null;
        playouts().playFrom(start, mover);
        KeyLayout layout = layout(overflows);
        retryAtNextQuery = layout == null;
        if (layout != null) {
            use(layout);
        }
    }

    /** A new start lies outside the layout. */
    void rootOverflowed(Piece start, int mover) {
        playouts().playFrom(start, mover);
        KeyLayout wider = wider();
        use(wider == null ? newNumbering() : wider);
        retryAtNextQuery = wider == null;
        beginQuery();
    }

    /** A move from this position left the layout. */
    void moveOverflowed(Piece piece, int mover) {
        KeyLayout old = (KeyLayout) keys;
        RandomPlayouts playouts = playouts();
        playouts.showChildren(piece, mover);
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
        graph = graphOn(next, watcher);
    }

    private RandomPlayouts playouts() {
        NumberedKeys scratch = newNumbering();
        return new RandomPlayouts(scratch, graphOn(scratch, null), survey());
    }

    private GameGraph graphOn(PositionKeys naming, @Nullable LongConsumer watching) {
        return cache.game().plays().graph(naming, theCase, cache.meter(), watching);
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
