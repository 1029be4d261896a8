package whowins.engine.tables;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.compile.board.BoardLayout;
import whowins.compile.board.BoardSurvey;
import whowins.compile.board.CompiledBoard;
import whowins.compile.board.GroundGame;
import whowins.compile.circuit.NoCircuit;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.saved.PositionFormat;
import whowins.engine.saved.SavedScope;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.GameKind;

/**
 * Compiles the board of one class of cases, once a search has proved long. A board is a position of many cells with few
 * values each. Its layout is guessed from seeded random playouts.
 */
public final class CaseBoard {
    private static final int SAMPLED_MOVES = 1500;
    private static final int LEAST_CELLS = 12;
    private static final int MOST_VALUES = 5;

    private final TableCache cache;
    private final Case theCase;
    private final @Nullable SavedScope saved;
    private @Nullable CompiledBoard board;

    /** The layout of the last position that was found to be a board. */
    private @Nullable BoardLayout layout;

    private boolean hasFailed;

    CaseBoard(TableCache cache, Case theCase, @Nullable SavedScope saved) {
        this.saved = saved;
        this.cache = cache;
        this.theCase = theCase;
    }

    /** Whether the kind of game allows a board. O(variables). */
    public static boolean isPossible(TableCache cache) {
        GameKind kind = cache.game().kind();
        boolean hasList = false;
        for (Variable variable : cache.game().traits().state()) {
            hasList |= variable.type() instanceof Type.Sequence;
        }
        return hasList
                && kind.isDeterministic()
                && !kind.sum()
                && !kind.hasOrdinalScores()
                && !cache.has(SolverOption.NO_BOARDS);
    }

    /** The layout of the last call of {@link #compile}, even if the rules have no circuit; null if that found no board. */
    public @Nullable BoardLayout layout() {
        return layout;
    }

    /**
     * A board that holds the position; null if there is none, and from then on.
     *
     * @param isWanted whether a layout is worth compiling; to refuse one is no failure
     */
    public @Nullable CompiledBoard compile(Position position, Predicate<BoardLayout> isWanted) {
        Piece piece = position.pieces().get(0);
        if (board != null && board.layout.encode(piece, position.mover(), cache.meter()) != null) {
            return board;
        } else if (hasFailed) {
            return null;
        }
        layout = null;
        try {
            BoardSurvey survey = survey(position);
            BoardLayout guess = survey.layout();
            if (!cache.has(SolverOption.BOARDS_AT_ONCE) && guess.cellsWithAtMost(MOST_VALUES) < LEAST_CELLS) {
                throw new NoCircuit("no board");
            }
            layout = guess;
            if (!isWanted.test(guess)) {
                return null;
            }
            GroundGame ground =
                    GroundGame.of(cache.game().rules(), cache.game().traits(), theCase, survey, cache.meter());
            board = new CompiledBoard(ground, cache.meter());
            return board;
        } catch (NoCircuit | Mistake | StackOverflowError | OutOfMemoryError unfit) {
            hasFailed = true;
            return null;
        }
    }

    /** That of a saved table if there is one to resume, so that the keys are the same. */
    private BoardSurvey survey(Position position) {

        if (saved != null
                && saved.formatToResume((content, format) -> format instanceof PositionFormat.Board, position)
                        instanceof PositionFormat.Board earlier) {
            return earlier.survey(cache.game().traits());
        }
        BoardSurvey survey =
                new BoardSurvey(cache.game().traits(), position.pieces().get(0), CompiledBoard.MOST_BITS);
        playOut(new Referee(cache.game(), theCase, cache.meter()), position, survey);
        return survey;
    }

    /** Adds the positions of seeded random play to a survey. */
    static void playOut(Referee referee, Position start, BoardSurvey survey) {
        SplittableRandom random = new SplittableRandom(1);
        Position now = start;
        for (int left = SAMPLED_MOVES; left > 0; left--) {
            List<Move> moves = referee.moves(now, SAMPLED_MOVES);
            left -= moves.size();
            now = moves.isEmpty() ? start : now.after(moves.get(random.nextInt(moves.size())));
            survey.add(now.pieces().get(0));
        }
    }
}
