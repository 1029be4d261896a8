package whowins.prove.smt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import whowins.base.Meter;
import whowins.base.Ticks;

class Z3SolverTest {
    private final Meter meter = Meter.unlimited(1);
    private final TermTable table = new TermTable(meter);
    private final SmtTerm x = table.variable("x", TermRange.of(2, 1L << 31));
    private final SmtTerm y = table.variable("y", TermRange.of(2, 1L << 31));
    private final SmtScript easy = SmtScript.of(x.below(y).and(y.below(x))).get(0);

    @Test
    void aQuestionThatTakesTooMuchWorkIsUnknown() {
        SmtScript factoring = new SmtScript(x.apply(SmtOp.MULTIPLY, y).equalTo((1L << 61) - 1), new BitVectorTheory());
        try (Z3Solver solver = new Z3Solver()) {
            assertThat(solver.check(factoring, 20 * Ticks.MILLION, meter).status())
                    .isEqualTo(SmtSolver.Status.UNKNOWN);
            assertThat(solver.check(easy, 20 * Ticks.MILLION, meter).status())
                    .isEqualTo(SmtSolver.Status.UNSATISFIABLE);
        }
    }

    @Test
    void aCrashIsUnknownAndTheNextQuestionStartsAfresh() {
        List<ProcessHandle> others = workers().toList();
        try (Z3Solver solver = new Z3Solver()) {
            assertThat(solver.check(easy, Ticks.MILLION, meter).status()).isEqualTo(SmtSolver.Status.UNSATISFIABLE);
            ProcessHandle worker =
                    workers().filter(each -> !others.contains(each)).findFirst().orElseThrow();
            worker.destroyForcibly();
            worker.onExit().join();

            assertThat(solver.check(easy, Ticks.MILLION, meter).status()).isEqualTo(SmtSolver.Status.UNKNOWN);
            assertThat(solver.check(easy, Ticks.MILLION, meter).status()).isEqualTo(SmtSolver.Status.UNSATISFIABLE);
        }
        assertThat(workers()).isSubsetOf(others);
    }

    private static Stream<ProcessHandle> workers() {
        return ProcessHandle.current()
                .children()
                .filter(child -> child.info().commandLine().orElse("").contains("Z3Worker"));
    }
}
