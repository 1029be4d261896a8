package whowins.tools.play;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.engine.explain.MoveValues;
import whowins.engine.method.GameValue;
import whowins.passes.analysis.GameKind;

/** Picks the one move of a finished game that the player should learn from. */
final class SlipFinder {
    /** One of the player's turns. Its values are the player's, and each is solved only when it is asked for. */
    record Decision(Match.Turn turn, Supplier<GameValue> before, Supplier<GameValue> left, Supplier<Match.Hint> hint) {
        Match.Slip asSlip() {
            return new Match.Slip(turn, hint.get(), left.get());
        }
    }

    private SlipFinder() {}

    /**
     * Without luck, the move at which the game was lost or a win became a draw; where scores are words or lists, the last that
     * changed the score. With luck, the move that gave up the most expected value, however the game ended. Null if there is none.
     */
    static Match.@Nullable Slip find(GameKind kind, List<Decision> decisions, GameValue result) {
        if (!kind.isDeterministic()) {
            return costliest(decisions);
        }
        for (int i = decisions.size() - 1; i >= 0 && result.sign() < 1; i--) {
            GameValue earlier = decisions.get(i).before.get();
            // The opponent is perfect, so a word or list can change only for the worse.
            if (kind.hasOrdinalScores() ? !earlier.equals(result) : earlier.sign() > result.sign()) {
                return decisions.get(i).asSlip();
            }
        }
        return null;
    }

    private static Match.@Nullable Slip costliest(List<Decision> decisions) {
        Decision worst = null;
        double most = -1;
        for (Decision decision : decisions) {
            GameValue before = decision.before.get();
            GameValue left = decision.left.get();
            if (!MoveValues.keeps(left, before) && cost(before, left) > most) {
                most = cost(before, left);
                worst = decision;
            }
        }
        return worst == null ? null : worst.asSlip();
    }

    private static double cost(GameValue before, GameValue left) {
        return before instanceof GameValue.Infinite || left instanceof GameValue.Infinite
                ? Double.POSITIVE_INFINITY
                : before.asFraction()
                        .value()
                        .subtract(left.asFraction().value())
                        .doubleValue();
    }
}
