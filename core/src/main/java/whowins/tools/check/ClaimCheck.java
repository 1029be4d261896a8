package whowins.tools.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Query;
import whowins.engine.game.QueryFault;
import whowins.explore.CaseSolver;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/** Tests claims on a game's cases. */
public final class ClaimCheck {
    private final CaseSolver solver;
    private final List<Query> claims;
    private @Nullable Mistake firstOverflow;

    public ClaimCheck(CaseSolver solver, List<Query> claims) {
        this.solver = solver;
        this.claims = claims;
    }

    /** Searches. It is a {@link Mistake} if a claim fails to evaluate, other than by overflow, or no case is tested. */
    public SearchResult run(Meter meter, SearchPlan plan) {
        List<Expr> expressions = claims.stream().map(Query::expr).toList();
        CounterexampleSearch search =
                new CounterexampleSearch(solver, meter, plan, CaseSolver.takesSolving(expressions), this::test);
        Case failing = search.run();
        search.explorer().requireSomeCase(firstOverflow);
        SearchResult finding = search.finding(failing);
        Variable counter = solver.game().rules().cases().counter();
        return solver.readsCaseNumber(expressions)
                        || (counter != null && Uses.of(expressions).globals().contains(counter))
                ? new SearchResult(finding.coverage().shortOfProof(), finding.failure())
                : finding;
    }

    /** Whether every claim holds on the case. It may throw what the solver does. */
    private TestOutcome test(Case theCase) {
        return solver.ask(theCase, analysis -> {
            TestOutcome all = TestOutcome.HOLDS;
            for (int i = 0; i < claims.size() && all != TestOutcome.FAILS; i++) {
                TestOutcome one = test(claims.get(i), analysis, theCase);
                all = one == TestOutcome.HOLDS ? all : one;
            }
            return all;
        });
    }

    /** Whether some claim is false of the case. It may throw what the solver does. */
    public boolean fails(Case theCase) {
        return test(theCase) == TestOutcome.FAILS;
    }

    /** The first claim that is false of a failing case. */
    public Query broken(Case theCase) {
        return solver.ask(
                theCase,
                analysis -> claims.stream()
                        .filter(claim -> test(claim, analysis, theCase) == TestOutcome.FAILS)
                        .findFirst()
                        .orElseThrow());
    }

    private TestOutcome test(Query claim, CaseAnalysis analysis, Case theCase) {
        try {
            return (Long) analysis.evaluate(claim) != 0 ? TestOutcome.HOLDS : TestOutcome.FAILS;
        } catch (QueryFault fault) {
            if (!fault.mistake().kind().isSizeLimit()) {
                throw fault.mistake();
            }
            if (firstOverflow == null) {
                firstOverflow = solver.inCase(fault.mistake(), theCase);
            }
            return TestOutcome.SKIPPED;
        }
    }
}
