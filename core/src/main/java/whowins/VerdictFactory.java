package whowins;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Query;
import whowins.explore.CaseSolver;
import whowins.explore.ExpectedOutput;
import whowins.explore.SearchCoverage;
import whowins.lang.ir.Case;
import whowins.lang.ir.Type;
import whowins.tools.check.ClaimCheck;
import whowins.tools.check.ClaimEvidence;
import whowins.tools.check.RulesComparison;
import whowins.tools.check.SearchPlan;
import whowins.tools.check.SearchResult;

/** Runs a search for a counterexample, and puts what it finds in the public types. */
final class VerdictFactory {
    private VerdictFactory() {}

    /** Those of the texts; without any, the rules' own. */
    static List<Query> claims(CompiledGame game, List<String> texts) {
        List<Query> claims = texts.isEmpty()
                ? game.claims()
                : texts.stream()
                        .map(text -> game.query(new Source("claim", text), Type.BOOL))
                        .toList();
        if (claims.isEmpty()) {
            throw Mistake.inInput("there is nothing to check: "
                    + game.rules().source().name() + " has no `claim` line, and no claim was given");
        }
        return claims;
    }

    static Verdict ofClaims(CompiledGame game, List<Query> claims, Meter meter, SearchPlan plan) {
        try (CaseSolver solver = new CaseSolver(game, meter, plan.maxPositions())) {
            ClaimCheck check = new ClaimCheck(solver, claims);
            return verdict(check.run(meter, plan), failure -> ofFalseClaim(solver, check, plan, failure));
        }
    }

    static Verdict.Counterexample ofFalseClaim(
            CaseSolver solver, ClaimCheck check, SearchPlan plan, SearchResult.Failure failure) {
        boolean isLate = extendIfOver(solver.meter());
        Case theCase = failure.cases().get(0);
        Query claim = check.broken(theCase);
        ClaimEvidence evidence = ClaimEvidence.of(solver, claim.expr(), theCase);
        Verdict.Cause cause = new Verdict.FalseClaim(
                claim.text(), facts(evidence.says()), facts(evidence.truth()), facts(evidence.pieces()));
        boolean solves = !isLate && CaseSolver.takesSolving(List.of(claim.expr()));
        return counterexample(
                solver, failure, cause, solves ? solution(solver, solver.meter(), plan, theCase) : Optional.empty());
    }

    static Verdict ofComparison(CompiledGame game, CompiledGame otherGame, Meter meter, SearchPlan plan) {
        try (CaseSolver solver = new CaseSolver(game, meter, plan.maxPositions());
                CaseSolver other = new CaseSolver(otherGame, solver.meter(), plan.maxPositions())) {
            RulesComparison comparison = new RulesComparison(solver, other);
            return verdict(comparison.run(meter, plan), failure -> {
                boolean isLate = extendIfOver(meter);
                List<Case> cases = failure.cases();
                List<ExpectedOutput> outputs = comparison.outputs(cases);
                Verdict.Cause cause = new Verdict.Difference(
                        outputs.get(0).withChoices(), outputs.get(1).withChoices());
                boolean solves = !isLate
                        && cases.size() == 1
                        && CaseSolver.takesSolving(solver.game().rules().printed());
                return counterexample(
                        solver,
                        failure,
                        cause,
                        solves ? solution(solver, meter, plan, cases.get(0)) : Optional.empty());
            });
        }
    }

    /** The time limit ends a search, but its counterexample stands, and describing that runs the rules once more. */
    private static boolean extendIfOver(Meter meter) {
        boolean isOver = meter.isOver();
        if (isOver) {
            meter.restartClock();
        }
        return isOver;
    }

    private static Optional<Solution> solution(CaseSolver solver, Meter meter, SearchPlan plan, Case theCase) {
        return ClaimEvidence.explanation(solver, meter, plan, theCase).map(Solution::new);
    }

    private static Verdict verdict(
            SearchResult result, Function<SearchResult.Failure, Verdict.Counterexample> explain) {
        SearchCoverage tested = result.coverage();
        return new Verdict(
                new Verdict.Coverage(
                        tested.listed(),
                        tested.drawn(),
                        tested.throughSize(),
                        tested.complete(),
                        tested.tooLarge(),
                        tested.skipped(),
                        tested.belowLimits().stream()
                                .map(each -> new Verdict.BelowLimit(
                                        each.given(), each.measure(), each.reached(), each.limit()))
                                .toList(),
                        tested.allLimitsAtOnce()),
                Optional.ofNullable(result.failure()).map(explain),
                Optional.empty());
    }

    static Verdict.Counterexample counterexample(
            CaseSolver solver, SearchResult.Failure failure, Verdict.Cause cause, Optional<Solution> solution) {
        List<Case> input = solver.inputs().complete(failure.cases());
        List<String> givens = input.stream()
                .limit(failure.cases().size())
                .map(solver.space()::describe)
                .toList();
        return new Verdict.Counterexample(
                failure.size(), failure.least(), solver.space().write(input), givens, cause, solution);
    }

    static List<Verdict.Fact> facts(Map<String, String> values) {
        return values.entrySet().stream()
                .map(each -> new Verdict.Fact(each.getKey(), each.getValue()))
                .toList();
    }
}
