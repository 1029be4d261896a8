package whowins.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Case;

class CaseSolverTest {
    private static final CompiledGame GAME = CompiledGame.load(new Source("g", """
            given n: 0..1e9
            require n != 3
            move for k in 1..min(3, n): n -= min(n, k + n / 1000 % 2)
            print 10 / (n - 5) if winner == first else 0
            """));

    @Test
    void tellsTheWaysInWhichACaseEnds() {
        Meter meter = Meter.unlimited(1);
        try (CaseSolver solver = new CaseSolver(GAME, meter, Meter.UNLIMITED)) {
            assertThat(attempt(solver, 7).value()).isEqualTo("5\n");
            assertThat(attempt(solver, 3).status()).isEqualTo(CaseAttempt.Status.INVALID);
            assertThat(attempt(solver, 5).status()).isEqualTo(CaseAttempt.Status.MISTAKE);
            assertThat(attempt(solver, 100_000_000).status()).isEqualTo(CaseAttempt.Status.TOO_LARGE);
            assertThat(attempt(solver, 15).value()).isEqualTo("1\n");
        }
        assertThat(meter.positions()).isZero();
    }

    @Test
    void stopsWhenTheCallersRunIsOver() {
        Meter cancelled = new Meter(Meter.UNLIMITED, Meter.UNLIMITED, 1, () -> true, null);
        try (CaseSolver solver = new CaseSolver(GAME, cancelled, Meter.UNLIMITED)) {
            assertThatThrownBy(() -> attempt(solver, 100_000_000)).isInstanceOf(OutOfBudget.class);
        }
    }

    @Test
    void givesUpSoonOnACaseThatIsHugeToSetUp() {
        CompiledGame squares = CompiledGame.load(new Source("g", """
                given n: 1..1e6
                var total = sum(r * c % 7 for r in 1..n for c in 1..n)
                print total
                """));
        try (CaseSolver solver = new CaseSolver(squares, Meter.unlimited(1), Meter.UNLIMITED)) {
            CaseGenerator generator = new CaseGenerator(solver, 1);
            assertThat(generator.sampleLargest(new SampleScale(10, 0))).isNotNull();
            assertThat(generator.sampleLargest(SampleScale.FULL)).isNull();
            assertThat(solver.meter().work()).isLessThan(20 * Ticks.MILLION);
        }
    }

    private static CaseAttempt<String> attempt(CaseSolver solver, long n) {
        return solver.attempt(
                new Allowance(1000, 10 * Ticks.MILLION),
                () -> solver.output(Case.of(n), 1).text());
    }
}
