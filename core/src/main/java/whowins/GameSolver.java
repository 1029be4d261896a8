package whowins;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.engine.CaseAnalysis;
import whowins.engine.Session;
import whowins.engine.explain.Explanation;
import whowins.engine.explain.MixedPlay;
import whowins.engine.explain.MoveValues;
import whowins.engine.explain.RoundChoices;
import whowins.engine.game.Move;
import whowins.engine.game.PlayState;
import whowins.engine.game.Position;
import whowins.engine.method.GameValue;
import whowins.engine.tables.SolverOption;
import whowins.passes.analysis.GameKind;
import whowins.tools.play.Lottery;

/**
 * Answers questions about the positions of one {@link Game}, and keeps its tables between them. So a position that an earlier
 * search has met is a look-up. Positions share a table when they agree on the givens that play reads and never changes.
 *
 * <p>Each question may spend the whole budget. After a {@link BudgetException} or a {@link MistakeException} the solver is still
 * usable: after a timeout or a cancellation it keeps what it has stored, and when its tables are full it empties them.
 *
 * <p>Safe between threads, whose questions take turns. For questions in parallel, give each thread a solver. A position or a move
 * from another {@code Game} object is an {@link IllegalArgumentException}.
 */
public final class GameSolver implements AutoCloseable {
    private final Game game;
    private final Budget limits;
    private final ReentrantLock turn = new ReentrantLock(true);
    private final AtomicBoolean interrupted = new AtomicBoolean();
    private final Meter meter;
    private final Lottery lottery = new Lottery(new SplittableRandom(1));
    private volatile boolean closed;
    private @Nullable Session session;

    GameSolver(Game game, Budget budget) {
        this.game = game;
        limits = budget.limitsAlone();
        meter = budget.start(() -> closed || interrupted.get());
    }

    /**
     * {@return who wins with best play; with chance or where both move at once, who expects to be ahead} Nobody wins where scores
     * are words or lists.
     *
     * @param position any position of the game
     */
    public Player winner(GamePosition position) {
        return Player.of(ask(position, CaseAnalysis::winner));
    }

    /**
     * {@return what a position is worth to first with best play, including the points so far}
     *
     * @param position any position of the game
     */
    public PositionValue value(GamePosition position) {
        return new PositionValue(ask(position, CaseAnalysis::value));
    }

    /**
     * {@return the value after a move; with chance, the expectation over its outcomes}
     *
     * @param move a legal move of any position of the game
     */
    public PositionValue value(LegalMove move) {
        return new PositionValue(ask(move.position(), analysis -> analysis.valueAfter(move.move)));
    }

    /**
     * {@return the moves that keep the position's value, in written order} In a lost position that is every move, and an estimate
     * keeps it unless its error proves it worse. Where play can repeat, some of them may only circle; {@link #bestMove} does not.
     *
     * @param position one whose {@link GamePosition#moves()} fit in a list
     * @throws IllegalStateException in a game in which both move at once
     */
    public List<LegalMove> bestMoves(GamePosition position) {
        requireTurns(position);
        List<LegalMove> moves = position.moves();
        return ask(position, analysis -> {
            GameValue value = analysis.value();
            return moves.stream()
                    .filter(each -> MoveValues.keeps(analysis.valueAfter(each.move), value))
                    .toList();
        });
    }

    /**
     * {@return the move of a perfect player; empty once play is over} A winner who always takes it does win, also where play can
     * repeat. It wins fastest or loses slowest where that takes little work to tell. With chance it is a random one of the best moves,
     * since a fixed one may circle for ever.
     *
     * @param position any position of the game
     * @throws IllegalStateException in a game in which both move at once; see {@link #bestChoice}
     */
    public Optional<LegalMove> bestMove(GamePosition position) {
        requireTurns(position);
        return ask(position, analysis -> {
                    Position from = analysis.position();
                    if (!position.state.game().kind().chance()) {
                        return Optional.ofNullable(analysis.bestPlay().playPromptly(from));
                    }
                    List<Move> best = analysis.bestPlay().nearlyBest(from);
                    return best.isEmpty() ? Optional.<Move>empty() : Optional.of(lottery.anyOf(best));
                })
                .map(move -> new LegalMove(position, move));
    }

    /**
     * {@return optimal mixed strategies, in a game in which both move at once} Their keys are the {@link GamePosition#choices}.
     *
     * @param position any position of the game
     * @throws IllegalStateException in a game of turns
     */
    public Solution.Mixed strategies(GamePosition position) {
        position.requireSimultaneous();
        return ask(position, analysis -> {
            GameValue value = analysis.value();
            return Solution.mixed(
                    MixedPlay.of(RoundChoices.at(analysis.position(), analysis.referee(), analysis.valuation()), value),
                    value);
        });
    }

    /**
     * {@return a choice that is drawn from a player's optimal mixed strategy; empty once play is over}
     *
     * @param position any position of the game
     * @param player first or second
     * @param random which the other player must not be able to predict
     * @throws IllegalStateException in a game of turns
     */
    public Optional<String> bestChoice(GamePosition position, Player player, RandomGenerator random) {
        boolean isFirst = GamePosition.side(player) == 0;
        Solution.Mixed mixed = strategies(position);
        Map<String, BigFraction> mix = isFirst ? mixed.first() : mixed.second();
        return mix.isEmpty()
                ? Optional.empty()
                : Optional.of(List.copyOf(mix.keySet()).get(new Lottery(random).index(List.copyOf(mix.values()))));
    }

    /**
     * {@return the same as {@link Game#solve}, from this solver's tables} Reasons that are first read after {@link #close} are found by
     * solving again.
     *
     * @param position any position of the game
     */
    public Solution solve(GamePosition position) {
        Explanation brief = ask(position, analysis -> analysis.explain(false));
        GameKind kind = position.state.game().kind();
        return !kind.isDeterministic()
                ? new Solution(brief)
                : new Solution(brief, kind.hasGrundyValues(), () -> {
                    try (GameSolver spare = new GameSolver(game, limits)) {
                        return (closed ? spare : this).ask(position, CaseAnalysis::explain);
                    }
                });
    }

    /**
     * {@return the same as {@link Game#explain}, from this solver's tables} A position has no history, so no moves were played.
     *
     * @param position any position of the game
     */
    public Solution explain(GamePosition position) {
        return new Solution(ask(position, CaseAnalysis::explain));
    }

    /** {@return how many positions the tables hold now} It does not wait for a question to end. */
    public long storedPositions() {
        return meter.positions();
    }

    /** Cancels any question in progress, and frees the tables. A later question is an {@link IllegalStateException}. */
    @Override
    public void close() {
        closed = true;
        turn.lock();
        try {
            empty();
        } finally {
            turn.unlock();
        }
    }

    private void requireTurns(GamePosition position) {
        if (position.isSimultaneous()) {
            throw new IllegalStateException(
                    "both move at once in this game, so it has best strategies and no best move");
        }
    }

    private <T> T ask(GamePosition position, Function<CaseAnalysis, T> question) {
        if (!game.has(position)) {
            throw new IllegalArgumentException(
                    "the position `" + position.toShortString() + "` belongs to another Game object");
        }
        try {
            turn.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BudgetException(
                    new OutOfBudget(OutOfBudget.Limit.CANCELLED, "no answer: stopped at your request"));
        }
        try {
            if (closed) {
                throw new IllegalStateException("the solver is closed");
            }

            meter.restartClock();
            return ApiCalls.ask(meter, interrupted, () -> answer(position.state, question));
        } finally {
            turn.unlock();
        }
    }

    private <T> T answer(PlayState state, Function<CaseAnalysis, T> question) {
        meter.poll();
        boolean wasEmpty = meter.positions() == 0;
        session = session == null ? new Session(state.game(), meter, SolverOption.KEEP_TABLES) : session;
        CaseAnalysis analysis = CaseAnalysis.of(session, state);
        try {
            return question.apply(analysis);
        } catch (OutOfBudget stop) {
            if (stop.limit() == OutOfBudget.Limit.POSITIONS || stop.limit() == OutOfBudget.Limit.MEMORY) {
                empty();
                if (!wasEmpty) {
                    // It may be only the earlier questions that left it no room.
                    return answer(state, question);
                }
            }
            throw analysis.diagnosed(stop);
        } catch (Mistake mistake) {
            throw mistake;
        } catch (RuntimeException | Error unforeseen) {
            // Such as a failure in the caller's listener, or a full heap. It may have left a table half-written.
            empty();
            throw unforeseen;
        }
    }

    private void empty() {
        if (session != null) {
            session.close();
        }
        session = null;
        meter.released(meter.positions());
    }
}
