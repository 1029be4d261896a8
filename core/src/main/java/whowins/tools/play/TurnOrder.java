package whowins.tools.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.Move;
import whowins.engine.game.Position;

/** The part of a {@link Match} that depends on the game's dynamics: sequential turns or simultaneous rounds. */
interface TurnOrder {
    /** A move with its text; in a round, the player's choice and the opponent's {@code answer} to it. */
    record Made(Move move, String text, @Nullable String answer) {}

    /** Normalises a move's text for comparison: a run of whitespace, with a colon or comma before it, becomes one space. */
    static String plain(String text) {
        return text.replaceAll("[:,]?\\s+", " ").strip();
    }

    /** The player's first {@link Match#MOST_MOVES} choices. */
    List<String> moves(Position position);

    /** Makes the player's move, by its index in {@link #moves}. */
    Made make(Position position, int index);

    /** The player's move that this text names, or null. */
    @Nullable
    Made make(Position position, String typed);

    /** Best play for the player, in a position where play is not over. */
    List<Match.Advice> advice(Position position);
}
