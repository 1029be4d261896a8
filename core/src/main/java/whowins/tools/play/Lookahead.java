package whowins.tools.play;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;

/**
 * Sets the pace where the exact length of play costs too much: it looks a few moves ahead, so that a short win is taken
 * and a short loss put off. A move that it picks for the winner forces the end, so the outcome is never at risk.
 */
final class Lookahead {
    private static final int MOST_MOVES = 200_000;
    private static final int DEEPEST = 40;

    private final Referee referee;
    private final Consumer<Mistake> mistakes;
    private int movesLeft = MOST_MOVES;

    /** @param mistakes hears of a position ahead in which the rules fail */
    Lookahead(Referee referee, Consumer<Mistake> mistakes) {
        this.mistakes = mistakes;
        this.referee = referee;
    }

    /** For a mover who wins, or else loses, a game without points. Null when it sees nothing to choose by. */
    @Nullable
    Move choose(Position position, boolean wins) {
        int winner = wins ? position.mover() : 1 - position.mover();
        List<Move> open = referee.moves(position, Match.MOST_MOVES);
        try {
            for (int depth = 0; depth < DEEPEST && movesLeft > 0; depth++) {
                int within = depth;
                List<Move> wanted = open.stream()
                        .filter(move -> forces(position.after(move), winner, within) == wins)
                        .toList();
                if (wins && !wanted.isEmpty()) {
                    return wanted.get(0);
                } else if (!wins && wanted.isEmpty()) {
                    break;
                }
                open = wins ? open : wanted;
            }
        } catch (Mistake elsewhere) {
            // The outcome does not depend on the position in which the rules failed.
            mistakes.accept(elsewhere);
        }
        return wins ? null : open.get(0);
    }

    /** Whether the winner is shown to end the game within so many moves. False once the moves to look at are spent. */
    private boolean forces(Position position, int winner, int depth) {
        if (--movesLeft < 0) {
            return false;
        }
        OptionalLong result = referee.result(position);
        if (result.isPresent() || depth == 0) {
            return result.equals(OptionalLong.of(winner));
        }
        boolean winnerMoves = position.mover() == winner;
        boolean[] forced = {!winnerMoves};
        referee.moves(position, move -> {
            forced[0] = forces(position.after(move), winner, depth - 1);
            return forced[0] == winnerMoves || movesLeft < 0;
        });
        return forced[0];
    }
}
