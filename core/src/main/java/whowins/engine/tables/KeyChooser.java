package whowins.engine.tables;

import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import whowins.compile.keys.KeyLayout;
import whowins.compile.keys.LayoutSurvey;
import whowins.compile.keys.NumberedKeys;
import whowins.compile.keys.PositionKeys;
import whowins.engine.Session;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.solve.GameGraph;

/**
 * Chooses the keys of one table. Work starts on numbered positions, which need no compiling for the case. Work that
 * proves long starts again on a layout guessed from a sample, and again on a wider one whenever a move leaves that.
 */
final class KeyChooser {
    private final Session session;
    private final Case theCase;
    private final int mostKeyBits;
    private final LongConsumer watcher;
    private PositionKeys keys;
    private GameGraph graph;
    private @Nullable LayoutSurvey survey;
    private int misfits;
    private boolean retryAtNextStart;

    /**
     * @param mayPack false to stay with numbered positions
     * @param watcher hears where a search is, whenever its rules poll
     */
    KeyChooser(Session session, Case theCase, boolean mayPack, int mostKeyBits, LongConsumer watcher) {
        this.mostKeyBits = mostKeyBits;
        this.watcher = watcher;
        this.session = session;
        this.theCase = theCase;
        NumberedKeys numbering = newNumbering();
        numbering.allowMoves(mayPack ? session.patience() : Long.MAX_VALUE);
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
    void starting() {
        if (retryAtNextStart && keys instanceof NumberedKeys numbering) {
            retryAtNextStart = false;
            numbering.allowMoves(session.patience());
        }
    }

    /** The numbered work from this start has proved long. */
    void outgrown(Piece start, int mover) {
        ((NumberedKeys) keys).allowMoves(Long.MAX_VALUE);
        session.growPatience();
        survey = null;
        playouts().playFrom(start, mover);
        KeyLayout layout = layout(misfits);
        retryAtNextStart = layout == null;
        if (layout != null) {
            use(layout);
        }
    }

    /** A new start lies outside the layout. */
    void startMisfits(Piece start, int mover) {
        playouts().playFrom(start, mover);
        KeyLayout wider = wider();
        use(wider == null ? newNumbering() : wider);
        retryAtNextStart = wider == null;
        starting();
    }

    /** A move from this position left the layout. */
    void moveMisfits(Piece piece, int mover) {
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
        retryAtNextStart = wider == null;
    }

    private @Nullable KeyLayout wider() {
        KeyLayout wider = layout(++misfits);
        return wider == null || ((KeyLayout) keys).inPlace() ? wider : wider.notInPlace();
    }

    private @Nullable KeyLayout layout(int earlierMisfits) {
        KeyLayout layout = survey().layout(earlierMisfits);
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
        return session.game().plays().graph(naming, theCase, session.meter(), watching);
    }

    private NumberedKeys newNumbering() {
        return new NumberedKeys(
                session.game().traits().state(), session.game().kind().partisan());
    }

    private LayoutSurvey survey() {
        if (survey == null) {
            survey = new LayoutSurvey(
                    session.game().traits().state(), session.game().kind().partisan());
        }
        return survey;
    }
}
