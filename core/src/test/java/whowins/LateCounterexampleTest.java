package whowins;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;

class LateCounterexampleTest {
    private static final long LIMIT_NANOS = 400 * Ticks.MILLION;

    /** By then a large counterexample is known, and smaller cases are being listed. */
    private static final long EXPIRY_WORK = 200 * Ticks.MILLION;

    /** Holds the clock back at every poll but one, so that time runs out at the same step on any machine. */
    private static final class Clock implements BooleanSupplier {
        final Meter meter = new Meter(Meter.UNLIMITED, LIMIT_NANOS, 1, this, null);
        private boolean hasExpired;
        private long expiredAt;

        @Override
        public boolean getAsBoolean() {
            if (!hasExpired && meter.work() > EXPIRY_WORK) {
                hasExpired = true;
                while (meter.elapsedNanos() <= LIMIT_NANOS) {
                    LockSupport.parkNanos(LIMIT_NANOS / 10);
                }
                expiredAt = System.nanoTime();
            } else if (!hasExpired || wasRestarted()) {
                meter.restartClock();
            }
            return false;
        }

        private boolean wasRestarted() {
            return meter.elapsedNanos() <= System.nanoTime() - expiredAt;
        }
    }

    @Test
    void aTimeLimitDoesNotLoseTheCounterexample() {
        CompiledGame game = CompiledGame.load(new Source("test", "given n: 1..1e9\nmove if n > 0: n -= 1\n"));
        Clock clock = new Clock();

        Verdict verdict = VerdictFactory.ofClaims(
                game,
                VerdictFactory.claims(game, List.of("sum(i + n for i in 1..20000) > 0 and n < 500000")),
                clock.meter,
                CheckOptions.defaults().plan(Budget.unlimited()));

        assertThat(clock.hasExpired).isTrue();
        assertThat(verdict.counterexample().orElseThrow().size()).isGreaterThanOrEqualTo(500_000);
    }
}
