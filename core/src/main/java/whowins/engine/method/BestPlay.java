package whowins.engine.method;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;

/** Chooses moves as a perfect player of a sequential game does. Each call may value every move of the position. */
public record BestPlay(Referee referee, MethodChain valuation) {
    /** The mover's winning moves, or in a scored game the optimal ones, in written order. */
    public List<Move> best(Position position) {
        GameValue value = valuation.value(position);
        List<Move> best = new ArrayList<>();
        if (value instanceof GameValue.Score || value == GameValue.Outcome.WIN) {
            referee.moves(position, move -> valuation.valueOf(position, move).equals(value) && !best.add(move));
        }
        return best;
    }

    /** An optimal move; where the length of play is affordable, one that wins fastest or loses slowest. */
    public @Nullable Move choose(Position position) {
        return choose(position, valuation::movesLeft);
    }

    /** The same for a move that is only shown, where less is spent on the length of play. */
    public @Nullable Move illustrate(Position position) {
        return choose(position, valuation::movesLeftIfCheap);
    }

    private @Nullable Move choose(Position position, Function<Position, OptionalLong> movesLeft) {
        Move byTheory = valuation.winningMove(position);
        if (byTheory != null) {
            return byTheory;
        }
        GameValue value = valuation.value(position);
        OptionalLong left = value.sign() == 0 ? OptionalLong.empty() : movesLeft.apply(position);
        List<Move> chosen = new ArrayList<>();
        referee.moves(position, move -> {
            // In a lost position every move is optimal, and need not be solved.
            if (value != GameValue.Outcome.LOSS
                    && !valuation.valueOf(position, move).equals(value)) {
                return false;
            }
            boolean keepsLength = left.isEmpty()
                    || left.getAsLong() < 0
                    || movesLeft.apply(position.after(move)).equals(OptionalLong.of(left.getAsLong() - 1));
            if (keepsLength || chosen.isEmpty()) {
                chosen.add(0, move);
            }
            return keepsLength;
        });
        return chosen.isEmpty() ? null : chosen.get(0);
    }
}
