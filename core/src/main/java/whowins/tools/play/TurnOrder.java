package whowins.tools.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.Move;
import whowins.engine.game.Position;

/** What differs between games of turns and games of simultaneous rounds. */
interface TurnOrder {
    /** A move with its text; in a round, the player's choice and the opponent's {@code answer} to it. */
    record Made(Move move, String text, @Nullable String answer) {}

    /** What the player may choose, at most so many. */
    List<String> moves(Position position, int most);

    /** Makes the player's move, by its index in {@link #moves}. */
    Made make(Position position, int index);

    /** The player's move that this text names, or null. */
    @Nullable
    Made make(Position position, String typed);

    /** Best play for the player, in a position where play is not over. */
    List<Match.Advice> advice(Position position);
}
