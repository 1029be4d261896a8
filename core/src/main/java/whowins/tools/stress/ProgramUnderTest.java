package whowins.tools.stress;

import java.util.List;
import whowins.base.Meter;
import whowins.explore.CaseSolver;
import whowins.tools.check.SearchPlan;

/**
 * A user's program, and how to run it.
 *
 * @param limitNanos for one run
 * @param longestBatch the most cases in one run
 * @param exact whether its output is compared by bytes, and not by tokens
 */
public record ProgramUnderTest(List<String> command, long limitNanos, int longestBatch, boolean exact) {
    /** Searches for the smallest input that the program gets wrong. */
    public StressSearch.Result stress(CaseSolver solver, Meter meter, SearchPlan plan) {
        try (ExternalProgram program = new ExternalProgram(command, limitNanos, meter)) {
            return new StressSearch(
                            new ProgramChecker(solver, program, exact, plan.forDrawn()), meter, plan, longestBatch)
                    .run();
        }
    }
}
