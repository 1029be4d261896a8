package whowins.explore;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Ticks;
import whowins.input.generate.CaseSampler;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Case;

/**
 * Schedules the sources of adversarial cases: random ones at every scale, each style of list and tree at the greatest
 * solved length, positions from playouts, and hill climbs towards each {@link ClimbGoal}. It is weighted fair queueing:
 * the source with the least work for its share goes next.
 */
public final class HardCaseSearch<T> {
    private static final int RANDOM_SHARE = 6;
    private static final int TOUR_SHARE = 3;
    private static final int LONG_PLAY_SHARE = 6;
    private static final long PLAY_WORK = 20 * Ticks.MILLION;
    private static final long LEAST_TOUR_WORK = 10 * Ticks.MILLION;

    /** What a source is charged for a turn in which it has nothing to do. */
    private static final long IDLE_WORK = 500 * Ticks.THOUSAND;

    /** Random cases show every kind of shorter lists. */
    private static final long FEWEST_TOURED = 12;

    /** Work that leads only to known cases counts this many times. */
    private static final int STALE_COST = 4;

    /** Where a test costs more than this, only the last case of a climb is tested. */
    private static final long CHEAP_TEST = 1 * Ticks.MILLION;

    private final class Source {
        private final int share;
        private final Function<Allowance, @Nullable VisitedCase<T>> next;
        private long work;

        Source(int share, Function<Allowance, @Nullable VisitedCase<T>> next) {
            this.share = share;
            this.next = next;
        }
    }

    private final CaseSolver solver;
    private final CaseExplorer<T> explorer;
    private final GoalClimbs climbs;
    private final CasesInPlay play;
    private final long testWork;
    private final List<Source> sources = new ArrayList<>();
    private final Deque<Case> met = new ArrayDeque<>();

    /** Of the random cases since play was last followed, the one that stored the most positions. */
    private @Nullable Case richest;

    private long mostStored;
    private @Nullable List<SampleScale> narrowedTo;
    private long belowSize = Long.MAX_VALUE;
    private SampleScale mostClimbed = GoalClimbs.LARGEST;
    private CaseExplorer.@Nullable Longest toured;
    private int stop;
    private boolean wasStale;
    private boolean isIdle;

    /**
     * @param solves whether the explorer's question depends on play at all
     * @param testWork what the caller spends on each case that it gets, in ticks
     */
    public HardCaseSearch(CaseSolver solver, CaseExplorer<T> explorer, long seed, boolean solves, long testWork) {
        this.solver = solver;
        this.explorer = explorer;
        this.testWork = testWork;
        climbs = new GoalClimbs(solver, explorer.generator(), seed);
        play = new CasesInPlay(solver, seed);
        sources.add(new Source(RANDOM_SHARE, this::draw));
        sources.add(new Source(TOUR_SHARE, this::tour));
        if (solves && play.isPossible()) {
            sources.add(new Source(1, this::follow));
        }
        for (ClimbGoal goal : solves ? ClimbGoal.of(solver.game()) : List.<ClimbGoal>of()) {
            sources.add(new Source(goal == ClimbGoal.LONG_PLAY ? LONG_PLAY_SHARE : 1, new Climbing(goal)::next));
        }
    }

    /** Runs one source for one turn, and returns the new case that it visited, if any. */
    public @Nullable VisitedCase<T> next(Allowance allowance) {
        Source source = Collections.min(sources, Comparator.comparingLong(each -> each.work / each.share));
        long start = solver.meter().work();
        solver.meter().spend(Ticks.THOUSAND);
        wasStale = false;
        isIdle = false;
        VisitedCase<T> visit = source.next.apply(allowance);
        source.work += (wasStale ? STALE_COST : 1)
                        * (isIdle ? IDLE_WORK : solver.meter().work() - start)
                + (visit == null ? 0 : testWork);
        return visit;
    }

    /** From now on, visits only cases smaller than this one. Shrinking stops at a local minimum, and this looks past it. */
    public void narrow(Case theCase) {
        List<SampleScale> scales = solver.space().reach().add(theCase).scales();
        narrowedTo = scales;
        belowSize = solver.space().size(theCase);
        mostClimbed = new SampleScale(
                scales.stream().mapToLong(SampleScale::magnitude).max().orElse(0),
                scales.stream().mapToInt(SampleScale::length).max().orElse(0));
    }

    private @Nullable VisitedCase<T> draw(Allowance allowance) {
        long before = solver.meter().positions();
        VisitedCase<T> visit = narrowedTo == null
                ? explorer.drawNext(allowance)
                : visit(explorer.generator().sample(narrowedTo), allowance);
        long stored = solver.meter().positions() - before;
        if (visit != null && visit.attempt().value() != null && (richest == null || stored >= mostStored)) {
            richest = visit.theCase();
            mostStored = stored;
        }
        return visit;
    }

    private @Nullable VisitedCase<T> tour(Allowance allowance) {
        CaseExplorer.Longest longest = explorer.longest();
        stop = Objects.equals(longest, toured) ? Math.min(stop, 2 * CaseSampler.TOUR) + 1 : 0;
        toured = longest;
        if (longest == null || longest.values() < FEWEST_TOURED || stop > 2 * CaseSampler.TOUR || narrowedTo != null) {
            isIdle = true;
            return null;
        }
        return visit(
                explorer.generator().sampleAtTop(longest.scales(), stop),
                allowance.withAtMost(LEAST_TOUR_WORK + 4 * longest.work()));
    }

    private @Nullable VisitedCase<T> follow(Allowance allowance) {
        if (met.isEmpty() && richest != null) {
            met.addAll(play.from(richest, allowance.withAtMost(PLAY_WORK)));
            richest = null;
        }
        return visit(met.poll(), allowance.withAtMost(PLAY_WORK));
    }

    private @Nullable VisitedCase<T> visit(@Nullable Case theCase, Allowance allowance) {
        VisitedCase<T> visit = theCase == null || solver.space().size(theCase) >= belowSize
                ? null
                : explorer.visit(theCase, allowance);
        wasStale = visit == null;
        return visit;
    }

    /** One climb after another towards a goal. */
    private final class Climbing {
        private final ClimbGoal goal;
        private GoalClimbs.@Nullable Climb climb;

        Climbing(ClimbGoal goal) {
            this.goal = goal;
        }

        @Nullable
        VisitedCase<T> next(Allowance allowance) {
            GoalClimbs.Climb current = climb;
            if (current == null) {
                climb = climbs.start(goal, mostClimbed);
                return null;
            } else if (current.isOver()) {
                climb = null;
                return visit(current.best(), allowance);
            }
            return current.step() && testWork <= CHEAP_TEST ? visit(current.best(), allowance) : null;
        }
    }
}
