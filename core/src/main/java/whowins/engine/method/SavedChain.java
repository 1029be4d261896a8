package whowins.engine.method;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.FractionBounds;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Residue;
import whowins.base.Span;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.saved.Inquiry;
import whowins.engine.saved.SavedScope;
import whowins.engine.saved.SavedTable;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.SolverStats;
import whowins.lang.ir.WordReader;
import whowins.lang.ir.WordWriter;
import whowins.passes.analysis.GameKind;
import whowins.solve.TableEntries;
import whowins.solve.simultaneous.StrategyPair;

/**
 * A chain of methods behind a table file: each question is looked up there first, and each new answer is kept. Those of a transformed
 * game are not, as the written game's stand for them.
 */
final class SavedChain extends MethodChain {
    private final SavedScope scope;
    private final GameKind kind;
    private final AnswerCodec<GameValue> values;

    /** Whether the last value came from the file, so that the methods know nothing of it. */
    private boolean isLookUp;

    private boolean hasSolved;

    SavedChain(MethodContext context, SavedScope scope) {
        super(context);
        this.scope = scope;
        kind = context.cache.game().kind();
        values = AnswerCodec.values(context.rules);
    }

    @Override
    public GameValue value(Position position) {
        if (context.cache.has(SolverOption.EVERY_POSITION)) {
            scope.countFrom(position);
        }
        isLookUp = true;
        GameValue searched = inSolversTable(position);
        return searched != null ? searched : kept(values, () -> solve(position), Inquiry.VALUE, position);
    }

    @Override
    public FractionBounds bounds(Position position, int bits) {
        isLookUp = true;
        return kept(AnswerCodec.BOUNDS, () -> solveBounds(position, bits), Inquiry.VALUE_BOUNDS, position, bits);
    }

    @Override
    public @Nullable Residue residueForFirst(Position position, long modulus) {
        Supplier<@Nullable Residue> search = () -> {
            solveBounds(position, FractionBounds.ANY_BITS);
            return super.residueForFirst(position, modulus);
        };
        return keptIfAny(AnswerCodec.RESIDUE, search, Inquiry.RESIDUE, position, modulus);
    }

    @Override
    @Nullable
    GameValue quickValueOf(Position position, Move move) {
        // Only in a sum is a move cheaper to value than the position after it.
        if (!kind.sum() || inSolversTable(position) != null) {
            return null;
        }
        return keptIfAny(values, () -> super.quickValueOf(position, move), Inquiry.MOVE_VALUE, position, effect(move));
    }

    /** It is kept since to choose it may take a look-up for each of thousands of moves. */
    @Override
    @Nullable
    Move shownMove(Position position, Supplier<@Nullable Move> choice) {
        if (winningMove(position) != null) {
            return choice.get();
        }
        long[] known = find(AnswerCodec.WORDS, Inquiry.SHOWN_MOVE, position);
        if (known == null) {
            Move chosen = choice.get();
            keep(chosen == null ? null : effect(chosen), AnswerCodec.WORDS, Inquiry.SHOWN_MOVE, position);
            return chosen;
        }
        List<Move> found = new ArrayList<>(1);
        context.referee.moves(position, move -> Arrays.equals(effect(move), known) && found.add(move));
        return found.get(0);
    }

    @Override
    public StrategyPair strategies(Position position) {
        return kept(AnswerCodec.STRATEGIES, () -> super.strategies(position), Inquiry.STRATEGIES, position);
    }

    @Override
    public long grundy(Position position, Span asked) {
        return kept(AnswerCodec.NUMBER, () -> super.grundy(position, asked), Inquiry.GRUNDY, position);
    }

    @Override
    public @Nullable List<Long> grundyOfPieces(Position position) {
        return keptIfAny(AnswerCodec.NUMBERS, () -> super.grundyOfPieces(position), Inquiry.GRUNDY_OF_PARTS, position);
    }

    @Override
    public boolean isByXor() {
        return isLookUp ? kind.sum() && kind.hasGrundyValues() && !scope.mayRepeat() : super.isByXor();
    }

    @Override
    boolean isByParts() {
        return isLookUp ? isByXor() : super.isByParts();
    }

    /** Where all else is a look-up, a line that is only shown is worth no long search. */
    @Override
    OptionalLong movesLeftIfCheap(Position position) {
        if (hasSolved || isByParts() || scope.mayRepeat()) {
            return super.movesLeftIfCheap(position);
        }
        OptionalLong known = find(AnswerCodec.OPTIONAL_NUMBER, Inquiry.MOVES_LEFT, position, LENGTH_POSITIONS, 0);
        return known != null ? known : movesLeft(position, CHEAP_LENGTH_POSITIONS);
    }

    @Override
    boolean hasMetCycle() {
        return super.hasMetCycle() || (isLookUp && scope.mayRepeat());
    }

    /** A search that resumes may not meet the cycle again. */
    @Override
    boolean mustHurry() {
        return super.mustHurry() || (!isByXor() && scope.mayRepeat());
    }

    @Override
    public long length(Position position, Span asked) {
        Supplier<Long> search = () -> {
            solve(position);
            return super.length(position, asked);
        };
        Long rank = rank(position);
        return rank != null && rank >= 0 && value(position) != GameValue.Outcome.DRAW
                ? rank
                : kept(AnswerCodec.NUMBER, search, Inquiry.LENGTH, position);
    }

    @Override
    OptionalLong movesLeft(Position position, long mostPositions) {
        Long rank = rank(position);
        if (rank != null) {
            return OptionalLong.of(rank);
        }
        long[] details = {mostPositions, scope.mayRepeat() ? 1 : 0};
        OptionalLong known = find(AnswerCodec.OPTIONAL_NUMBER, Inquiry.MOVES_LEFT, position, details);
        if (known != null) {
            return known;
        } else if (isLookUp && scope.mayRepeat()) {
            // Only the method that finds the value can tell who has to hurry, and how.
            solve(position);
        }
        OptionalLong left = super.movesLeft(position, mostPositions);
        if (left.isPresent() || hadItsAllowance()) {
            keep(left, AnswerCodec.OPTIONAL_NUMBER, Inquiry.MOVES_LEFT, position, details);
        }
        return left;
    }

    @Override
    public @Nullable GameValue valueAsReason(Position position) {
        GameValue known = inSolversTable(position);
        known = known != null ? known : find(values, Inquiry.VALUE, position);
        return known != null ? known : unlessGivenUp(Inquiry.VALUE_GIVEN_UP, position, this::value);
    }

    @Override
    public @Nullable List<Long> grundyOfPiecesAsReason(Position position) {
        List<Long> known = find(AnswerCodec.NUMBERS, Inquiry.GRUNDY_OF_PARTS, position);
        return known != null ? known : unlessGivenUp(Inquiry.GRUNDY_GIVEN_UP, position, this::grundyOfPieces);
    }

    @Override
    public SolverStats stats() {
        SavedTable table = scope.table;
        SolverStats stats = !hasSolved
                ? new SolverStats(
                        "look-up in the saved table",
                        table.positions(),
                        table.bytes(),
                        "as saved",
                        "mapped from the file")
                : super.stats();
        return table.count() < 0 ? stats : stats.withPositions(table.count());
    }

    @Override
    public void finish(Position position) {
        if (!isLookUp) {
            super.finish(position);
        }
    }

    private static long[] effect(Move move) {
        WordWriter effect = new WordWriter().word(move.part()).word(move.gain()).word(move.nextMover());
        move.leaves().forEach(effect::piece);
        return effect.toArray();
    }

    private GameValue solve(Position position) {
        isLookUp = false;
        GameValue value = super.value(position);
        hasSolved = true;
        if (mayRepeat()) {
            scope.noteRepetition();
        }
        if (scope.isCounting()) {
            scope.counted(super.stats().positions());
        }
        return value;
    }

    private FractionBounds solveBounds(Position position, int bits) {
        isLookUp = false;
        FractionBounds bounds = super.bounds(position, bits);
        hasSolved = true;
        return bounds;
    }

    private @Nullable GameValue inSolversTable(Position position) {
        Long value = scope.find(TableEntries.Content.VALUES, position);
        if (value != null) {
            return context.rules.scored() ? new GameValue.Score(value) : GameValue.Outcome.ofSign(value);
        }
        Long ranked = scope.find(TableEntries.Content.RANKED_OUTCOMES, position);
        return ranked == null ? null : GameValue.Outcome.ofSign((ranked & 3) - 1);
    }

    /** The moves left in a position that retrograde analysis has ranked, or null. */
    private @Nullable Long rank(Position position) {
        Long ranked = scope.find(TableEntries.Content.RANKED_OUTCOMES, position);
        return ranked == null ? null : ranked >> 2;
    }

    private <T> @Nullable T unlessGivenUp(Inquiry givenUp, Position position, Function<Position, @Nullable T> search) {
        try {
            return scope.answer(givenUp, position) != null ? null : search.apply(position);
        } catch (OutOfBudget stop) {
            if (stop.limit() == OutOfBudget.Limit.POSITIONS && hadItsAllowance()) {
                scope.record(new WordWriter(), givenUp, position);
            }
            throw stop;
        }
    }

    /** Whether work that was given up would be so in any run, and was not just cut short by this one's limits. */
    private boolean hadItsAllowance() {
        Meter meter = context.cache.meter();
        return !meter.isOver() && !meter.limitsPositions();
    }

    private <T> T kept(AnswerCodec<T> codec, Supplier<T> search, Inquiry inquiry, Position position, long... details) {
        return Objects.requireNonNull(keptIfAny(codec, search, inquiry, position, details));
    }

    private <T> @Nullable T keptIfAny(
            AnswerCodec<T> codec,
            Supplier<? extends @Nullable T> search,
            Inquiry inquiry,
            Position position,
            long... details) {
        T answer = find(codec, inquiry, position, details);
        if (answer == null) {
            answer = search.get();
            keep(answer, codec, inquiry, position, details);
        }
        return answer;
    }

    private <T> @Nullable T find(AnswerCodec<T> codec, Inquiry inquiry, Position position, long... details) {
        WordReader answer = context.cache.isOfImage() ? null : scope.answer(inquiry, position, details);
        return answer == null ? null : codec.read().apply(answer);
    }

    private <T> void keep(
            @Nullable T answer, AnswerCodec<T> codec, Inquiry inquiry, Position position, long... details) {
        if (answer != null && !context.cache.isOfImage()) {
            WordWriter words = new WordWriter();
            codec.write().accept(answer, words);
            scope.record(words, inquiry, position, details);
        }
    }
}
