package whowins.explore;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Ticks;
import whowins.input.generate.CaseSampler;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Case;

/**
 * Boundary-value tests that end a search: each style of list and tree at the limits of the input, and the corners of
 * the bounds. A case is allowed work linear in its length. If that does not solve the first, the sweep falls back to
 * the largest scales that have been solved.
 */
public final class LimitSweep<T> {
    private static final long LEAST_WORK = 10 * Ticks.MILLION;
    private static final long WORK_PER_VALUE = 4 * Ticks.THOUSAND;

    /** Each kind of list is followed by two corners. */
    private static final int STEPS_PER_KIND = 3;

    private final CaseSolver solver;
    private final CaseExplorer<T> explorer;
    private final Deque<List<SampleScale>> candidates = new ArrayDeque<>();
    private int step;

    public LimitSweep(CaseSolver solver, CaseExplorer<T> explorer) {
        this.solver = solver;
        this.explorer = explorer;
        candidates.add(solver.space().fullScales());
        CaseExplorer.Longest longest = explorer.longest();
        if (longest != null && !candidates.contains(longest.scales())) {
            candidates.add(longest.scales());
        }
    }

    public boolean hasMore() {
        return !candidates.isEmpty() && step < STEPS_PER_KIND * CaseSampler.TOUR;
    }

    /** Visits the next case; null if it is no new one. */
    public @Nullable VisitedCase<T> next(Allowance allowance) {
        List<SampleScale> scales = candidates.element();
        Case theCase = step % STEPS_PER_KIND == 0
                ? explorer.generator().sampleAtTop(scales, step / STEPS_PER_KIND)
                : explorer.generator().sampleCorner(scales);
        VisitedCase<T> visit = theCase == null
                ? null
                : explorer.visit(
                        theCase,
                        allowance.withAtMost(
                                LEAST_WORK + WORK_PER_VALUE * solver.space().values(theCase)));
        // An overflow is quick, and says nothing of the other kinds.
        boolean isTooCostly = theCase == null
                || (visit != null && visit.isTooLarge() && visit.attempt().mistake() == null);
        if (step == 0 && isTooCostly) {
            candidates.remove();
        } else {
            step++;
        }
        return visit;
    }
}
