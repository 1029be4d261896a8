package whowins;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Move;
import whowins.engine.game.MoveNames;
import whowins.engine.game.PlayState;
import whowins.engine.game.Referee;
import whowins.engine.method.GameValue;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.tools.play.Lottery;

/**
 * A position of one {@link Game}, with its mover and the points so far. Nothing here solves anything; a {@link GameSolver} does.
 * Immutable, and safe between threads. Two positions are equal when they come from the same {@code Game} object and have the same
 * {@link #toString}.
 *
 * <p>A method that runs the rules throws {@link MistakeException} if they fail. It throws {@link BudgetException} after about ten seconds of
 * work, or sooner if its thread is interrupted.
 */
public final class GamePosition {
    /** The most moves that one list holds. */
    public static final int MOST_MOVES = 100_000;

    /** Each move holds a copy of the piece that it changes. */
    private static final long MOST_VALUES_COPIED = 20_000_000;

    private static final long VALUES_PER_OUTCOME = 20;
    private static final int MOVES_SUGGESTED = 12;

    final PlayState state;

    /** Found once, as each move's text needs them. */
    private volatile MoveNames.@Nullable Clashes clashes;

    GamePosition(PlayState state) {
        this.state = state;
    }

    /** {@return who is to move, or would be if play were not over; {@link Player#NOBODY} in a game in which both move at once} */
    public Player mover() {
        return isSimultaneous() ? Player.NOBODY : Player.of(state.position().mover());
    }

    /** {@return whether both players move at once in this game, by their {@link #choices}} */
    public boolean isSimultaneous() {
        return !state.game().kind().isSequential();
    }

    /**
     * {@return what a player has gained so far} What the end of the game adds is only in the {@link #result}.
     *
     * @param player first or second
     */
    public long points(Player player) {
        return state.points()[side(player)];
    }

    /** {@return the names that have a value here: the constants, and the givens and vars that play depends on} */
    public List<String> names() {
        return state.game().inPlay().stream().map(Variable::name).toList();
    }

    /**
     * {@return the value of a name} In a sum, a name that {@code parts} binds gives a list, with an element for each part.
     *
     * @param name one of {@link #names}
     * @throws IllegalArgumentException for any other name
     */
    public TypedValue get(String name) {
        Variable variable = state.game().inPlay().stream()
                .filter(each -> each.name().equals(name))
                .findAny()
                .orElseThrow(() -> noSuchName("a position of this game", name, names()));
        int index = state.game().traits().state().indexOf(variable);
        List<Piece> pieces = state.position().pieces();
        if (index < 0) {
            return new TypedValue(name, state.theCase().get(variable), variable.type());
        } else if (!state.game().kind().sum()) {
            return new TypedValue(name, pieces.get(0).get(index), variable.type());
        }
        Type list = new Type.ListOf(variable.type());
        return new TypedValue(
                name,
                Values.compose(
                        list, pieces.stream().map(part -> part.get(index)).toList()),
                list);
    }

    /** {@return the lines of its picture, by the rules' {@code show} or of a grid of words; otherwise none} */
    public List<String> board() {
        return walk(referee -> List.copyOf(referee.drawing(state.position())));
    }

    /** {@return whether play is over, so that there is no move} */
    public boolean isOver() {
        return walk(referee -> referee.moves(state.position(), 1).isEmpty());
    }

    /** {@return once play is over, who has won and with what score; until then empty} It is what a solver gives as the value. */
    public Optional<PositionValue> result() {
        return Optional.ofNullable(walk(referee -> GameValue.ofEnd(referee, state.position(), state.points())))
                .map(PositionValue::new);
    }

    /**
     * {@return every legal move, in written order}
     *
     * @throws BudgetException if they are more than {@link #MOST_MOVES}, or would fill about 160 MB. Take those in stretches, by
     *     {@link #moves(long, int)}
     */
    public List<LegalMove> moves() {
        return listed(0, MOST_MOVES + 1);
    }

    /**
     * {@return a stretch of the legal moves, which is shorter than asked only where they end} The time is linear in {@code from + most}.
     *
     * @param from how many moves to skip
     * @param most from 0 to {@link #MOST_MOVES}
     */
    public List<LegalMove> moves(long from, int most) {
        if (from < 0 || most < 0 || most > MOST_MOVES) {
            throw new IllegalArgumentException("`from` must be at least 0, and `most` from 0 to " + MOST_MOVES);
        }
        return most == 0 ? List.of() : listed(from, most);
    }

    /**
     * {@return the legal move with this text, if there is one} A move over a range of any size is found at once.
     *
     * @param text as {@link LegalMove#toString} gives it; extra blanks do not matter
     */
    public Optional<LegalMove> findMove(String text) {
        return Optional.ofNullable(walk(referee -> new MoveNames(referee, state.position()).find(text)))
                .map(move -> new LegalMove(this, move));
    }

    /**
     * {@return the same, for a move that has to be legal}
     *
     * @param text as for {@link #findMove}
     * @throws IllegalArgumentException if there is no such move; the message lists some that there are
     */
    public LegalMove move(String text) {
        return findMove(text).orElseThrow(() -> illegal(text, moves(0, MOVES_SUGGESTED + 1)));
    }

    /**
     * {@return what a player can choose, in a game in which both move at once} They are in written order, and as the rules print them.
     *
     * @param player first or second
     * @throws IllegalStateException in a game of turns
     */
    public List<String> choices(Player player) {
        requireSimultaneous();
        int side = side(player);
        return walk(referee -> {
            Set<String> choices = new LinkedHashSet<>();
            referee.moves(
                    state.position(),
                    (part, line, bound) ->
                            choices.add(referee.notation().choice(bound, side)) && choices.size() > MOST_MOVES,
                    move -> {
                        throw tooMany("choices");
                    });
            return List.copyOf(choices);
        });
    }

    /**
     * {@return the round that two choices make, in a game in which both move at once}
     *
     * @param first one of first's {@link #choices}
     * @param second one of second's
     * @throws IllegalArgumentException if one of them is not legal
     * @throws IllegalStateException in a game of turns
     */
    public LegalMove move(String first, String second) {
        requireSimultaneous();
        List<Move> found = new ArrayList<>(1);
        walk(referee -> {
            referee.moves(
                    state.position(),
                    (part, line, bound) -> isChoice(referee, bound, 0, first) && isChoice(referee, bound, 1, second),
                    found::add);
            return found;
        });
        if (found.isEmpty()) {
            List<String> firsts = choices(Player.FIRST);
            throw firsts.contains(first) ? illegal(second, choices(Player.SECOND)) : illegal(first, firsts);
        }
        return new LegalMove(this, found.get(0));
    }

    /**
     * {@return the position after a move}
     *
     * @param move a move of this position, or of an equal one
     * @throws IllegalArgumentException for any other move, and for one with several {@linkplain LegalMove#outcomes outcomes}
     */
    public GamePosition apply(LegalMove move) {
        if (own(move).outcomes().size() > 1) {
            throw new IllegalArgumentException("chance decides where `" + move
                    + "` leads; apply it with a random generator, or take one of its outcomes");
        }
        return after(move.move);
    }

    /**
     * {@return the position after a move, where chance falls with the probabilities that the rules give}
     *
     * @param move a move of this position, or of an equal one
     * @param random used only if the move has several outcomes
     */
    public GamePosition apply(LegalMove move, RandomGenerator random) {
        return after(new Lottery(random).outcome(own(move)).result());
    }

    /**
     * {@return the position after the move with this text}
     *
     * @param move as for {@link #move(String)}
     */
    public GamePosition apply(String move) {
        return apply(move(move));
    }

    /** {@return the same as {@link #toString} up to 400 characters of values; a longer one is cut short, and cannot be read back} */
    public String toShortString() {
        return state.brief();
    }

    /**
     * {@return the whole position, as in {@code Bob to move, points 3 to 5: n = 12, counter = 3}} {@link Game#position}, the command
     * line and the page all read it back.
     */
    @Override
    public String toString() {
        return state.text().stripTrailing();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof GamePosition that && isOf(that.state.game()) && state.equals(that.state));
    }

    @Override
    public int hashCode() {
        return state.hashCode();
    }

    @SuppressWarnings("ReferenceEquality") // A game is compiled once.
    boolean isOf(@Nullable CompiledGame game) {
        return state.game() == game;
    }

    GamePosition after(Move move) {
        try {
            return new GamePosition(state.after(move));
        } catch (Mistake overflow) {
            throw new MistakeException(overflow);
        }
    }

    <T extends @Nullable Object> T walk(Function<Referee, T> step) {
        return ApiCalls.step(state.game().recurses(), meter -> step.apply(state.referee(meter)));
    }

    String textOf(Move move) {
        return walk(referee -> {
            MoveNames names = new MoveNames(referee, state.position());
            MoveNames.Clashes known = clashes;
            if (known == null) {
                known = names.clashes();
                clashes = known;
            }
            return names.of(move, known);
        });
    }

    void requireSimultaneous() {
        if (!isSimultaneous()) {
            throw new IllegalStateException("the players take turns in this game, so it has moves and no choices");
        }
    }

    static int side(Player player) {
        return switch (player) {
            case FIRST -> 0;
            case SECOND -> 1;
            case NOBODY -> throw new IllegalArgumentException("the player must be FIRST or SECOND");
        };
    }

    static IllegalArgumentException noSuchName(String owner, String name, List<String> names) {
        return new IllegalArgumentException(
                owner + " has no `" + name + "`; it has " + (names.isEmpty() ? "no names" : String.join(", ", names)));
    }

    private Move own(LegalMove move) {
        if (!move.position().equals(this)) {
            throw new IllegalArgumentException("the move `" + move + "` belongs to "
                    + (isOf(move.position().state.game())
                            ? "another position, `" + move.position().toShortString() + "`"
                            : "another Game object"));
        }
        return move.move;
    }

    private List<LegalMove> listed(long from, int most) {
        return walk(referee -> {
            List<LegalMove> moves = new ArrayList<>();
            long[] skipped = {0};
            long[] copied = {0};
            referee.moves(state.position(), (part, line, bound) -> skipped[0]++ >= from, move -> {
                for (Move.Outcome outcome : move.outcomesOrItself()) {
                    copied[0] += VALUES_PER_OUTCOME;
                    outcome.result().leaves().forEach(leaf -> copied[0] += Values.scalars(leaf.values()));
                }
                if (moves.size() == MOST_MOVES || (copied[0] > MOST_VALUES_COPIED && !moves.isEmpty())) {
                    throw tooMany("moves; list fewer with moves(from, most), or find one by its text");
                }
                moves.add(new LegalMove(this, move));
                return moves.size() == most;
            });
            return Collections.unmodifiableList(moves);
        });
    }

    private static OutOfBudget tooMany(String what) {
        return new OutOfBudget(OutOfBudget.Limit.MEMORY, "one list cannot hold so many " + what);
    }

    private static boolean isChoice(Referee referee, List<Object> bound, int side, String text) {
        return MoveNames.plain(referee.notation().choice(bound, side)).equals(MoveNames.plain(text));
    }

    private IllegalArgumentException illegal(String text, List<?> legal) {
        return new IllegalArgumentException("`" + text + "` is not legal in the position `" + toShortString() + "`; "
                + (legal.isEmpty()
                        ? "the game is over"
                        : legal.stream()
                                .limit(MOVES_SUGGESTED)
                                .map(Object::toString)
                                .collect(Collectors.joining(
                                        ", ", "expected one of: ", legal.size() > MOVES_SUGGESTED ? ", ..." : ""))));
    }
}
