package whowins.tools.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.engine.CaseAnalysis;
import whowins.engine.explain.MoveValues;
import whowins.engine.game.Move;
import whowins.engine.game.PlayState;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.GameValue;
import whowins.engine.method.MethodChain;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;
import whowins.tools.diagram.Ply;
import whowins.tools.diagram.Scene;
import whowins.tools.diagram.SceneBuilder;
import whowins.tools.play.TurnOrder.Made;

/**
 * One game between a player and a perfect opponent, or between two people, on one thread. Sides are 0 for first and
 * 1 for second, and a winner may be 2 for nobody. The same side, seed and calls give the same game. A call that runs out of
 * budget changes nothing.
 */
public final class Match {
    /** No more moves than this are listed. The others can be made by their text. */
    public static final int MOST_MOVES = 10_000;

    /** In place of a side: people play both, and the player is whoever is to move. Once play is over, that is first. */
    public static final int BOTH = 2;

    /**
     * A move that was made. A round of a {@code both} game counts as the player's move.
     *
     * @param number from 1
     * @param answer in a {@code both} game, what the opponent chose
     * @param drawn what chance drew in it
     * @param after the position after it
     */
    public record Turn(
            int number, int mover, String move, @Nullable String answer, List<String> drawn, PlayState after) {
        /** Only what moves change. */
        public String position() {
            return after.changing();
        }
    }

    /** A move to make with this probability, which is 1 unless the game has chance or is a {@code both} game. */
    public record Advice(String move, BigFraction probability) {}

    /**
     * What best play gives from here.
     *
     * @param value for the player, with the points so far; see {@link MoveValues#forSide}
     */
    public record Hint(List<Advice> moves, GameValue value) {}

    /**
     * A turn that hurt the player, and the hint just before it.
     *
     * @param left the player's value after it, before chance fell or the opponent's choice was seen
     */
    public record Slip(Turn turn, Hint missed, GameValue left) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record State(Position position, long[] points) {}

    private final Referee referee;
    private final MethodChain valuation;
    private final CaseAnalysis analysis;

    /** By side. */
    private final List<TurnOrder> orders;

    private final Lottery lottery;
    private final int side;
    private final List<State> states = new ArrayList<>();
    private final List<Turn> turns = new ArrayList<>();

    /** The move of each turn as it was chosen, with all its outcomes. */
    private final List<Made> chosen = new ArrayList<>();

    private final List<Ply> path = new ArrayList<>();

    /** In a round between two people, first's choice while second has yet to choose. */
    private @Nullable Integer sealed;

    private @Nullable Mistake mistake;

    /** Starts after the moves that the case has already made. Nothing is solved until it is needed. */
    public Match(CaseAnalysis analysis, int side, long seed) {
        this.side = Objects.checkIndex(side, BOTH + 1);
        this.analysis = analysis;
        referee = analysis.referee();
        valuation = analysis.valuation();
        lottery = new Lottery(seed);
        orders = kind().isSequential()
                ? Collections.nCopies(2, new AlternatingTurns(analysis, this::note))
                : List.of(new SimultaneousRounds(analysis, 0, lottery), new SimultaneousRounds(analysis, 1, lottery));
        states.add(new State(analysis.position(), analysis.points()));
    }

    public Rules rules() {
        return referee.game().rules();
    }

    public GameKind kind() {
        return referee.game().kind();
    }

    public int player() {
        return side != BOTH ? side : isOver() ? 0 : mover();
    }

    public boolean hasOpponent() {
        return side != BOTH;
    }

    /** Starts the luck anew, so that nothing seen before an undo tells what comes next. */
    public void reseed(long seed) {
        lottery.reseed(seed);
    }

    public String position() {
        return referee.notation().position(state().position);
    }

    /** The lines of the position's picture, if it has one. */
    public List<String> board() {
        return referee.drawing(state().position);
    }

    /** The position with its case and points. */
    public PlayState current() {
        return new PlayState(referee, state().position, state().points);
    }

    public Scene scene() {
        return new SceneBuilder(referee, analysis.position(), analysis.meter())
                .build(
                        state().position,
                        path,
                        most -> isOver() ? List.of() : order().candidates(state().position, most));
    }

    /** In a {@code both} game, the one who is to choose. */
    public int mover() {
        return kind().isSequential() ? state().position.mover() : side != BOTH ? side : sealed == null ? 0 : 1;
    }

    public boolean isOver() {
        return referee.result(state().position).isPresent();
    }

    /** Whether {@link #reply} is due. With {@code again}, it can be due several times running. */
    public boolean isOpponentsTurn() {
        return mover() != player() && !isOver();
    }

    /** The mover's legal moves in written order, up to {@link #MOST_MOVES}. */
    public List<String> moves() {
        return order().moves(state().position);
    }

    /** A stretch of all of them, and if {@code withValues} what each leads to for first. */
    public MovePage list(MovePage.Range range, boolean withValues) {
        State now = state();
        return order().list(
                        now.position,
                        range,
                        withValues
                                ? value -> MoveValues.forSide(Values.FIRST, value, now.position.mover(), now.points)
                                : null);
    }

    /** Makes the player's move, by its index among the legal ones. */
    public Turn move(long index) {
        requirePlayersTurn();
        return add(order().make(state().position, index));
    }

    /** The same, except that a round between two people takes two picks. */
    public void pick(long index) {
        requirePlayersTurn();
        if (hasOpponent() || !(order() instanceof SimultaneousRounds rounds)) {
            move(index);
        } else if (sealed == null) {
            sealed = rounds.checked(state().position, index);
        } else {
            Made round = ((SimultaneousRounds) orders.get(0))
                    .against(state().position, sealed, rounds.checked(state().position, index));
            sealed = null;
            add(round);
        }
    }

    /** Makes the player's move, by its text. Null when no legal move has that text. */
    public @Nullable Turn move(String text) {
        requirePlayersTurn();
        Made made = order().make(state().position, text);
        return made == null ? null : add(made);
    }

    /** Makes one move of the opponent, who wins fast and loses slowly. */
    public Turn reply() {
        if (!isOpponentsTurn()) {
            throw new IllegalStateException("it is not the opponent's turn");
        }
        return add(((AlternatingTurns) order()).reply(state().position, lottery));
    }

    public Hint hint() {
        requirePlayersTurn();
        return hint(state());
    }

    /** Takes back the player's last move and all after it. False when there is none. */
    public boolean undo() {
        for (int last = turns.size() - 1; last >= 0; last--) {
            if (turns.get(last).mover == player()) {
                turns.subList(last, turns.size()).clear();
                chosen.subList(last, chosen.size()).clear();
                path.subList(last, path.size()).clear();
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
        return GameValue.winner(value().sign(), player());
    }

    /** Once play is over, the move to learn from, if there is one: see {@link SlipFinder}. Two people get none. */
    public @Nullable Slip slip() {
        if (!isOver()) {
            throw new IllegalStateException("play is not over");
        }
        List<SlipFinder.Decision> decisions = new ArrayList<>();
        for (int i = 0; i < turns.size(); i++) {
            State state = states.get(i);
            Made made = chosen.get(i);
            if (turns.get(i).mover == side) {
                decisions.add(new SlipFinder.Decision(
                        turns.get(i),
                        () -> value(state),
                        () -> forPlayer(order().valueOf(state.position, made), state),
                        () -> hint(state)));
            }
        }
        return SlipFinder.find(kind(), decisions, value());
    }

    /** The first mistake of the rules that was met in looking ahead, where the outcome did not depend on it; or null. */
    public @Nullable Mistake mistake() {
        return mistake;
    }

    private void note(Mistake met) {
        mistake = mistake == null ? met : mistake;
    }

    private TurnOrder order() {
        return orders.get(player());
    }

    private State state() {
        return states.get(states.size() - 1);
    }

    private void requirePlayersTurn() {
        if (mover() != player() || isOver()) {
            throw new IllegalStateException("it is not the player's turn");
        }
    }

    private Hint hint(State state) {
        return new Hint(order().advice(state.position), value(state));
    }

    private GameValue value(State state) {
        return forPlayer(valuation.value(state.position), state);
    }

    private GameValue forPlayer(GameValue forMover, State state) {
        return MoveValues.forSide(player(), forMover, state.position.mover(), state.points);
    }

    private Turn add(Made made) {
        Move.Outcome outcome = lottery.outcome(made.move());
        long[] points = points();
        referee.addPoints(points, state().position, outcome.result());
        int mover = mover();
        path.add(new Ply(state().position, outcome.result()));
        states.add(new State(state().position.after(outcome.result()), points));
        Turn turn = new Turn(turns.size() + 1, mover, made.text(), made.answer(), outcome.drawn(), current());
        turns.add(turn);
        chosen.add(made);
        return turn;
    }
}
