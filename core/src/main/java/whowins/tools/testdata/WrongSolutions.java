package whowins.tools.testdata;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;
import whowins.base.Source;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Query;
import whowins.explore.CaseSolver;
import whowins.explore.SearchCoverage;
import whowins.lang.ir.Case;
import whowins.lang.ir.Type;
import whowins.tools.check.ClaimCheck;
import whowins.tools.check.SearchPlan;
import whowins.tools.check.SearchResult;
import whowins.tools.stress.ExternalProgram;
import whowins.tools.stress.ProgramUnderTest;
import whowins.tools.stress.StressSearch;

/**
 * Solutions that are known to be wrong, and that the test data must defeat.
 *
 * @param claims wrong formulas
 * @param programs wrong programs, each a line of shell text
 * @param running says how to run a command
 */
public record WrongSolutions(
        List<String> claims,
        SearchPlan claimPlan,
        List<String> programs,
        SearchPlan programPlan,
        Function<List<String>, ProgramUnderTest> running) {
    /** For each solution, the smallest input that it gets wrong. Throws {@link OutOfBudget} if one survives the search. */
    public List<List<Case>> defeat(CompiledGame game, Meter meter) {
        List<List<Case>> inputs = new ArrayList<>();
        try (CaseSolver solver = new CaseSolver(game, meter, claimPlan.maxPositions())) {
            for (String claim : claims) {
                Query query = game.query(new Source("--kill", claim), Type.BOOL);
                SearchResult result = new ClaimCheck(solver, List.of(query)).run(meter, claimPlan);
                if (result.failure() == null) {
                    throw undefeated(claim, result.coverage());
                }
                inputs.add(solver.inputs().complete(result.failure().cases()));
            }
            for (String program : programs) {
                StressSearch.Result result =
                        running.apply(ExternalProgram.inShell(program)).stress(solver, meter, programPlan);
                if (result.failure() == null) {
                    throw undefeated(program, result.coverage());
                }
                inputs.add(solver.inputs().complete(result.failure().cases()));
            }
        }
        return inputs;
    }

    private static OutOfBudget undefeated(String solution, SearchCoverage coverage) {
        return new OutOfBudget(
                OutOfBudget.Limit.METHOD,
                "no test was written: `" + Phrases.printable(solution) + "` is right on "
                        + Phrases.count(coverage.cases(), "case")
                        + (coverage.complete() ? ", and there are no others." : ". Raise --seconds to look further."));
    }
}
