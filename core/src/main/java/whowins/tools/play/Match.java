package whowins.tools.play;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.engine.CaseAnalysis;
import whowins.engine.explain.MoveValues;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.GameValue;
import whowins.engine.method.MethodChain;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;
import whowins.tools.play.TurnOrder.Made;

/**
 * One game between a player and a perfect opponent, on one thread. Sides are 0 for first and 1 for second, and a winner
 * may be 2 for nobody. The same side, seed and calls give the same game. A call that runs out of budget changes nothing.
 */
public final class Match {
    /** No more moves than this are listed. The others can be made by their text. */
    public static final int MOST_MOVES = 10_000;

    /**
     * A move that was made. A round of a {@code both} game counts as the player's move.
     *
     * @param number from 1
     * @param answer in a {@code both} game, what the opponent chose
     * @param drawn what chance drew in it
     * @param position the position after it
     */
    public record Turn(
            int number, int mover, String move, @Nullable String answer, List<String> drawn, String position) {}

    /** A move to make with this probability, which is 1 unless the game has chance or is a {@code both} game. */
    public record Advice(String move, BigFraction probability) {}

    /**
     * What best play gives from here.
     *
     * @param value for the player, with the points so far; see {@link MoveValues#withLead}
     */
    public record Hint(List<Advice> moves, GameValue value) {}

    /**
     * A turn that hurt the player, and the hint just before it.
     *
     * @param left the player's value after it; in a game of turns, before chance fell
     */
    public record Slip(Turn turn, Hint missed, GameValue left) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record State(Position position, long[] points) {}

    private final Referee referee;
    private final MethodChain valuation;
    private final TurnOrder order;
    private final Lottery lottery;
    private final int player;
    private final List<State> states = new ArrayList<>();
    private final List<Turn> turns = new ArrayList<>();

    /** The move of each turn as it was chosen, with all its outcomes. */
    private final List<Move> chosen = new ArrayList<>();

    private @Nullable Mistake mistake;

    /** Starts after the moves that the case has already made. Nothing is solved until it is needed. */
    public Match(CaseAnalysis analysis, int player, long seed) {
        this.player = Objects.checkIndex(player, 2);
        referee = analysis.referee();
        valuation = analysis.valuation();
        lottery = new Lottery(seed);
        order = kind().isSequential()
                ? new AlternatingTurns(analysis, lottery, this::note)
                : new SimultaneousRounds(analysis, player, lottery);
        states.add(new State(analysis.position(), analysis.points()));
    }

    public Rules rules() {
        return referee.game().rules();
    }

    public GameKind kind() {
        return referee.game().kind();
    }

    public int player() {
        return player;
    }

    public String position() {
        return referee.notation().position(state().position);
    }

    /** The lines of the position's picture, if it has one. */
    public List<String> board() {
        return referee.drawing(state().position);
    }

    /** In a {@code both} game, always the player. */
    public int mover() {
        return kind().isSequential() ? state().position.mover() : player;
    }

    public boolean isOver() {
        return referee.result(state().position).isPresent();
    }

    /** Whether {@link #reply} is due. With {@code again}, it can be due several times running. */
    public boolean isOpponentsTurn() {
        return mover() != player && !isOver();
    }

    /** The mover's legal moves in written order, up to {@link #MOST_MOVES}. */
    public List<String> moves() {
        return order.moves(state().position);
    }

    /** Makes the player's move, by its index in {@link #moves}. */
    public Turn move(int index) {
        requirePlayersTurn();
        return add(order.make(state().position, Objects.checkIndex(index, moves().size())));
    }

    /** Makes the player's move, by its text. Null when no legal move has that text. */
    public @Nullable Turn move(String text) {
        requirePlayersTurn();
        Made made = order.make(state().position, text);
        return made == null ? null : add(made);
    }

    /** Makes one move of the opponent, who wins fast and loses slowly. */
    public Turn reply() {
        if (!isOpponentsTurn()) {
            throw new IllegalStateException("it is not the opponent's turn");
        }
        return add(((AlternatingTurns) order).reply(state().position));
    }

    public Hint hint() {
        requirePlayersTurn();
        return hint(state());
    }

    /** Takes back the player's last move and all after it. False when there is none. */
    public boolean undo() {
        for (int last = turns.size() - 1; last >= 0; last--) {
            if (turns.get(last).mover == player) {
                turns.subList(last, turns.size()).clear();
                chosen.subList(last, chosen.size()).clear();
                states.subList(last + 1, states.size()).clear();
                return true;
            }
        }
        return false;
    }

    public List<Turn> turns() {
        return List.copyOf(turns);
    }

    /** First's and second's gains so far. */
    public long[] points() {
        return state().points.clone();
    }

    /** What best play from here gives the player, as in a {@link Hint}; once play is over, the result. */
    public GameValue value() {
        return value(state());
    }

    /** The same before the first turn. */
    public GameValue valueAtStart() {
        return value(states.get(0));
    }

    /** Who has won, once play is over. */
    public int winner() {
        if (!isOver()) {
            throw new IllegalStateException("play is not over");
        }
        return GameValue.winner(value().sign(), player);
    }

    /**
     * Once play is over, the move at which the game was lost, or at which a win became a draw. Null when the player never
     * stood better than in the end. In a {@code both} game it is the last round that began with better odds, and where
     * scores are words or lists the last move that changed the score. In a game of turns with chance it is the move that
     * gave up the most expected value, however the game ended.
     */
    public @Nullable Slip slip() {
        int winner = winner();
        if (kind().isSequential() && kind().chance()) {
            return costliest();
        }
        int result = winner == Values.NOBODY ? 0 : winner == player ? 1 : -1;
        for (int i = turns.size() - 1; i >= 0 && result < 1; i--) {
            if (turns.get(i).mover == player && wasBetter(value(states.get(i)), result)) {
                return new Slip(turns.get(i), hint(states.get(i)), value(states.get(i + 1)));
            }
        }
        return null;
    }

    /** The opponent is perfect, so a word or list can change only for the worse. */
    private boolean wasBetter(GameValue earlier, int result) {
        return kind().hasOrdinalScores()
                ? !earlier.equals(value())
                : earlier.signIsCertain() && earlier.sign() > result;
    }

    private @Nullable Slip costliest() {
        Slip worst = null;
        double most = -1;
        for (int i = 0; i < turns.size(); i++) {
            if (turns.get(i).mover != player) {
                continue;
            }
            State state = states.get(i);
            GameValue before = value(state);
            GameValue left = forPlayer(valuation.valueOf(state.position, chosen.get(i)), state);
            if (!MoveValues.keeps(left, before) && cost(before, left) > most) {
                most = cost(before, left);
                worst = new Slip(turns.get(i), hint(state), left);
            }
        }
        return worst;
    }

    private static double cost(GameValue before, GameValue left) {
        return before instanceof GameValue.Infinite || left instanceof GameValue.Infinite
                ? Double.POSITIVE_INFINITY
                : before.asFraction()
                        .value()
                        .subtract(left.asFraction().value())
                        .doubleValue();
    }

    /** The first mistake of the rules that was met in looking ahead, where the outcome did not depend on it; or null. */
    public @Nullable Mistake mistake() {
        return mistake;
    }

    private void note(Mistake met) {
        mistake = mistake == null ? met : mistake;
    }

    private State state() {
        return states.get(states.size() - 1);
    }

    private void requirePlayersTurn() {
        if (mover() != player || isOver()) {
            throw new IllegalStateException("it is not the player's turn");
        }
    }

    private Hint hint(State state) {
        return new Hint(order.advice(state.position), value(state));
    }

    private GameValue value(State state) {
        return forPlayer(valuation.value(state.position), state);
    }

    private GameValue forPlayer(GameValue forMover, State state) {
        BigInteger lead =
                BigInteger.valueOf(state.points[player]).subtract(BigInteger.valueOf(state.points[1 - player]));
        return MoveValues.withLead(forMover, state.position.mover() == player, lead);
    }

    private Turn add(Made made) {
        Move.Outcome outcome = lottery.outcome(made.move());
        long[] points = points();
        referee.addPoints(points, state().position, outcome.result());
        int mover = mover();
        states.add(new State(state().position.after(outcome.result()), points));
        Turn turn = new Turn(turns.size() + 1, mover, made.text(), made.answer(), outcome.drawn(), position());
        turns.add(turn);
        chosen.add(made.move());
        return turn;
    }
}
