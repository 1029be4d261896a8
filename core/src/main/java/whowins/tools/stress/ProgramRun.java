package whowins.tools.stress;

import java.util.List;
import whowins.lang.ir.Case;

/** One run of a program, with its input and verdict. {@code size} is the sum of the cases' sizes. */
public record ProgramRun(
        List<Case> cases,
        long size,
        String input,
        String expected,
        ExternalProgram.Run run,
        ProgramRun.Verdict verdict) {
    /** What a judge would say. */
    public enum Verdict {
        ACCEPTED,
        WRONG_ANSWER,
        TIME_LIMIT,
        CRASH
    }

    public boolean failed() {
        return verdict != Verdict.ACCEPTED;
    }

    ProgramRun asWrongAnswer() {
        return new ProgramRun(cases, size, input, expected, run, Verdict.WRONG_ANSWER);
    }
}
