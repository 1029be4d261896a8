package whowins.engine.explain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.PlayState;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.GameValue;
import whowins.engine.tables.SolverStats;
import whowins.lang.ir.Rules;

/**
 * A solved case, in words. Players are numbered as in the language, and every value is first's at the end of the game.
 *
 * @param nanos how long the value and the choices took
 */
public record Explanation(
        Subject subject, GameValue value, Choices choices, Reasons reasons, SolverStats stats, long nanos) {
    /** The position that was solved, in words and as the lines of a picture. */
    public record Subject(Rules rules, boolean chance, PlayState state, List<String> board, int mover) {
        public Subject(Referee referee, Position position, long[] points) {
            this(
                    referee.game().rules(),
                    referee.game().kind().chance(),
                    new PlayState(referee, position, points),
                    List.copyOf(referee.drawing(position)),
                    position.mover());
        }
    }

    /** What can be played in the position. */
    public sealed interface Choices permits Moves, MixedPlay {
        /** Whether play is over. */
        boolean isEmpty();
    }

    /** The first moves of a position in a sequential game, and whether there are others. */
    public record Moves(List<Option> listed, boolean hasMore) implements Choices {
        @Override
        public boolean isEmpty() {
            return listed.isEmpty() && !hasMore;
        }
    }

    /** A move and the value after it; it is {@code best} when that cannot be told from the position's value. */
    public record Option(String move, GameValue value, boolean best) {}

    /** An answer that comes from a formula, with neither moves nor play. */
    public static Explanation ofFormula(Subject subject, long value, @Nullable Long grundy, long nanos) {
        return new Explanation(
                subject,
                subject.rules().scored() ? new GameValue.Score(value) : GameValue.Outcome.ofSign(value),
                new Moves(List.of(), true),
                Reasons.withoutPlay(grundy, false),
                new SolverStats("a formula", 0, 0, "none", "none"),
                nanos);
    }
}
