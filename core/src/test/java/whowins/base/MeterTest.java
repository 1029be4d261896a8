package whowins.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import whowins.base.OutOfBudget.Limit;

class MeterTest {
    private final Meter meter = Meter.unlimited(1);

    @Test
    void anAllowanceEndsAtItsLastTick() {
        assertThat(meter.attempt(Allowance.ofWork(100), () -> spend(100))).isTrue();
        assertThat(meter.attempt(Allowance.ofWork(100), () -> spend(101))).isNull();
        assertThat(spend(1_000)).isTrue();
        assertThat(meter.work()).isEqualTo(1_201);
    }

    @Test
    void workThatIsRefusedInAdvanceHardlyCounts() {
        assertThat(meter.attempt(Allowance.ofWork(100), () -> spend(1_000 * Ticks.MILLION)))
                .isNull();
        assertThat(meter.work()).isBetween(101L, 2 * Ticks.MILLION);
    }

    @Test
    void anInnerAllowanceCannotRaiseAnOuterOne() {
        assertThat(meter.attempt(Allowance.ofWork(100), () -> meter.within(Allowance.UNLIMITED, () -> spend(101))))
                .isNull();
    }

    @Test
    void positionsCountFromTheStartOfAnAllowance() {
        meter.stored(1_000);
        Allowance ten = new Allowance(10, Meter.UNLIMITED);
        assertThat(meter.attempt(ten, () -> store(10))).isTrue();
        assertThat(meter.attempt(ten, () -> store(11))).isNull();
    }

    @Test
    void aQuotaLastsForItsWork() {
        BooleanSupplier quota = meter.quota(100);
        spend(99);
        assertThat(quota.getAsBoolean()).isTrue();
        spend(1);
        assertThat(quota.getAsBoolean()).isFalse();
    }

    @Test
    void anAttemptThrowsOnlyTheFatalLimits() {
        assertThat(meter.attempt(Allowance.UNLIMITED, () -> stop(Limit.ENDLESS)))
                .isNull();
        assertThatThrownBy(() -> meter.attempt(Allowance.UNLIMITED, () -> stop(Limit.ENDLESS), Limit.ENDLESS))
                .isInstanceOf(OutOfBudget.class);
        assertThatThrownBy(() -> meter.attempt(Allowance.UNLIMITED, () -> stop(Limit.CANCELLED)))
                .isInstanceOf(OutOfBudget.class);
    }

    @Test
    void aForkCountsApartAndIsCancelledAlike() {
        Meter cancelled = new Meter(1, Meter.UNLIMITED, 4, () -> true, null);
        Meter fork = cancelled.fork();
        assertThatThrownBy(() -> fork.spend(Ticks.MILLION))
                .isInstanceOfSatisfying(
                        OutOfBudget.class, stop -> assertThat(stop.limit()).isEqualTo(Limit.CANCELLED));
        assertThat(cancelled.work()).isZero();
        assertThat(fork.threads()).isOne();
    }

    private Boolean spend(long ticks) {
        meter.spend(ticks);
        return true;
    }

    private Boolean store(long positions) {
        meter.stored(positions);
        return true;
    }

    private static Boolean stop(Limit limit) {
        throw new OutOfBudget(limit, "stopped");
    }
}
