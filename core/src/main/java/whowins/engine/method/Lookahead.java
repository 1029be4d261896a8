package whowins.engine.method;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;

/**
 * Iterative deepening without a table, for when the exact length of play costs too much: it takes a short win, and puts off a
 * short loss. A move that it picks for the winner forces a win, so the outcome is never at risk.
 */
public final class Lookahead {
    private static final int MOST_CANDIDATES = 10_000;
    private static final int DEEPEST = 40;

    private final Referee referee;
    private final Consumer<Mistake> mistakes;
    private int movesLeft;

    /** Visits at most {@code mostMoves} positions, and tells {@code mistakes} if the rules fail in one. */
    public Lookahead(Referee referee, int mostMoves, Consumer<Mistake> mistakes) {
        movesLeft = mostMoves;
        this.mistakes = mistakes;
        this.referee = referee;
    }

    /** For a game without points that the mover wins or else loses. Null if it finds no forced win for a winner. */
    public @Nullable Move choose(Position position, boolean wins) {
        int winner = wins ? position.mover() : 1 - position.mover();
        List<Move> open = referee.moves(position, MOST_CANDIDATES);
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

    /** Whether the winner can force a win within {@code depth} moves. False once the budget of moves is spent. */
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
