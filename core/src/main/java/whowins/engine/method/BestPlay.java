package whowins.engine.method;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.base.BoundsTooWide;
import whowins.base.FractionBounds;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;

/** Chooses moves as a perfect player of a sequential game does. Each call may value every move of the position. */
public record BestPlay(Referee referee, MethodChain valuation) {
    /** The mover's winning moves, or in a game with scores or chance the optimal ones, in written order. */
    public List<Move> best(Position position) {
        if (referee.game().kind().chance()) {
            return FractionBounds.refining(bits -> candidates(position, bits, true));
        }
        GameValue value = valuation.value(position);
        List<Move> best = new ArrayList<>();
        if (value != GameValue.Outcome.LOSS && value != GameValue.Outcome.DRAW) {
            referee.moves(position, move -> valuation.valueOf(position, move).equals(value) && !best.add(move));
        }
        return best;
    }

    /**
     * In a game with chance, the optimal moves and any that are too close to tell from them cheaply. A player who picks
     * among them at random plays optimally; one who always picks the same may circle for ever.
     */
    public List<Move> nearlyBest(Position position) {
        return candidates(position, FractionBounds.BRIEF_BITS, false);
    }

    /** The moves that the bounds do not show to be worse than another. */
    private List<Move> candidates(Position position, int bits, boolean mustBeSure) {
        valuation.bounds(position, bits);
        List<Move> moves = referee.moves(position, Integer.MAX_VALUE);
        List<FractionBounds> worths = moves.stream()
                .map(move -> valuation.boundsOf(position, move, bits))
                .toList();
        FractionBounds surest = null;
        for (FractionBounds worth : worths) {
            FractionBounds floor = new FractionBounds(worth.low(), worth.low(), worth.infinite());
            surest = surest == null || surest.isBelow(floor) ? floor : surest;
        }
        List<Move> kept = new ArrayList<>();
        boolean areExact = true;
        for (int i = 0; surest != null && i < moves.size(); i++) {
            if (!worths.get(i).isBelow(surest)) {
                kept.add(moves.get(i));
                areExact &= worths.get(i).isExact();
            }
        }
        if (mustBeSure
                && !areExact
                && kept.stream()
                                .map(move -> move.effects(position, Position::sorted))
                                .distinct()
                                .count()
                        > 1) {
            throw new BoundsTooWide(false);
        }
        return kept;
    }

    /**
     * An optimal move in a game without chance; where the length of play is affordable, one that wins fastest or loses
     * slowest.
     */
    public @Nullable Move choose(Position position) {
        return choose(position, valuation::movesLeft);
    }

    /** The first optimal move in written order. */
    @Nullable
    Move firstOptimal(Position position) {
        return choose(position, each -> OptionalLong.empty());
    }

    /** As {@link #choose}, for a move that is only shown, where less is spent on the length of play. */
    public @Nullable Move illustrate(Position position) {
        return choose(position, valuation::movesLeftIfCheap);
    }

    private @Nullable Move choose(Position position, Function<Position, OptionalLong> movesLeft) {
        Move byTheory = valuation.winningMove(position);
        if (byTheory != null) {
            return byTheory;
        }
        GameValue value = valuation.value(position);
        OptionalLong left = value == GameValue.Outcome.DRAW ? OptionalLong.empty() : movesLeft.apply(position);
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
