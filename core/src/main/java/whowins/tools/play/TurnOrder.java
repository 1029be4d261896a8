package whowins.tools.play;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.method.GameValue;
import whowins.tools.diagram.SceneBuilder;

/** The part of a {@link Match} that depends on the game's dynamics: sequential turns or simultaneous rounds. */
interface TurnOrder {
    /** A move with its text; in a round, the player's choice and the opponent's {@code answer} to it. */
    record Made(Move move, String text, @Nullable String answer) {}

    /** The player's first {@link Match#MOST_MOVES} choices. */
    List<String> moves(Position position);

    /** A stretch of all the choices. With {@code forFirst}, which converts the mover's values, each has its value. */
    MovePage list(Position position, MovePage.Range range, @Nullable UnaryOperator<GameValue> forFirst);

    /** The first choices, for a drawing. */
    List<SceneBuilder.Candidate> candidates(Position position, int most);

    /** Makes the player's move, by its index among all the choices. */
    Made make(Position position, long index);

    /** What the player's choice was worth to the position's mover, before chance fell or the opponent's choice was seen. */
    GameValue valueOf(Position position, Made made);

    /** The player's move that this text names, or null. */
    @Nullable
    Made make(Position position, String typed);

    /** Best play for the player, in a position where play is not over. */
    List<Match.Advice> advice(Position position);
}
