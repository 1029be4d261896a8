package whowins.tools.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.SaturatingMath;
import whowins.explore.CaseSolver;
import whowins.explore.SearchCoverage;
import whowins.lang.ir.Case;

/** Compares what two rules files print, on the cases of the first that the second takes too. */
public final class RulesComparison {
    private final CaseSolver solver;
    private final CaseSolver other;

    /** Whether an input can have a second case, which may print otherwise than a first: by its number or a line before it. */
    private final boolean takesTwo;

    private final boolean isNumbered;
    private @Nullable Mistake firstRefusal;
    private @Nullable Case smallest;
    private @Nullable Case differsAsSecond;

    public RulesComparison(CaseSolver solver, CaseSolver other) {
        this.solver = solver;
        this.other = other;
        boolean holdMany = solver.space().holdsMany() && other.space().holdsMany();
        isNumbered = holdMany && (solver.printsCaseNumber() || other.printsCaseNumber());
        takesTwo = isNumbered
                || (holdMany
                        && (solver.game().rules().between() != null
                                || other.game().rules().between() != null));
    }

    public SearchResult run(Meter meter, SearchPlan plan) {
        CounterexampleSearch search =
                new CounterexampleSearch(solver, meter, plan, CaseSolver.takesSolving(solver.printed()), this::test);
        Case failing = search.run();
        search.explorer().requireSomeCase(firstRefusal);
        SearchResult alone = search.finding(failing);
        SearchCoverage coverage = isNumbered ? alone.coverage().shortOfProof() : alone.coverage();
        if (smallest == null || differsAsSecond == null) {
            return new SearchResult(coverage, alone.failure());
        }
        long size = SaturatingMath.plus(
                solver.space().size(smallest), solver.space().size(differsAsSecond));
        SearchResult.Failure pair = new SearchResult.Failure(
                List.of(smallest, differsAsSecond), size, search.explorer().coversBelow(size));
        return new SearchResult(
                coverage, alone.failure() == null || size < alone.failure().size() ? pair : alone.failure());
    }

    /** What the second rules print for cases of the first. */
    public String otherOutput(List<Case> cases) {
        return other.output(cases.stream()
                .map(theCase -> solver.space().translate(theCase, other.space()))
                .toList());
    }

    private TestOutcome test(Case theCase) {
        solver.ask(theCase, analysis -> true); // What is no case of the first rules must not count as refused.
        Case translated;
        try {
            translated = solver.space().translate(theCase, other.space());
        } catch (Mistake refusal) {
            return refused(refusal);
        }
        if (!other.isValid(translated)) {
            return refused(solver.inCase(Mistake.inInput("a `require` fails, or a `played` move is illegal"), theCase));
        }
        boolean same = solver.output(theCase, 1).equals(other.output(translated, 1));
        smallest = smaller(smallest, theCase);
        if (same && takesTwo && !solver.output(theCase, 2).equals(other.output(translated, 2))) {
            differsAsSecond = smaller(differsAsSecond, theCase);
        }
        return same ? TestOutcome.HOLDS : TestOutcome.FAILS;
    }

    private Case smaller(@Nullable Case known, Case theCase) {
        return known == null || solver.space().size(theCase) < solver.space().size(known) ? theCase : known;
    }

    private TestOutcome refused(Mistake refusal) {
        if (firstRefusal == null) {
            firstRefusal = refusal.withNote(other.game().rules().source().name() + " does not take this input.");
        }
        return TestOutcome.SKIPPED;
    }
}
