package whowins.tools.stress;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.SaturatingMath;
import whowins.base.Ticks;
import whowins.explore.CaseSolver;
import whowins.explore.ExpectedOutput;
import whowins.lang.ir.Case;

/** Runs a program on cases, and compares its output with what the rules print. */
final class ProgramChecker {
    /** What a run is charged, however long the program takes: about the start of a process. */
    static final long RUN_WORK = 15 * Ticks.MILLION;

    private static final int MOST_EXCUSED = 100;

    private final CaseSolver solver;
    private final ExternalProgram program;
    private final boolean exact;
    private final Allowance allowance;
    private final OutputComparison comparison = new OutputComparison();
    /** The first runs that passed with a letter in the other case, which later output of the rules may show to count. */
    private final List<ProgramRun> excused = new ArrayList<>();

    private boolean anyFailed;

    /**
     * @param exact whether the bytes must agree, and not just the tokens in either letter case, as an ICPC judge asks
     * @param allowance for a case that must be solved again, because the rules read the count of cases
     */
    ProgramChecker(CaseSolver solver, ExternalProgram program, boolean exact, Allowance allowance) {
        this.allowance = allowance;
        this.solver = solver;
        this.program = program;
        this.exact = exact;
        solver.game().rules().players().forEach(comparison::learn);
    }

    CaseSolver solver() {
        return solver;
    }

    long runs() {
        return program.runs();
    }

    /** Whether an output was accepted that had a letter in the other case. */
    boolean excusedCase() {
        return !excused.isEmpty();
    }

    /** Null, as from the others below, if the cases make no valid input. */
    @Nullable
    ProgramRun run(List<Case> cases) {
        return run(cases, null, false);
    }

    /** @param known the output for the cases, each as it is by itself */
    @Nullable
    ProgramRun run(List<Case> cases, ExpectedOutput known) {
        return run(cases, solver.space().readsCount() ? null : known, false);
    }

    /** A run whose time limit is a guess, to be confirmed. */
    @Nullable
    ProgramRun runHastily(List<Case> cases) {
        return run(cases, null, true);
    }

    private @Nullable ProgramRun run(List<Case> cases, @Nullable ExpectedOutput known, boolean hasty) {
        List<Case> all = solver.inputs().assemble(cases, allowance);
        if (all == null) {
            solver.meter().spend(Ticks.THOUSAND * cases.size());
            return null;
        }
        ExpectedOutput expected = known == null ? solver.output(all) : solver.output(all, known, cases.size());
        String everyChoice = expected.lines().stream().flatMap(List::stream).collect(Collectors.joining("\n"));
        String input = solver.space().write(all);
        solver.meter().spend(RUN_WORK + Ticks.VALUE * input.length());
        ExternalProgram.Run run = program.run(input, everyChoice.length(), hasty);
        if (run.ending() == ExternalProgram.Ending.TIMED_OUT && !hasty) {
            // Otherwise shrinking a time limit would wait it out a thousand times.
            solver.meter().spend(program.limitNanos());
        }
        long size = cases.stream().mapToLong(solver.space()::size).reduce(0, SaturatingMath::plus);
        if (!exact && comparison.learn(everyChoice) && !anyFailed) {
            // Until a failure is known the search goes by size, so an earlier run is the smaller one.
            for (ProgramRun earlier : excused) {
                if (!comparison.accepts(earlier.run().output(), earlier.expected(), false)) {
                    anyFailed = true;
                    return earlier.asWrongAnswer();
                }
            }
        }
        ProgramRun trial = new ProgramRun(
                List.copyOf(cases), size, all.size() - cases.size(), input, expected, run, verdict(run, expected));
        anyFailed |= trial.failed() && !(hasty && trial.verdict() == ProgramRun.Verdict.TIME_LIMIT);
        if (!trial.failed()
                && excused.size() < MOST_EXCUSED
                && OutputComparison.needsOtherCase(run.output(), expected)) {
            excused.add(trial);
        }
        return trial;
    }

    private ProgramRun.Verdict verdict(ExternalProgram.Run run, ExpectedOutput expected) {
        if (run.ending() == ExternalProgram.Ending.TIMED_OUT) {
            return ProgramRun.Verdict.TIME_LIMIT;
        } else if (run.status() != 0) {
            return ProgramRun.Verdict.CRASH;
        }
        boolean right =
                run.ending() == ExternalProgram.Ending.EXITED && comparison.accepts(run.output(), expected, exact);
        return right ? ProgramRun.Verdict.ACCEPTED : ProgramRun.Verdict.WRONG_ANSWER;
    }
}
