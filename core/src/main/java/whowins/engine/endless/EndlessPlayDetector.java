package whowins.engine.endless;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;
import whowins.base.StepCounter;
import whowins.base.Ticks;
import whowins.engine.endless.DriftProbe.Onset;
import whowins.engine.endless.DriftProbe.Result;
import whowins.engine.endless.DriftProbe.Verdict;
import whowins.engine.game.CaseSetup;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;

/**
 * Watches searches for the usual reason why a small case takes all memory: a move without its condition, so that a number
 * falls or rises for ever. Leaving a given's bounds is no evidence, since rules may do that; a {@link DriftProbe} that finds
 * nothing ahead to stop the number is. Work is counted here in polls of the compiled rules, and the probes take a bounded share.
 */
public final class EndlessPlayDetector {
    private static final int[] CHOICES = {0, 1, 2, 15};
    private static final int PARTS_TRIED = 4;
    private static final int MOVES_SHOWN = 1_000;

    /** How far the search itself must have moved a number, if other lines of play can end. */
    private static final long FAR = 1_000;

    private static final long TICKS_PER_POLL = Ticks.STEP * StepCounter.POLL_MASK;
    private static final long FIRST_PROBE_AT = 8;
    private static final long MOST_BETWEEN_PROBES = 1 << 10;
    private static final long LEAST_PROBE = 1 << 8;
    private static final long MOST_PROBE = 1 << 11;

    /** The search gets at least this many times the work of the probes. */
    private static final long SEARCH_SHARE = 8;

    private final CompiledGame game;
    private final Meter budget;
    private long searched;
    private long nextProbeAt = FIRST_PROBE_AT;
    private long startedAt;
    private long probedAt;
    private long probed;

    public EndlessPlayDetector(CompiledGame game, Meter budget) {
        this.budget = budget;
        this.game = game;
    }

    /** The same failure, with a hint added if play from this case can be endless. */
    public static OutOfBudget explain(OutOfBudget stop, CompiledGame game, Case theCase, Meter budget) {
        return explain(stop, game, meter -> new CaseSetup(game, theCase, meter), budget);
    }

    public static OutOfBudget explain(
            OutOfBudget stop, CompiledGame game, Function<Meter, CaseSetup> setUp, Meter budget) {
        if (stop.limit() == OutOfBudget.Limit.ENDLESS) {
            return stop;
        }
        // The time limit may be what stopped the work, so only a cancellation holds here.
        EndlessPlayDetector detector = new EndlessPlayDetector(
                game, new Meter(Meter.UNLIMITED, Meter.UNLIMITED, 1, budget::isCancelled, null));
        try {
            String hint = detector.probe(LEAST_PROBE, meter -> {
                CaseSetup setup = setUp.apply(meter);
                return detector.hintFrom(setup.position, setup.theCase, meter);
            });
            return hint == null ? stop : new OutOfBudget(stop.limit(), stop.getMessage() + hint);
        } catch (OutOfBudget | Mistake | InvalidCase | OutOfMemoryError failed) {
            return stop;
        }
    }

    /** Called for each position that a solver is asked about. */
    public void beginQuery() {
        startedAt = searched;
    }

    /** Counts one poll, and says whether to {@link #examine} the search now. A long search is probed as its work doubles. */
    public boolean isDue() {
        return ++searched >= nextProbeAt && searched - probedAt >= probedAt - startedAt;
    }

    /**
     * Throws {@link OutOfBudget} if the search is trapped in endless play.
     *
     * @param at the piece that the search from {@code root} is expanding
     * @param repeats whether it is retrograde analysis, which is breadth first, so that no single line can trap it
     */
    public void examine(Case theCase, Position root, Position at, boolean repeats) {
        long allowed = Math.min(LEAST_PROBE + searched / 2, MOST_PROBE);
        Result endless;
        try {
            endless = probe(allowed, meter -> trappedIn(theCase, root, at, repeats, meter));
        } catch (OutOfBudget | OutOfMemoryError tooCostly) {
            // If it was the search's own budget that ran out, its next poll says so.
            endless = null;
        }
        if (endless == null) {
            budget.spend(probed * TICKS_PER_POLL);
            probedAt = searched;
            nextProbeAt = searched + Math.min(3 * searched, MOST_BETWEEN_PROBES) + SEARCH_SHARE * probed;
            return;
        }
        String hint;
        try {
            hint = probe(allowed, meter -> hintFrom(root, theCase, meter));
        } catch (OutOfBudget | Mistake | OutOfMemoryError failed) {
            hint = null;
        }
        throw new OutOfBudget(
                OutOfBudget.Limit.ENDLESS,
                "no answer: stopped in a line of play that goes on and on. More memory or a longer --timeout is unlikely to help."
                        + (hint == null ? hint(drifting(endless, at), endless) : hint));
    }

    /**
     * An endless line is not enough, since a search that finds a win need never enter it. A depth-first search takes the first
     * move, and a later one only once those before it are done with. An {@code end} can also give it a win on the way.
     */
    private @Nullable Result trappedIn(Case theCase, Position root, Position at, boolean repeats, Meter meter) {
        boolean hasEnds = !game.rules().ends().isEmpty();
        Result endless = null;
        boolean isNext = !repeats;
        boolean hasWayOut = false;
        for (int choice : CHOICES) {
            Result result = new DriftProbe(game, theCase, choice, meter).from(at);
            if (result.verdict() == Verdict.ENDLESS) {
                boolean isOnIt = result.onset() == Onset.AT_ONCE && hasFollowed(result.drift(), root, at);
                if (isNext && (isOnIt || (choice == 0 && !hasEnds))) {
                    return result;
                }
                endless = isOnIt || !hasEnds ? result : endless;
            }
            isNext &= result.verdict() == Verdict.STOPS && result.onset() != Onset.FAR;
            boolean circlesNearby = result.verdict() == Verdict.CIRCLES && result.onset() != Onset.FAR;
            hasWayOut |= result.verdict() != Verdict.ENDLESS && !circlesNearby;
            if (hasWayOut && !isNext) {
                return null;
            }
        }
        return hasWayOut ? null : endless;
    }

    /** Whether some number is already far from where it started, on the side to which it drifts. */
    private static boolean hasFollowed(long[] drift, Position root, Position at) {
        long[] start =
                DriftProbe.numbers(root.pieces().stream().map(Piece::values).toArray());
        long[] now = DriftProbe.numbers(at.pieces().get(0).values());
        boolean sameShape = root.pieces().size() == 1 && start.length == now.length;
        LongSummaryStatistics all = Arrays.stream(start).summaryStatistics();
        for (int i = 0; i < Math.min(drift.length, now.length); i++) {
            double from = sameShape ? start[i] : drift[i] < 0 ? all.getMin() : all.getMax();
            if (Long.signum(drift[i]) * (now[i] - from) >= FAR) {
                return true;
            }
        }
        return false;
    }

    /** The hint if a line from the root is endless, with an example position if the drift begins early. */
    private @Nullable String hintFrom(Position root, Case theCase, Meter meter) {
        String withoutExample = null;
        for (int part = 0; part < Math.min(root.pieces().size(), PARTS_TRIED); part++) {
            Position piece = new Position(List.of(root.pieces().get(part)), root.mover());
            for (int choice : CHOICES) {
                DriftProbe probe = new DriftProbe(game, theCase, choice, meter);
                Result result = probe.from(piece);
                boolean drifts = result.verdict() == Verdict.ENDLESS || result.verdict() == Verdict.SUSPECT;
                Position far = drifts && result.onset() != Onset.FAR ? probe.play(piece, MOVES_SHOWN) : null;
                if (far != null) {
                    List<Piece> pieces = new ArrayList<>(root.pieces());
                    pieces.set(part, far.pieces().get(0));
                    String reached = new Referee(game, theCase, meter).quoted(new Position(pieces, far.mover()));
                    String example = ", and after " + Phrases.count(MOVES_SHOWN, "move") + " play can reach " + reached;
                    return hint(drifting(result, piece) + example, result);
                } else if (withoutExample == null && result.verdict() == Verdict.ENDLESS) {
                    withoutExample = hint(drifting(result, piece), result);
                }
            }
        }
        return withoutExample;
    }

    private String drifting(Result endless, Position at) {
        long[] drift = endless.drift();
        Piece piece = at.pieces().get(0);
        for (int variable = 0, i = 0; variable < piece.size(); variable++) {
            int end = Math.min(drift.length, i + DriftProbe.numbers(piece.get(variable)).length);
            for (; i < end; i++) {
                if (drift[i] != 0) {
                    return "`" + game.traits().state().get(variable).name() + "` can "
                            + (drift[i] < 0 ? "fall" : "rise") + " without limit";
                }
            }
        }
        return "a number can run on without limit";
    }

    private String hint(String evidence, Result endless) {
        return "\n  Play may never end: " + evidence
                + ". A given's bounds do not stop a move, so see whether one lacks an `if`, such as the one at "
                + game.rules().moves().get(endless.line()).span().place() + ".";
    }

    /** Runs a probe for at most the work of so many polls, on a meter that the search's other threads do not charge. */
    private <T> @Nullable T probe(long polls, Function<Meter, @Nullable T> task) {
        Meter meter = budget.fork();
        try {
            return meter.within(Allowance.ofWork(polls * TICKS_PER_POLL), () -> task.apply(meter));
        } finally {
            probed = meter.work() / TICKS_PER_POLL;
        }
    }
}
