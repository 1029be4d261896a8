package whowins.tools.testdata;

import java.util.List;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;
import whowins.base.Source;
import whowins.explore.CaseSolver;
import whowins.explore.SearchCoverage;
import whowins.lang.ir.Case;
import whowins.lang.ir.Type;
import whowins.tools.check.ClaimCheck;
import whowins.tools.check.SearchPlan;
import whowins.tools.check.SearchResult;
import whowins.tools.stress.ExternalProgram;
import whowins.tools.stress.ProgramChecker;
import whowins.tools.stress.StressSearch;

/** Finds the smallest input that defeats a solution known to be wrong. Each method throws if it finds none. */
public final class KillerInputs {
    private KillerInputs() {}

    public static List<Case> ofClaim(CaseSolver solver, String claim, Meter meter, SearchPlan plan) {
        ClaimCheck check = new ClaimCheck(solver, List.of(solver.game().query(new Source("--kill", claim), Type.BOOL)));
        SearchResult finding = check.run(meter, plan);
        if (finding.failure() == null) {
            throw undefeated(claim, finding.coverage());
        }
        return finding.failure().cases();
    }

    /** The command is a line of shell text. */
    public static List<Case> ofProgram(
            CaseSolver solver, String command, long limitNanos, int longestBatch, Meter meter, SearchPlan plan) {
        try (ExternalProgram program = new ExternalProgram(ExternalProgram.inShell(command), limitNanos, meter)) {
            StressSearch.Result result =
                    new StressSearch(new ProgramChecker(solver, program, false), meter, plan, longestBatch).run();
            if (result.failure() == null) {
                throw undefeated(command, result.coverage());
            }
            return result.failure().cases();
        }
    }

    private static OutOfBudget undefeated(String solution, SearchCoverage coverage) {
        return new OutOfBudget(
                OutOfBudget.Limit.METHOD,
                "no test was written: `" + Phrases.printable(solution) + "` is right on "
                        + Phrases.count(coverage.cases(), "case")
                        + (coverage.complete() ? ", and there are no others." : ". Raise --seconds to look further."));
    }
}
