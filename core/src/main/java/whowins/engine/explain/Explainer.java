package whowins.engine.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.StepCounter;
import whowins.base.Ticks;
import whowins.engine.explain.Reasons.Step;
import whowins.engine.game.CaseSetup;
import whowins.engine.game.Move;
import whowins.engine.game.Notation;
import whowins.engine.game.PlayState;
import whowins.engine.game.Position;
import whowins.engine.method.BestPlay;
import whowins.engine.method.CanonicalValues;
import whowins.engine.method.GameValue;
import whowins.engine.method.MethodChain;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.SolverStats;
import whowins.engine.tables.TableCache;
import whowins.lang.ir.Values;
import whowins.passes.terms.Terms;

/**
 * Builds the {@link Explanation} of one case. The value and the choices must be found; each of the {@link Reasons} is given
 * up beyond an allowance. Which are given up is the same for any number of threads: see {@link TableCache#attempt}.
 */
public final class Explainer {
    private static final int MOST_MOVES = 10_000;
    /** Each listed move holds a copy of the piece that it changes. */
    private static final int MOST_VALUES_COPIED = 20_000_000;

    private static final int LONGEST_LINE = 200;
    private static final int MOST_REPLIES = 12;

    /** What each reason may cost: this much, or a few times what the answer did. */
    private static final Allowance LEAST_ALLOWANCE = new Allowance(5_000_000, 15_000 * Ticks.MILLION);

    /** For canonical forms, which are out of reach in most games that search can solve. */
    private static final Allowance FOR_FORMS = new Allowance(200_000, 1_000 * Ticks.MILLION);

    private static final int COST_FACTOR = 3;

    /** Stands for the answer's work where threads may have shared it, as the count is then not reproducible. */
    private static final long TICKS_PER_POSITION = 1_000;

    private final TableCache cache;
    private final Meter meter;
    private final CaseSetup setup;
    private final MethodChain valuation;
    private final BestPlay bestPlay;
    private final Notation notation;
    private final Position position;
    private Allowance allowance = LEAST_ALLOWANCE;
    private @Nullable Mistake elsewhere;
    private Map<Long, GameValue> knownMoves = Map.of();

    public Explainer(TableCache cache, CaseSetup setup, MethodChain valuation) {
        this.cache = cache;
        this.setup = setup;
        this.valuation = valuation;
        meter = cache.meter();
        bestPlay = new BestPlay(setup.referee, valuation);
        notation = setup.referee.notation();
        position = setup.position;
    }

    /** Takes the mover's value of some moves, by their index, so as not to find them again. */
    public Explainer knowing(Map<Long, GameValue> ofMoves) {
        knownMoves = ofMoves;
        return this;
    }

    /** Without {@code withReasons}, it gives only those that the answer has already paid for. */
    public Explanation explain(boolean withReasons) {
        Explanation.Subject subject = new Explanation.Subject(setup.referee, position, setup.points);
        long startedAt = meter.elapsedNanos();
        long workBefore = meter.work();
        GameValue value = forFirst(valuation.value(position));
        Explanation.Choices choices = cache.game().kind().isSequential()
                ? moves(value)
                : MixedPlay.of(RoundChoices.at(position, setup.referee, valuation), value);
        List<Long> grundies = valuation.isByXor() ? valuation.grundyOfPieces(position) : null;
        SolverStats stats = valuation.stats();
        long nanos = meter.elapsedNanos() - startedAt;
        allowMore(
                stats.positions(),
                cache.hasReachedSharing() ? TICKS_PER_POSITION * stats.positions() : meter.work() - workBefore);
        Reasons reasons = cache.game().kind().isDeterministic()
                ? reasons(value, grundies, withReasons)
                : Reasons.withoutPlay(null, choices.isEmpty());
        return new Explanation(subject, value, choices, reasons, stats, nanos);
    }

    private Explanation.Moves moves(GameValue value) {
        int size = position.pieces().stream()
                .limit(1)
                .flatMap(piece -> Arrays.stream(piece.values()))
                .mapToInt(each -> each instanceof Long ? 1 : Values.length(each))
                .sum();
        int most = Math.max(MOST_REPLIES, Math.min(MOST_MOVES, MOST_VALUES_COPIED / Math.max(1, size)));
        List<Move> moves = setup.referee.moves(position, most + 1);
        List<Explanation.Option> options = new ArrayList<>();
        for (Move move : moves.subList(0, Math.min(moves.size(), most))) {
            GameValue known = knownMoves.get((long) options.size());
            GameValue after = forFirst(known != null ? known : valuation.valueOf(position, move));
            options.add(new Explanation.Option(notation.move(position, move), after, MoveValues.keeps(after, value)));
        }
        Move unlisted = options.stream().anyMatch(Explanation.Option::best) ? null : valuation.winningMove(position);
        if (unlisted != null) {
            options.add(new Explanation.Option(notation.move(position, unlisted), value, true));
        }
        return new Explanation.Moves(options, moves.size() > most);
    }

    private Reasons reasons(GameValue value, @Nullable List<Long> knownGrundies, boolean searches) {
        List<Step> line = new ArrayList<>();
        boolean lineEnds = false;
        List<Reasons.Reply> replies = null;
        List<Long> grundies = knownGrundies;
        Reasons.Partisan partisan = Reasons.Partisan.NONE;
        List<@Nullable GameValue> values = new ArrayList<>(Collections.nCopies(setup.played.size(), null));
        values.add(value);
        List<Position> history = new ArrayList<>(List.of(setup.start));
        setup.played.forEach(move -> history.add(history.get(history.size() - 1).after(move)));
        if (searches) {
            // These two look values up in the answer's tables.
            attempt(Allowance.UNLIMITED, () -> {
                valuation.finish(position);
                return true;
            });
            lineEnds = Boolean.TRUE.equals(attempt(allowance, () -> follow(line)));
            replies = attempt(allowance, this::replies);
            // The rest take new searches, whose cost on tables that threads have filled is not reproducible.
            MethodChain searcher =
                    cache.hasReachedSharing() && !cache.has(SolverOption.KEEP_TABLES) ? startAfresh() : valuation;
            attempt(allowance, () -> valuePlayed(searcher, history, values));
            if (grundies == null && cache.game().kind().hasGrundyValues()) {
                grundies = attempt(allowance, () -> searcher.grundyOfPiecesAsReason(position));
            }
            partisan = cache.game().kind().hasPartisanValues() ? partisan(searcher.canonicalValues()) : partisan;
        }
        return new Reasons(
                grundies == null ? null : grundies.stream().reduce(0L, (a, b) -> a ^ b),
                grundies == null || !cache.game().kind().sum() ? List.of() : parts(grundies),
                partisan,
                new Reasons.Line(line, lineEnds),
                replies == null ? List.of() : replies,
                played(history, values),
                elsewhere);
    }

    /** Changes to empty tables. The played moves need the answer again, so it is found first, and sets their allowance. */
    private MethodChain startAfresh() {
        cache.close();
        MethodChain fresh = MethodChain.of(cache.unshared(), setup.referee);
        if (!setup.played.isEmpty()) {
            long before = meter.work();
            attempt(Allowance.UNLIMITED, () -> fresh.value(position));
            allowMore(0, meter.work() - before);
        }
        return fresh;
    }

    private void allowMore(long answerPositions, long answerWork) {
        allowance = new Allowance(
                Math.max(allowance.positions(), COST_FACTOR * answerPositions),
                Math.max(allowance.work(), COST_FACTOR * answerWork));
    }

    /** A reason may reach positions that the answer does not depend on, so a mistake there is only reported. */
    private <T> @Nullable T attempt(Allowance limit, Supplier<@Nullable T> reason) {
        try {
            return cache.attempt(limit, reason);
        } catch (Mistake mistake) {
            elsewhere = elsewhere == null ? mistake : elsewhere;
            return null;
        }
    }

    private Reasons.Partisan partisan(CanonicalValues values) {
        try {
            List<Reasons.Summand> summands = cache.attempt(
                    FOR_FORMS,
                    () -> values.summands(position, Terms.NOWHERE).stream()
                            .map(each -> new Reasons.Summand(each.part(), FormReport.of(each.value())))
                            .toList());
            return summands == null
                    ? Reasons.Partisan.NONE
                    : new Reasons.Partisan(
                            cache.attempt(FOR_FORMS, () -> FormReport.of(values.canonical(position, Terms.NOWHERE))),
                            summands);
        } catch (Mistake outOfTurn) {
            // Rules need not be finite, nor even work, where a player moves twice in a row.
            return Reasons.Partisan.NONE;
        }
    }

    private List<Reasons.Part> parts(List<Long> grundies) {
        List<Reasons.Part> parts = new ArrayList<>();
        for (int i = 0; i < grundies.size(); i++) {
            parts.add(new Reasons.Part(notation.piece(position.pieces().get(i)), grundies.get(i)));
        }
        return parts;
    }

    /** Adds best play to the line, and returns whether that reached the end. A scored game's line stops where it circles. */
    private boolean follow(List<Step> line) {
        boolean ends = follow(line, bestPlay::illustrate);
        boolean circles = !ends && line.stream().map(Step::after).distinct().count() < line.size();
        if (circles
                && !cache.game().kind().isScored()
                && valuation.value(position).sign() != 0) {
            // The moves that are cheap to find keep the win, but get no nearer to it.
            line.clear();
            return follow(line, bestPlay::choose);
        }
        return ends;
    }

    private boolean follow(List<Step> line, Function<Position, @Nullable Move> player) {
        PlayState now = start();
        Set<Position> met = new HashSet<>();
        // Each step holds its position.
        long size = position.pieces().stream()
                .mapToLong(piece -> Values.scalars(piece.values()))
                .sum();
        long longest = Math.max(MOST_REPLIES, Math.min(LONGEST_LINE, MOST_VALUES_COPIED / Math.max(1, size)));
        for (Move move = player.apply(now.position()); move != null; move = player.apply(now.position())) {
            if (line.size() == longest || (cache.game().kind().isScored() && !met.add(now.position()))) {
                return false;
            }
            line.add(step(now, move));
            now = line.get(line.size() - 1).after();
        }
        return true;
    }

    /** How the winner answers each of the loser's next moves. */
    private List<Reasons.Reply> replies() {
        Move opening = valuation.value(position) == GameValue.Outcome.WIN ? bestPlay.illustrate(position) : null;
        PlayState facing = opening == null ? start() : start().after(opening);
        List<Move> moves = setup.referee.moves(facing.position(), MOST_REPLIES + 1);
        if (moves.size() > MOST_REPLIES || valuation.value(facing.position()) != GameValue.Outcome.LOSS) {
            return List.of();
        }
        List<Reasons.Reply> replies = new ArrayList<>();
        for (Move reply : moves) {
            PlayState after = facing.after(reply);
            Move answer = bestPlay.illustrate(after.position());
            replies.add(new Reasons.Reply(step(facing, reply), answer == null ? null : step(after, answer)));
        }
        return replies;
    }

    /** Earlier positions are larger, so it fills {@code values} from last to first, and a stop keeps those so far. */
    private boolean valuePlayed(MethodChain searcher, List<Position> history, List<@Nullable GameValue> values) {
        long[] points = setup.points.clone();
        for (int i = setup.played.size() - 1; i >= 0; i--) {
            Position earlier = history.get(i);
            GameValue value = searcher.valueAsReason(earlier);
            if (value == null) {
                return false;
            }
            points[earlier.mover()] -= setup.played.get(i).gain();
            values.set(i, searcher.forFirst(value, earlier.mover(), points));
        }
        return true;
    }

    private List<Reasons.Played> played(List<Position> history, List<@Nullable GameValue> values) {
        // The answer is at hand, and must not be lost to a time limit that a reason has used up.
        Notation unmetered = new Notation(notation.rules(), notation.traits(), StepCounter.unlimited());
        List<Reasons.Played> played = new ArrayList<>();
        for (int i = 0; i < setup.played.size(); i++) {
            String move = unmetered.move(history.get(i), setup.played.get(i));
            played.add(new Reasons.Played(history.get(i).mover(), move, values.get(i), values.get(i + 1)));
        }
        return played;
    }

    private GameValue forFirst(GameValue forMover) {
        return valuation.forFirst(forMover, position.mover(), setup.points);
    }

    private PlayState start() {
        return new PlayState(setup.referee, position, setup.points);
    }

    private Step step(PlayState from, Move move) {
        return new Step(from.position().mover(), notation.move(from.position(), move), from.after(move));
    }
}
