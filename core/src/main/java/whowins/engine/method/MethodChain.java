package whowins.engine.method;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.FractionBounds;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Residue;
import whowins.base.Span;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.saved.SavedScope;
import whowins.engine.tables.PositionRepeats;
import whowins.engine.tables.SolverStats;
import whowins.engine.tables.TableCache;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;
import whowins.solve.heap.Period;
import whowins.solve.simultaneous.SimultaneousSearch;
import whowins.solve.simultaneous.StrategyPair;

/**
 * Values the positions of one case, by the first {@link SolvingMethod} that answers. A value is the mover's, and counts
 * only the points still to come; in a simultaneous game it is first's.
 */
public sealed class MethodChain permits SavedChain {
    /** How many positions the length of play may take. */
    static final long LENGTH_POSITIONS = 300_000;

    static final long CHEAP_LENGTH_POSITIONS = 2_000;

    final MethodContext context;
    private final GameKind kind;
    private final HeapTheory heaps;
    private final TransformedSearch transformed;
    private final GrundyXor xor;
    private final SuddenDeath suddenDeath;
    private final AlphaBeta alphaBeta;
    private final List<SolvingMethod> methods = new ArrayList<>(4);

    /** The method that answered last. */
    private @Nullable SolvingMethod used;

    private @Nullable GameLength length;

    MethodChain(MethodContext context) {
        this.context = context;
        kind = context.cache.game().kind();
        heaps = new HeapTheory(context);
        transformed = new TransformedSearch(context);
        xor = new GrundyXor(context);
        suddenDeath = new SuddenDeath(context);
        alphaBeta = new AlphaBeta(context);
        // Every method, in the order in which they are tried: theory first, and then the cheaper search.
        offer(heaps);
        if (kind.hasPartisanValues() && !kind.sum()) {
            offer(new SumByValue(context, transformed, alphaBeta));
        }
        offer(transformed);
        offer(xor);
        offer(suddenDeath);
        if (kind.hasPartisanValues() && kind.sum()) {
            offer(new SumByValue(context, transformed, alphaBeta));
        }
        offer(alphaBeta);
        offer(new DepthFirstOutcome(context));
        offer(new RetrogradeAnalysis(context));
        offer(new DepthFirstScore(context));
        // The tests spare other games the loading of these classes.
        if (kind.isScored()) {
            offer(new CyclicScores(context));
            offer(SuffixMinimax.isNeeded(context.rules) ? new SuffixMinimax(context) : new OrdinalMinimax(context));
        }
        if (kind.chance()) {
            offer(new Expectiminimax(context));
        }
        offer(new SimultaneousInduction(context));
    }

    /** The chain for a case, behind the session's table file if it has one. */
    public static MethodChain of(TableCache cache, Referee referee) {
        MethodContext context = new MethodContext(cache, referee);
        SavedScope saved = cache.isSaved() ? context.tables().saved() : null;
        return saved == null ? new MethodChain(context) : new SavedChain(context, saved);
    }

    /** Every case pays for this. Unlike a loop over all the methods, separate calls are inlined for each class. */
    private void offer(SolvingMethod method) {
        if (method.appliesTo(kind)) {
            methods.add(method);
        }
    }

    /** An expectation may be an estimate, to within {@link SimultaneousSearch#MAX_ERROR}; any other value is exact. */
    public GameValue value(Position position) {
        for (SolvingMethod method : methods) {
            try {
                GameValue value = method.value(position);
                if (value != null) {
                    used = method;
                    return value;
                }
            } catch (OutOfBudget stop) {
                if (!(method instanceof DepthFirstOutcome)) {
                    throw stop;
                }
                GameValue value = alphaBeta.takeOver(position, stop);
                used = alphaBeta;
                return value;
            }
        }
        throw refusal();
    }

    /**
     * Bounds of the value in a game whose values are expectations.
     *
     * @param bits as in {@link FractionBounds#refining}
     */
    public FractionBounds bounds(Position position, int bits) {
        for (SolvingMethod method : methods) {
            FractionBounds bounds = method.bounds(position, bits);
            if (bounds != null) {
                used = method;
                return bounds;
            }
        }
        throw refusal();
    }

    /**
     * First's exact value modulo a number, of a position that has {@link #bounds}; null if that takes the fraction
     * itself.
     */
    public @Nullable Residue residueForFirst(Position position, long modulus) {
        return used == transformed
                ? transformed.ofImage(position, (chain, image) -> chain.residueForFirst(image, modulus))
                : used instanceof Expectiminimax method ? method.residue(position, modulus) : null;
    }

    /** Bounds of the value of making a move in a game of turns with chance. O(outcomes). */
    public FractionBounds boundsOf(Position position, Move move, int bits) {
        return expected(position, move, after -> bounds(after, bits));
    }

    /** The value, to the mover of {@code position}, of making this move; in a simultaneous game, to first. */
    public GameValue valueOf(Position position, Move move) {
        if (!kind.isDeterministic()) {
            return GameValue.within(expected(position, move, after -> {
                GameValue value = value(after);
                return value instanceof GameValue.Infinite
                        ? FractionBounds.infinity(value.sign())
                        : value.asFraction().bounds();
            }));
        }
        GameValue quick = quickValueOf(position, move);
        return quick != null
                ? quick
                : backUp(value(position.after(move)), move.gain(), 0, move.nextMover() == position.mover());
    }

    /** See {@link SolvingMethod#valueOf}. */
    @Nullable
    GameValue quickValueOf(Position position, Move move) {
        for (SolvingMethod method : methods) {
            GameValue value = method.valueOf(position, move);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    /** First's final value, from the mover's value of a position and each player's points so far. */
    public GameValue forFirst(GameValue value, int mover, long[] points) {
        return backUp(value, points[0], points[1], mover == Values.FIRST);
    }

    /** Optimal mixed strategies in a position of a simultaneous game. */
    public StrategyPair strategies(Position position) {
        value(position);
        return new SimultaneousInduction(context).ask(position, SimultaneousSearch::strategies);
    }

    /** The xor of the pieces' Grundy values; {@code asked} is what to blame when the game has none. */
    public long grundy(Position position, Span asked) {
        String lack = "this game has no Grundy value: ";
        if (!kind.hasGrundyValues()) {
            throw Mistake.inRules(asked, lack + kind.noGrundyBecause());
        }
        try {
            return grundyIfFinite(position, asked);
        } catch (PositionRepeats cycle) {
            throw cycle.addTo(Mistake.inRules(asked, lack + "a position can repeat"), context.referee);
        }
    }

    /** The same in a game whose kind has them. Throws {@link PositionRepeats} at a cycle. */
    long grundyIfFinite(Position position, Span asked) {
        Long ofImage = heaps.takes(position)
                ? null
                : transformed.ofGrundyValues(position, (chain, image) -> chain.grundy(image, asked));
        return ofImage != null ? ofImage : grundyMethod(position).xor(position);
    }

    public CanonicalValues canonicalValues() {
        return new CanonicalValues(context, this, transformed);
    }

    /** The Grundy value of each piece, or null when the game has none. */
    public @Nullable List<Long> grundyOfPieces(Position position) {
        List<Long> ofImage = !kind.hasGrundyValues() || heaps.takes(position)
                ? null
                : transformed.ofGrundyValues(position, MethodChain::grundyOfPieces);
        if (ofImage != null) {
            return kind.sum() ? ofImage : List.of(ofImage.stream().reduce(0L, (a, b) -> a ^ b));
        }
        try {
            return kind.hasGrundyValues()
                    ? position.pieces().stream()
                            .map(grundyMethod(position)::grundy)
                            .toList()
                    : null;
        } catch (PositionRepeats cycle) {
            xor.release();
            return null;
        }
    }

    /** Whether the last value came from Grundy values, which are then cheap to ask for. */
    public boolean isByXor() {
        return used instanceof GrundyXor || (used == transformed && transformed.isByXor());
    }

    /** Says that questions about parts of this position may follow, so that they can share its tables. It solves nothing. */
    public void expectQuestionsAbout(Position position) {
        if (transformed.appliesTo(kind)) {
            transformed.prepare(position);
        }
    }

    /** Whether the position has an image in a transformed game. It solves nothing. */
    public boolean isTransformed(Position position) {
        return transformed.appliesTo(kind) && transformed.prepare(position);
    }

    /** Whether the last value needed more than a search of finite play. */
    boolean hasMetCycle() {
        return context.cycle != null || used instanceof RetrogradeAnalysis || used instanceof CyclicScores;
    }

    /** Whether the last value may rest on endless play, here or in the transformed game. */
    boolean mayRepeat() {
        return hasMetCycle() || alphaBeta.mayHideCycle() || (used == transformed && transformed.mayRepeat());
    }

    /** Where play can cycle, a winner who does not hurry may never win, so the length is worth any cost. */
    boolean mustHurry() {
        return !isByXor() && context.tables().positions().table().hasCycle();
    }

    /**
     * How many moves are left when the winner hurries and the loser stalls; -1 when play is endless. In a scored game whose
     * positions repeat, the one who needs play to end hurries. Empty in other scored games, with chance, and when it is too
     * costly to find.
     */
    public OptionalLong movesLeft(Position position) {
        return movesLeft(position, LENGTH_POSITIONS);
    }

    /** The answer {@code length}, at any cost; {@code asked} is what to blame when the game has none. */
    public long length(Position position, Span asked) {
        if (value(position) == GameValue.Outcome.DRAW) {
            throw Mistake.inRules(asked, "this game is drawn, so it has no length; test for winner != nobody first");
        }
        Long ofImage = used == transformed
                ? transformed.ofImage(position, (chain, image) -> new GameLength(chain.context).of(image))
                : null;
        long moves = ofImage != null ? ofImage : new GameLength(context).of(position);
        if (moves < 0) {
            throw Mistake.inRules(asked, "this game is won only by playing for ever, so it has no length");
        }
        return moves;
    }

    /** As {@link #movesLeft}, with less effort in a sum that its parts' values solve, where it takes a search of the whole sum. */
    OptionalLong movesLeftIfCheap(Position position) {
        return movesLeft(position, isByParts() ? CHEAP_LENGTH_POSITIONS : LENGTH_POSITIONS);
    }

    boolean isByParts() {
        return (isByXor() && kind.sum()) || used instanceof SumByValue;
    }

    /** A winning move that is found without listing the moves; null if there is none, or the method has no such way. */
    public @Nullable Move winningMove(Position position) {
        return value(position).sign() > 0 && methods.contains(heaps) ? heaps.winningMove(position) : null;
    }

    /** The move for a line of play: that of an earlier run with the same table file, or else the choice. */
    @Nullable
    Move shownMove(Position position, Supplier<@Nullable Move> choice) {
        return choice.get();
    }

    /** The value, where the answer can do without it; null if a table file says that an earlier run gave it up. */
    public @Nullable GameValue valueAsReason(Position position) {
        return value(position);
    }

    /** The same for {@link #grundyOfPieces}. */
    public @Nullable List<Long> grundyOfPiecesAsReason(Position position) {
        return grundyOfPieces(position);
    }

    /** The take-and-break game that this case's rules are proved to be, whatever its heaps; or null. */
    public @Nullable HeapPlay heapPlay() {
        return heaps.recognise(Long.MAX_VALUE);
    }

    /** The proved period of that game's values, at any cost; {@code asked} is what to blame when there can be no proof. */
    public Period period(Span asked) {
        HeapPlay play = heapPlay();
        String lack = "no period can be proved for this game: ";
        if (play == null) {
            throw Mistake.inRules(
                    asked, lack + "its rules are not recognised as an octal or subtraction game on one integer");
        } else if (!play.rules().hasPeriodTheorem()) {
            throw Mistake.inRules(
                    asked,
                    lack + "no periodicity theorem covers " + play.rules().title());
        }
        return play.provePeriod();
    }

    /** Whether the game is a sum that one part can end, and that method has not failed on the position. It solves it. */
    public boolean solvesBySuddenDeath(Position position) {
        return methods.contains(suddenDeath) && (suddenDeath.value(position) != null || !suddenDeath.hasFailed());
    }

    /** The method of the last value, which must have been asked for. */
    public SolverStats stats() {
        return used().stats();
    }

    /** See {@link SolvingMethod#finish}. */
    public void finish(Position position) {
        used().finish(position);
    }

    private static FractionBounds expected(Position position, Move move, Function<Position, FractionBounds> values) {
        FractionBounds sum = FractionBounds.ZERO;
        for (Move.Outcome outcome : move.outcomesOrItself()) {
            Move made = outcome.result();
            FractionBounds after = values.apply(position.after(made));
            sum = sum.add((made.nextMover() == position.mover() ? after : after.negate())
                    .add(FractionBounds.of(BigFraction.of(made.gain()).subtract(made.secondGain())))
                    .multiply(FractionBounds.of(BigFraction.of(1, outcome.odds()))));
        }
        return sum;
    }

    /** The last method for each kind of game declines only where play can be endless. */
    private Mistake refusal() {
        String game = kind.isSequential() ? "a scored game" : "a `both` game";
        String reason = "a position can repeat, and " + game + " that may never end has no value";
        if (kind.hasOrdinalScores()) {
            reason += ": endless play has no word or list for a score";
        } else if (kind.isSequential()) {
            reason += ", unless " + (kind.chance() ? "play ends with probability 1 however both play, or " : "")
                    + "it has no gains, or every gain favours one player and `forever` says that this player wins";
        }
        Mistake refusal = Mistake.inRules(context.rules.moves().get(0).span(), reason);
        return context.cycle == null ? refusal : context.cycle.addTo(refusal, context.referee);
    }

    OptionalLong movesLeft(Position position, long mostPositions) {
        OptionalLong ofImage = used == transformed
                ? transformed.ofImage(position, (chain, image) -> chain.movesLeft(image, mostPositions))
                : null;
        if (ofImage != null) {
            return ofImage;
        }
        if (alphaBeta.mayHideCycle() && new LineTotals(new BestPlay(context.referee, this)).circlesFrom(position)) {
            // Only a search of every position can tell who has to hurry, and how.
            alphaBeta.decline();
            value(position);
        }
        if (kind.isScored()
                && kind.isDeterministic()
                && context.tables().positions().table().hasCycle()) {
            return OptionalLong.of(new CyclicScores(context).length(position));
        } else if (kind.isScored() || kind.chance() || heaps.isBeyondSearch(position)) {
            return OptionalLong.empty();
        }
        length = length == null ? new GameLength(context) : length;
        return mustHurry() ? OptionalLong.of(length.of(position)) : length.within(mostPositions, position);
    }

    private GrundyXor grundyMethod(Position position) {
        return heaps.takes(position) ? heaps : xor;
    }

    private SolvingMethod used() {
        return Objects.requireNonNull(used);
    }

    private GameValue backUp(GameValue value, long gained, long conceded, boolean samePlayer) {
        try {
            return value.backedUp(gained, conceded, samePlayer);
        } catch (ArithmeticException overflow) {
            throw Referee.pointsOverflow(context.rules);
        }
    }
}
