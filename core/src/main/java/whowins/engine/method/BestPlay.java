package whowins.engine.method;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.BoundsTooWide;
import whowins.base.FractionBounds;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;

/** Chooses moves as a perfect player of a sequential game does. Each call may value every move of the position. */
public record BestPlay(Referee referee, MethodChain valuation) {
    private static final int MOVES_AHEAD = 200_000;
    private static final int MOVES_AHEAD_IF_PROMPT = 10_000;
    private static final Allowance FOR_LENGTH_IF_PROMPT = Allowance.ofWork(20 * Ticks.MILLION);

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
     * slowest. A winner who keeps to these moves does not circle.
     */
    public @Nullable Move choose(Position position) {
        return advance(position, valuation::movesLeft, null);
    }

    /**
     * As {@link #choose}, for an opponent: without the length of play, it still takes a short win and puts off a short loss.
     *
     * @param mistakes is told if the rules fail in a position ahead, on which the outcome does not depend
     */
    public @Nullable Move play(Position position, Consumer<Mistake> mistakes) {
        return advance(position, valuation::movesLeft, new Lookahead(referee, MOVES_AHEAD, mistakes));
    }

    /** As {@link #play}, with only some milliseconds for the length of play wherever the result does not depend on it. */
    public @Nullable Move playPromptly(Position position) {
        return advance(position, this::movesLeftIfPrompt, new Lookahead(referee, MOVES_AHEAD_IF_PROMPT, ahead -> {}));
    }

    private OptionalLong movesLeftIfPrompt(Position position) {
        return referee.game().kind().isScored() || valuation.mayRepeat() || valuation.mustHurry()
                ? valuation.movesLeft(position)
                : Objects.requireNonNullElse(
                        valuation.context.cache.attempt(
                                FOR_LENGTH_IF_PROMPT, () -> valuation.movesLeft(position), OutOfBudget.Limit.TIME),
                        OptionalLong.empty());
    }

    private @Nullable Move advance(
            Position position, Function<Position, OptionalLong> movesLeft, @Nullable Lookahead lookahead) {
        GameValue value = valuation.value(position);
        if (referee.game().kind().isScored() || value == GameValue.Outcome.DRAW) {
            return choose(position, movesLeft);
        } else if (chosenMoves().isStuck) {
            return choose(position, this::movesLeftAtAnyCost);
        } else if (movesLeft.apply(position).isPresent()) {
            return choose(position, movesLeft);
        }
        boolean wins = value == GameValue.Outcome.WIN;
        // Grundy values and canonical forms exist only where play is finite.
        boolean mustNotCircle = wins
                && !valuation.isByXor()
                && !valuation.isByParts()
                && referee.game().rules().forever() != position.mover();
        Move earlier = mustNotCircle ? chosenMoves().in(position) : null;
        Move first = earlier != null ? earlier : firstOptimal(position);
        if (earlier != null || first == null) {
            return first;
        }
        Move wanted = lookahead == null ? first : Objects.requireNonNullElse(lookahead.choose(position, wins), first);
        return !mustNotCircle || chosenMoves().add(valuation.context, position, wanted)
                ? wanted
                : withoutCircling(position);
    }

    /** Another winning move, where the one that came first has closed a cycle. */
    private @Nullable Move withoutCircling(Position position) {
        referee.moves(
                position,
                move -> valuation.valueOf(position, move) == GameValue.Outcome.WIN
                        && chosenMoves().add(valuation.context, position, move));
        Move found = chosenMoves().in(position);
        chosenMoves().isStuck = found == null;
        return found != null ? found : choose(position, this::movesLeftAtAnyCost);
    }

    private OptionalLong movesLeftAtAnyCost(Position position) {
        return OptionalLong.of(new GameLength(valuation.context).of(position));
    }

    private ChosenMoves chosenMoves() {
        return valuation.context.tables().memo(ChosenMoves.class, (cache, theCase) -> new ChosenMoves());
    }

    /** The first optimal move in written order. */
    @Nullable
    Move firstOptimal(Position position) {
        return choose(position, each -> OptionalLong.empty());
    }

    /** As {@link #choose}, for a move that is only shown: less is spent on the length of play, and without that it may circle. */
    public @Nullable Move illustrate(Position position) {
        return valuation.shownMove(position, () -> choose(position, valuation::movesLeftIfCheap));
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
