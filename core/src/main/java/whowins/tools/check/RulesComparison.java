package whowins.tools.check;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.SaturatingMath;
import whowins.engine.game.InvalidCase;
import whowins.explore.CaseSolver;
import whowins.explore.ExpectedOutput;
import whowins.explore.SearchCoverage;
import whowins.lang.ir.Case;

/** Compares what two rules files print, on the cases of the first that the second takes too. */
public final class RulesComparison {
    private final CaseSolver solver;
    private final CaseSolver other;

    /** Whether an input can have a second case, which may print otherwise than a first: by its number, the count or a line before it. */
    private final boolean takesTwo;

    private final boolean isNumbered;
    private @Nullable Mistake firstRefusal;
    private @Nullable Case smallest;

    /** The smallest two cases that differ only as one input. */
    private @Nullable List<Case> pair;

    public RulesComparison(CaseSolver solver, CaseSolver other) {
        this.solver = solver;
        this.other = other;
        boolean holdMany = solver.space().holdsMany() && other.space().holdsMany();
        isNumbered = holdMany && (solver.printsCaseNumber() || other.printsCaseNumber() || readsCount());
        takesTwo = isNumbered
                || (holdMany
                        && (solver.game().rules().between() != null
                                || other.game().rules().between() != null));
    }

    public SearchResult run(Meter meter, SearchPlan plan) {
        CounterexampleSearch search = new CounterexampleSearch(
                solver,
                meter,
                plan,
                CaseSolver.takesSolving(solver.game().rules().printed()),
                theCase -> test(theCase, plan.forDrawn()));
        Case failing = search.run();
        search.explorer().requireSomeCase(firstRefusal);
        SearchResult alone = search.finding(failing);
        SearchCoverage coverage = isNumbered ? alone.coverage().shortOfProof() : alone.coverage();
        if (pair == null) {
            return new SearchResult(coverage, alone.failure());
        }
        long size = size(pair);
        SearchResult.Failure together =
                new SearchResult.Failure(pair, size, search.explorer().coversBelow(size));
        return new SearchResult(
                coverage, alone.failure() == null || size < alone.failure().size() ? together : alone.failure());
    }

    /**
     * The two outputs for the input that these cases make. A filler that the second rules do not take ends both, since
     * the difference lies before it.
     */
    public List<ExpectedOutput> outputs(List<Case> cases) {
        List<Case> input = solver.inputs().complete(cases);
        int shown = differs(input) ? input.size() : cases.size();
        List<Case> translated = input.subList(0, shown).stream()
                .map(theCase -> translated(theCase, input.size()))
                .toList();
        return List.of(solver.output(input.subList(0, shown)), other.output(translated));
    }

    /** Only cases are compared, so the count need not be within the bounds of the second rules. */
    private Case translated(Case theCase, long count) {
        return other.space().counted(solver.space().translate(theCase, other.space()), count);
    }

    private boolean readsCount() {
        return solver.space().readsCount() || other.space().readsCount();
    }

    private TestOutcome test(Case theCase, Allowance allowance) {
        solver.ask(theCase, analysis -> true); // What is no case of the first rules must not count as refused.
        Case translated;
        try {
            translated = translated(theCase, solver.space().stated().leastCount(theCase));
        } catch (Mistake refusal) {
            return refused(refusal);
        }
        if (!other.isValid(translated)) {
            return refused(solver.inCase(Mistake.inInput("a `require` fails, or a `played` move is illegal"), theCase));
        }

        boolean same = solver.output(theCase, 1).isEquivalent(other.output(translated, 1));
        if (smallest == null || size(List.of(theCase)) < size(List.of(smallest))) {
            smallest = theCase;
        }
        if (same
                && takesTwo
                && (readsCount() || !solver.output(theCase, 2).isEquivalent(other.output(translated, 2)))) {
            testAsSecond(List.of(smallest, theCase), allowance);
        }
        return same ? TestOutcome.HOLDS : TestOutcome.FAILS;
    }

    /** Where the two cannot share an input, the second follows the least case under its own header. */
    private void testAsSecond(List<Case> preferred, Allowance allowance) {
        List<Case> two = preferred;
        List<Case> input = solver.inputs().assemble(two, allowance);
        if (input == null) {
            Case second = two.get(1);
            two = List.of(Objects.requireNonNullElse(solver.inputs().filler(second), second), second);
            input = solver.inputs().assemble(two, allowance);
        }
        if (input != null && (pair == null || size(two) < size(pair)) && differs(input)) {
            pair = two;
        }
    }

    /** False too if the second rules do not take the input. */
    private boolean differs(List<Case> input) {
        try {
            List<Case> translated = input.stream()
                    .map(theCase -> translated(theCase, input.size()))
                    .toList();
            return !solver.output(input).isEquivalent(other.output(translated));
        } catch (InvalidCase invalid) {
            return false;
        } catch (Mistake refusal) {
            if (refusal.isInRules()) {
                throw refusal;
            }
            return false;
        }
    }

    private long size(List<Case> cases) {
        return cases.stream().mapToLong(solver.space()::size).reduce(0, SaturatingMath::plus);
    }

    private TestOutcome refused(Mistake refusal) {
        if (firstRefusal == null) {
            firstRefusal = refusal.withNote(other.game().rules().source().name() + " does not take this input.");
        }
        return TestOutcome.SKIPPED;
    }
}
