package whowins.tools.check;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.explore.CaseExplorer;
import whowins.explore.CaseSolver;
import whowins.explore.HardCaseSearch;
import whowins.explore.LimitSweep;
import whowins.explore.VisitedCase;
import whowins.lang.ir.Case;

/**
 * Looks for the smallest case that fails a test: every case by size, then hard and random ones, then those at
 * the limits. A failure past the list is shrunk, the list goes on towards it, and so does the search among smaller cases.
 */
final class CounterexampleSearch {
    /**
     * On a slow or busy machine the list outstays its time until it has done one of these amounts of work for each
     * second of the plan, so that what is found depends little on the clock.
     */
    private static final double FLOOR_CASES = 5_000;

    private static final double FLOOR_WORK = 200_000;
    private static final int OVERSTAY = 4;

    /** Nearly free cases may outstay it again by as much, until they have taken this work for each second. */
    private static final double NEARLY_FREE_FLOOR_WORK = 3_000_000;

    private final CaseSolver solver;
    private final Meter meter;
    private final SearchPlan plan;
    private final Function<Case, TestOutcome> test;
    private final CaseExplorer<TestOutcome> explorer;
    private final HardCaseSearch<TestOutcome> hardCases;
    private @Nullable Case failing;

    /** @param solves whether the test depends on play */
    CounterexampleSearch(
            CaseSolver solver, Meter meter, SearchPlan plan, boolean solves, Function<Case, TestOutcome> test) {
        this.solver = solver;
        this.meter = meter;
        this.plan = plan;
        this.test = test;
        explorer = new CaseExplorer<>(solver, plan.seed(), theCase -> {
            TestOutcome outcome = test.apply(theCase);
            return outcome == TestOutcome.SKIPPED ? null : outcome;
        });
        hardCases = new HardCaseSearch<>(solver, explorer, plan.seed(), solves, 0);
    }

    CaseExplorer<TestOutcome> explorer() {
        return explorer;
    }

    /** The smallest failing case found, or null. */
    @Nullable
    Case run() {
        try {
            list(Long.MAX_VALUE, share(plan.nanos() / 2));
            if (failing == null && !explorer.isExhausted()) {
                draw(share(plan.nanos() / 2));
            }
        } catch (OutOfBudget stop) {
            // The caller's time limit ends a search early, and what it has covered still stands.
            boolean shortOfDemand = failing == null && explorer.listSize() <= plan.throughSize();
            if (stop.limit() != OutOfBudget.Limit.TIME || shortOfDemand) {
                throw stop;
            }
        }
        return failing;
    }

    SearchResult finding(@Nullable Case theCase) {
        if (theCase == null) {
            return new SearchResult(explorer.coverage(), null);
        }
        long size = solver.space().size(theCase);
        return new SearchResult(
                explorer.coverage(), new SearchResult.Failure(List.of(theCase), size, explorer.coversBelow(size)));
    }

    /** At most half of what the caller's limit leaves, so that the next step gets its turn. */
    private long share(long nanos) {
        return Math.min(nanos, meter.remainingNanos() / 2);
    }

    private void list(long belowSize, long nanos) {
        long start = meter.elapsedNanos();
        long longest = share(OVERSTAY * nanos);
        long longestIfFree = share(OVERSTAY * longest);
        long casesBefore = explorer.listed();
        long workBefore = solver.work();
        while (explorer.canList() && explorer.listSize() < belowSize) {
            long spent = meter.elapsedNanos() - start;
            long cases = explorer.listed() - casesBefore;
            long work = solver.work() - workBefore;
            boolean isFree = plan.areNearlyFree(solver, cases, work) && work < plan.perSecond(NEARLY_FREE_FLOOR_WORK);
            if (spent > nanos
                    && explorer.listSize() > plan.throughSize()
                    && (spent > (isFree ? longestIfFree : longest) || hasListedEnough(cases, work))) {
                return;
            }
            VisitedCase<TestOutcome> visit = explorer.listNext(plan.forListed(explorer.listSize()));
            if (visit != null && visit.answer() == TestOutcome.FAILS) {
                failing = visit.size() < belowSize || failing == null ? visit.theCase() : failing;
                return;
            }
        }
    }

    private boolean hasListedEnough(long cases, long work) {
        return plan.areNearlyFree(solver, cases, work)
                ? cases >= plan.nearlyFreeCases()
                : cases >= plan.perSecond(FLOOR_CASES) || work >= plan.perSecond(FLOOR_WORK);
    }

    private void draw(long nanos) {
        Case found = nextFailure(nanos);
        found = found != null ? found : failureAtLimits();
        if (found == null) {
            return;
        }
        list(solver.space().size(shrink(found)), share(plan.nanos()));
        long end = meter.elapsedNanos() + share(nanos / 2);
        while (failing != null && !explorer.coversBelow(solver.space().size(failing)) && meter.elapsedNanos() < end) {
            hardCases.narrow(failing);
            found = nextFailure((end - meter.elapsedNanos()) / 2);
            if (found != null) {
                shrink(found);
            }
        }
    }

    private @Nullable Case nextFailure(long nanos) {
        long start = meter.elapsedNanos();
        long longest = share(2 * nanos);
        long enough = solver.work() + plan.leastDrawnWork();
        while (meter.elapsedNanos() - start < (solver.work() < enough ? longest : nanos)) {
            meter.poll();
            if (fails(hardCases.next(plan.forDrawn()))) {
                return failing;
            }
        }
        return null;
    }

    private @Nullable Case failureAtLimits() {
        LimitSweep<TestOutcome> sweep = new LimitSweep<>(solver, explorer);
        long end = meter.elapsedNanos() + share(plan.nanos());
        while (sweep.hasMore() && meter.elapsedNanos() < end) {
            meter.poll();
            if (fails(sweep.next(plan.forDrawn()))) {
                return failing;
            }
        }
        return null;
    }

    /** Keeps the case if it fails. */
    private boolean fails(@Nullable VisitedCase<TestOutcome> visit) {
        if (visit == null || visit.answer() != TestOutcome.FAILS) {
            return false;
        }
        failing = visit.theCase();
        return true;
    }

    private Case shrink(Case start) {
        long end = meter.elapsedNanos() + share(plan.nanos());
        return solver.space().shrink(start, this::stillFails, () -> meter.elapsedNanos() > end);
    }

    private boolean stillFails(Case theCase) {
        boolean fails =
                solver.attempt(plan.forDrawn(), () -> test.apply(theCase)).orThrow() == TestOutcome.FAILS;
        failing = fails ? theCase : failing;
        return fails;
    }
}
