package whowins.spark;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.Budget;
import whowins.Game;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.compile.board.CompiledBoard;
import whowins.engine.ApiAccess;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.Session;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.PlayState;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.GameValue;
import whowins.engine.saved.PositionFormat;
import whowins.engine.tables.CaseBoard;
import whowins.engine.tables.TableCache;
import whowins.lang.ir.Case;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;

/** One case of a game, compiled, with a key for each position. Compiling is deterministic, so all JVMs agree. Safe between threads. */
final class LayeredGame {
    static final ApiAccess<Game, Budget> API = ApiAccess.of(Game.class);

    /** The last one that this JVM compiled. */
    private static @Nullable LayeredGame last;

    final GameSpec spec;
    final CompiledGame compiled;
    final Case theCase;
    final Position start;
    final PositionFormat format;
    final long[] root;

    /** Each player's points from the moves that led to the start. */
    private final long[] points;

    private final @Nullable CompiledBoard board;

    private LayeredGame(GameSpec spec, Meter meter) {
        this.spec = spec;
        compiled = CompiledGame.load(new Source(spec.name(), spec.rules()), spec.settings(), meter);
        requireSupported(compiled.kind());
        try (Session session = new Session(compiled, meter);
                TableCache tables = new TableCache(compiled, meter, Set.of(), null)) {
            CaseAnalysis analysis = CaseArguments.analyse(session, spec.position());
            theCase = analysis.theCase();
            start = analysis.position();
            points = analysis.points();
            CompiledBoard found =
                    CaseBoard.isPossible(tables) ? tables.of(theCase).board().compile(start, layout -> true) : null;
            board = found != null && found.neverFails ? found : null;
        }
        format = board == null ? PositionFormat.rows(compiled) : PositionFormat.of(board.layout);
        root = Objects.requireNonNull(format.key(start, meter));
    }

    /** Compiles once for each JVM, on a deep stack, since a task's own might not suffice. */
    static synchronized LayeredGame of(GameSpec spec) {
        if (last == null || !last.spec.equals(spec)) {
            last = API.call(Budget.unlimited(), meter -> new LayeredGame(spec, meter));
        }
        return last;
    }

    /** The mistake for a game that layers cannot solve. */
    static Mistake refusal(String reason) {
        return Mistake.inInput("cannot solve this game in layers: " + reason);
    }

    KeyRules newRules() {
        return board == null
                ? new PlainKeyRules(newReferee(), format, Meter.unlimited(1))
                : new BoardKeyRules(board, compiled.kind().isScored());
    }

    Referee newReferee() {
        return new Referee(compiled, theCase, Meter.unlimited(1));
    }

    PlayState state() {
        return new PlayState(newReferee(), start, points);
    }

    Position position(long[] key) {
        return format.position(key, Meter.unlimited(1));
    }

    boolean hasOneWordKeys() {
        return board != null && board.words() == 1;
    }

    /** In a few words for the user. */
    String describeKeys() {
        return board == null ? "plain values" : board.layout.describe();
    }

    /** First's value at the end of the game, from the mover's value of the start. */
    long forFirst(long value) {
        try {
            return new GameValue.Score(value)
                    .backedUp(points[0], points[1], start.mover() == Values.FIRST)
                    .asLong();
        } catch (ArithmeticException overflow) {
            throw Referee.pointsOverflow(compiled.rules());
        }
    }

    private static void requireSupported(GameKind kind) {
        String reason = !kind.isSequential()
                ? "both players move at once, so a position needs a matrix game"
                : kind.chance()
                        ? "it has chance, so its values are fractions"
                        : kind.hasOrdinalScores() ? "its scores are words or lists, not integers" : null;
        if (reason != null) {
            throw refusal(reason).withNote("`whowins solve` takes such games.");
        }
    }
}
