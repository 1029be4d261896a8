package whowins;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.OutOfBudget;
import whowins.engine.explain.Explanation;
import whowins.engine.explain.MixedPlay;
import whowins.engine.explain.Reasons;
import whowins.engine.method.GameValue;
import whowins.engine.tables.SolverStats;
import whowins.passes.transitions.Transformation;

/**
 * A solved position, and the reasons for its answer. A value is first's points minus second's with best play; in a game
 * without points it is 1, 0 or -1. Where it may be no integer, as with chance, see {@link PositionValue}. Immutable, and
 * safe between threads.
 */
public final class Solution {
    /**
     * A legal move in any game of turns, and what comes of it with best play.
     *
     * @param move its name and bound values
     * @param value the value after it; with chance, the expectation over its outcomes
     * @param best whether it keeps the position's value; an estimate does unless its error proves it worse
     */
    public record Choice(String move, PositionValue value, boolean best) {}

    /**
     * A legal move whose value is an integer, and what comes of it with best play.
     *
     * @param move its name and bound values
     * @param winner who wins after it
     * @param value the value after it
     * @param best whether it keeps the position's value; in a lost position every move does
     */
    public record Option(String move, Player winner, long value, boolean best) {}

    /**
     * A move in a line of play.
     *
     * @param mover who makes it
     * @param move its name and bound values
     * @param position the position that it leaves
     */
    public record Step(Player mover, String move, String position) {}

    /**
     * A move of the loser's, and the winner's answer.
     *
     * @param reply the loser's move
     * @param answer the best move after it, unless the game is then over
     */
    public record Reply(Step reply, Optional<Step> answer) {}

    /**
     * A move that the case had already made.
     *
     * @param mover who made it
     * @param move its name and bound values
     * @param before the value before it, unless that was too costly to find or is no integer; see {@link #playedValues}
     * @param after the value after it, likewise
     */
    public record Played(Player mover, String move, OptionalLong before, OptionalLong after) {
        /** {@return whether these two values show that the move made things worse for its mover} */
        public boolean isMistake() {
            return before.isPresent() && after.isPresent() && before.getAsLong() != after.getAsLong();
        }
    }

    /**
     * One part of a sum.
     *
     * @param part its variables' values
     * @param grundy its Grundy value
     */
    public record Part(String part, long grundy) {}

    /**
     * One part of a partisan sum, or one region of a board.
     *
     * @param part its variables' values, or where the region lies
     * @param value what it is worth
     */
    public record Summand(String part, PartisanValue value) {}

    /**
     * What the answer took.
     *
     * @param solver which solver ran, in words
     * @param positions how many distinct positions it stored; under Grundy values, how many parts
     * @param bytes the size of its table
     * @param time how long it ran
     * @param packing how positions became keys, in words
     * @param table how keys were stored, in words
     * @param transformations the names of the ways in which the rules were made cheaper to search; often none
     */
    public record Stats(
            String solver,
            long positions,
            long bytes,
            Duration time,
            String packing,
            String table,
            List<String> transformations) {}

    /**
     * How to play a position in which both players move at once. The maps are empty once play is over.
     *
     * @param first the probability of each of first's choices, in written order
     * @param second the same for second
     * @param exact whether all is exact; if not, a strategy gives away at most 1e-9 against any reply
     * @param error how far {@link Solution#value} can be from the truth: 0, or a certified bound of at most 1e-9
     * @param winnerIsCertain false when the value is too near 0 for its error
     */
    public record Mixed(
            Map<String, BigFraction> first,
            Map<String, BigFraction> second,
            boolean exact,
            double error,
            boolean winnerIsCertain) {
        /** Copies the maps. */
        public Mixed {
            first = Collections.unmodifiableMap(new LinkedHashMap<>(first));
            second = Collections.unmodifiableMap(new LinkedHashMap<>(second));
        }
    }

    private final Explanation explanation;
    private final boolean mayHaveGrundy;
    private final Supplier<Explanation> explainer;
    private final Object lock = new Object();

    /** With all the reasons; null until one is asked for. */
    private @Nullable Explanation whole;

    Solution(Explanation whole) {
        this(whole, true, () -> whole);
    }

    Solution(Explanation brief, boolean mayHaveGrundy, Supplier<Explanation> explainer) {
        explanation = brief;
        this.mayHaveGrundy = mayHaveGrundy;
        this.explainer = explainer;
    }

    /**
     * {@return who wins with best play; with chance or where both move at once, who expects to be ahead} Nobody wins
     * where scores are words or lists.
     *
     * @throws BudgetException if the value is an estimate that is too near 0; {@link PositionValue#winner} is then empty
     */
    public Player winner() {
        if (!explanation.value().signIsCertain()) {
            throw new BudgetException(
                    new OutOfBudget(OutOfBudget.Limit.METHOD, "no answer: the value is too near 0 to tell its sign"));
        }
        return Player.ahead(explanation.value().sign());
    }

    /** {@return the strategies of a game in which both move at once; such a game has no moves or line here} */
    public Optional<Mixed> mixed() {
        return explanation.choices() instanceof MixedPlay play
                ? Optional.of(mixed(play, explanation.value()))
                : Optional.empty();
    }

    static Mixed mixed(MixedPlay play, GameValue value) {
        return new Mixed(play.first(), play.second(), play.exact(), play.error(), value.signIsCertain());
    }

    /** {@return the value, as {@link PositionValue#toString} writes it} */
    public String value() {
        return positionValue().toString();
    }

    /** {@return the value, with its kind and its error} */
    public PositionValue positionValue() {
        return new PositionValue(explanation.value());
    }

    /** {@return whether a move can have several outcomes; such a game has no {@link #line}} */
    public boolean hasChance() {
        return explanation.subject().chance();
    }

    /** {@return whether the game is played for points} */
    public boolean isScored() {
        return explanation.subject().rules().scored();
    }

    /** {@return the Sprague-Grundy value, where the game has one and it was not far costlier than the winner} */
    public OptionalLong grundy() {
        Long grundy = (explanation.reasons().grundy() == null && mayHaveGrundy ? allReasons() : explanation.reasons())
                .grundy();
        return grundy == null ? OptionalLong.empty() : OptionalLong.of(grundy);
    }

    /** {@return what moves change of the position that was solved, in words; a long text is cut short} */
    public String position() {
        return explanation.subject().state().changing();
    }

    /** {@return the position that was solved, to play on from} */
    public GamePosition gamePosition() {
        return new GamePosition(explanation.subject().state());
    }

    /** {@return the lines of the position's picture, by the rules' {@code show} or of a grid of words; otherwise none} */
    public List<String> board() {
        return explanation.subject().board();
    }

    /** {@return who is to move} */
    public Player mover() {
        return Player.of(explanation.subject().mover());
    }

    /**
     * {@return what the rules call a player}
     *
     * @param player any player
     */
    public String nameOf(Player player) {
        return explanation
                .subject()
                .rules()
                .players()
                .get(List.of(Player.values()).indexOf(player));
    }

    /** {@return the legal moves in written order; at most the first 10,000} */
    public List<Choice> choices() {
        return listed().stream()
                .map(each -> new Choice(each.move(), new PositionValue(each.value()), each.best()))
                .toList();
    }

    /** {@return whether there are more moves than {@link #choices} holds} */
    public boolean hasMoreChoices() {
        return explanation.choices() instanceof Explanation.Moves moves && moves.hasMore();
    }

    /** {@return the {@link #choices} with their values as integers; none if some value is of another kind} */
    public List<Option> moves() {
        return areIntegers() ? listed().stream().map(Solution::option).toList() : List.of();
    }

    /** {@return whether there are more moves than {@link #moves} holds} */
    public boolean hasMoreMoves() {
        return hasMoreChoices() || !areIntegers();
    }

    /** {@return a line of best play for both sides, of at most 200 moves; with points, it stops where a position repeats} */
    public List<Step> line() {
        return allReasons().line().steps().stream().map(Solution::step).toList();
    }

    /** {@return the position after each move of {@link #line}} */
    public List<GamePosition> linePositions() {
        return allReasons().line().steps().stream()
                .map(step -> new GamePosition(step.after()))
                .toList();
    }

    /** {@return the position after each of the {@link #replies} and its answer} */
    public List<GamePosition> replyPositions() {
        return allReasons().replies().stream()
                .map(each -> new GamePosition(
                        Objects.requireNonNullElse(each.answer(), each.reply()).after()))
                .toList();
    }

    /** {@return whether {@link #line} reaches the end of the game} */
    public boolean lineEnds() {
        return allReasons().line().ends();
    }

    /** {@return each of the loser's next moves with its answer, where those are few} */
    public List<Reply> replies() {
        return allReasons().replies().stream()
                .map(each -> new Reply(
                        step(each.reply()), Optional.ofNullable(each.answer()).map(Solution::step)))
                .toList();
    }

    /** {@return the moves that the case had already made} */
    public List<Played> played() {
        return history().stream()
                .map(each ->
                        new Played(Player.of(each.mover()), each.move(), integer(each.before()), integer(each.after())))
                .toList();
    }

    /** {@return the value before each move of {@link #played}, and lastly the position's; empty where too costly to find} */
    public List<Optional<PositionValue>> playedValues() {
        return Stream.concat(
                        history().stream()
                                .map(each -> Optional.ofNullable(each.before()).map(PositionValue::new)),
                        Stream.of(Optional.of(positionValue())))
                .toList();
    }

    /** {@return the parts of a sum that has Grundy values; otherwise none} */
    public List<Part> parts() {
        return explanation.reasons().parts().stream()
                .map(each -> new Part(each.part(), each.grundy()))
                .toList();
    }

    /**
     * {@return the canonical form of a position in a partisan game, where it has one that takes little work} {@link
     * Game#partisanValue} spends the whole budget on it, and takes impartial games too.
     */
    public Optional<PartisanValue> partisanValue() {
        return Optional.ofNullable(allReasons().partisan().whole()).map(PartisanValue::new);
    }

    /** {@return the same for each part of a partisan sum, or each region of a board that has several; otherwise none} */
    public List<Summand> summands() {
        return allReasons().partisan().summands().stream()
                .map(each -> new Summand(each.part(), new PartisanValue(each.value())))
                .toList();
    }

    /**
     * {@return a mistake that the rules make in a position that only the further reasons needed} The answer does not depend
     * on that position, but the line, the replies, the Grundy value or the played moves' values may be missing.
     */
    public Optional<MistakeException> mistake() {
        return Optional.ofNullable(allReasons().mistake()).map(MistakeException::new);
    }

    /** {@return what the answer took} */
    public Stats stats() {
        SolverStats stats = explanation.stats();
        Duration time = Duration.ofNanos(explanation.nanos());
        return new Stats(
                stats.solver(),
                stats.positions(),
                stats.bytes(),
                time,
                stats.packing(),
                stats.table(),
                stats.transformations().stream().map(Transformation::label).toList());
    }

    private List<Explanation.Option> listed() {
        return explanation.choices() instanceof Explanation.Moves moves ? moves.listed() : List.of();
    }

    private boolean areIntegers() {
        return listed().stream().allMatch(each -> integer(each.value()).isPresent());
    }

    private List<Reasons.Played> history() {
        return (explanation.reasons().played().isEmpty() ? explanation.reasons() : allReasons()).played();
    }

    private Reasons allReasons() {
        // An interrupt from before is not meant for this work: the call that gave the solution is over.
        boolean wasInterrupted = Thread.interrupted();
        synchronized (lock) {
            try {
                whole = whole == null ? explainer.get() : whole;
            } catch (BudgetException stop) {
                if (stop.limit() == BudgetException.Limit.CANCELLED) {
                    throw stop;
                }
                // Reasons that the budget does not reach are left out.
                whole = explanation;
            } finally {
                if (wasInterrupted) {
                    Thread.currentThread().interrupt();
                }
            }
            return whole.reasons();
        }
    }

    private static Option option(Explanation.Option option) {
        return new Option(
                option.move(),
                Player.ahead(option.value().sign()),
                option.value().asLong(),
                option.best());
    }

    private static Step step(Reasons.Step step) {
        return new Step(Player.of(step.mover()), step.move(), step.after().changing());
    }

    private static OptionalLong integer(@Nullable GameValue value) {
        return value == null ? OptionalLong.empty() : new PositionValue(value).integer();
    }
}
