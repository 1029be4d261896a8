package whowins.tools.stress;

import java.util.ArrayList;
import java.util.List;
import whowins.base.SaturatingMath;
import whowins.base.Ticks;
import whowins.explore.CaseSolver;
import whowins.lang.ir.Case;

/** Runs a program on cases, and compares its output with what the rules print. */
final class ProgramChecker {
    /** What a run is charged, however long the program takes: about the start of a process. */
    static final long RUN_WORK = 15 * Ticks.MILLION;

    private static final int MOST_EXCUSED = 100;

    private final CaseSolver solver;
    private final ExternalProgram program;
    private final boolean exact;
    private final OutputComparison comparison = new OutputComparison();
    /** The first runs that passed with a letter in the other case, which later output of the rules may show to count. */
    private final List<ProgramRun> excused = new ArrayList<>();

    private boolean anyFailed;

    /** @param exact whether the bytes must agree, and not just the tokens in either letter case, as an ICPC judge asks */
    ProgramChecker(CaseSolver solver, ExternalProgram program, boolean exact) {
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

    ProgramRun run(List<Case> cases) {
        return run(cases, solver.output(cases));
    }

    ProgramRun run(List<Case> cases, String expected) {
        return run(cases, expected, false);
    }

    /** A run whose time limit is a guess, to be confirmed. */
    ProgramRun runHastily(List<Case> cases) {
        return run(cases, solver.output(cases), true);
    }

    private ProgramRun run(List<Case> cases, String expected, boolean hasty) {
        String input = solver.space().write(cases);
        solver.meter().spend(RUN_WORK + Ticks.VALUE * input.length());
        ExternalProgram.Run run = program.run(input, expected.length(), hasty);
        if (run.ending() == ExternalProgram.Ending.TIMED_OUT && !hasty) {
            // Otherwise shrinking a time limit would wait it out a thousand times.
            solver.meter().spend(program.limitNanos());
        }
        long size = cases.stream().mapToLong(solver.space()::size).reduce(0, SaturatingMath::plus);
        if (!exact && comparison.learn(expected) && !anyFailed) {
            // Until a failure is known the search goes by size, so an earlier run is the smaller one.
            for (ProgramRun earlier : excused) {
                if (!comparison.accepts(earlier.run().output(), earlier.expected())) {
                    anyFailed = true;
                    return earlier.asWrongAnswer();
                }
            }
        }
        ProgramRun trial = new ProgramRun(List.copyOf(cases), size, input, expected, run, verdict(run, expected));
        anyFailed |= trial.failed() && !(hasty && trial.verdict() == ProgramRun.Verdict.TIME_LIMIT);
        if (!trial.failed()
                && excused.size() < MOST_EXCUSED
                && !OutputComparison.tokens(run.output()).equals(OutputComparison.tokens(expected))) {
            excused.add(trial);
        }
        return trial;
    }

    private ProgramRun.Verdict verdict(ExternalProgram.Run run, String expected) {
        if (run.ending() == ExternalProgram.Ending.TIMED_OUT) {
            return ProgramRun.Verdict.TIME_LIMIT;
        } else if (run.status() != 0) {
            return ProgramRun.Verdict.CRASH;
        }
        boolean right = run.ending() == ExternalProgram.Ending.EXITED
                && (exact ? run.output().equals(expected) : comparison.accepts(run.output(), expected));
        return right ? ProgramRun.Verdict.ACCEPTED : ProgramRun.Verdict.WRONG_ANSWER;
    }
}
