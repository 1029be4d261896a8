package whowins.engine.method;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;

/** Chooses moves as a perfect player of a turn-based game does. */
public record BestPlay(Referee referee, Valuation valuation, boolean scored) {
    /** The mover's winning moves, or in a scored game the optimal ones, in written order. */
    public List<Move> best(Position position) {
        long value = valuation.value(position);
        List<Move> best = new ArrayList<>();
        if (scored || value > 0) {
            referee.moves(position, move -> valuation.valueOf(position, move) == value && !best.add(move));
        }
        return best;
    }

    /** A move that keeps the position's value; where that can be afforded, one that wins fast or loses slowly. */
    public @Nullable Move choose(Position position) {
        return choose(position, valuation::movesLeft);
    }

    /** The same for a move that is only shown, where less is spent on its pace. */
    public @Nullable
    Move illustrate(Position position) {
        return choose(position, valuation::movesLeftIfCheap);
    }

    private @Nullable Move choose(Position position, Function<Position, OptionalLong> movesLeft) {
        Move byTheory = valuation.winningHeapMove(position);
        if (byTheory != null) {
            return byTheory;
        }
        long value = valuation.value(position);
        OptionalLong left = value == 0 ? OptionalLong.empty() : movesLeft.apply(position);
        List<Move> chosen = new ArrayList<>();
        referee.moves(position, move -> {
            // In a lost position every move keeps the value, and need not be solved.
            if ((scored || value >= 0) && valuation.valueOf(position, move) != value) {
                return false;
            }
            boolean keepsPace = left.isEmpty()
                    || left.getAsLong() < 0
                    || movesLeft.apply(position.after(move)).equals(OptionalLong.of(left.getAsLong() - 1));
            if (keepsPace || chosen.isEmpty()) {
                chosen.add(0, move);
            }
            return keepsPace;
        });
        return chosen.isEmpty() ? null : chosen.get(0);
    }
}
