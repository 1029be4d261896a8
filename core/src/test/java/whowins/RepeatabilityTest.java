package whowins;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A search that the program itself cuts short must go the same way on a slow machine, and with more threads. */
class RepeatabilityTest {
    private static final Budget QUICK = Budget.unlimited().withThreads(1);

    @ParameterizedTest
    @ValueSource(strings = {"wythoff", "nim", "undercut"})
    void aCheckCoversTheSameCases(String name) {
        Game game = Game.bundled(name);
        List<String> claims = List.of("winner == first or winner != first");
        CheckOptions options = CheckOptions.defaults().withTime(Duration.ofMillis(300));
        assertThat(game.check(claims, options, stalling())).isEqualTo(game.check(claims, options, QUICK));
    }

    @ParameterizedTest
    @ValueSource(strings = {"subtract-digit", "nim"})
    void aFormulaRestsOnTheSameCases(String name) {
        Game game = Game.bundled(name);
        Formula quick = game.pattern(1, QUICK);
        assertThat(quick.claim()).isPresent();
        assertThat(game.pattern(1, stalling())).usingRecursiveComparison().isEqualTo(quick);
    }

    /** Four threads, and a pause of a millisecond at each of many early polls. */
    private static Budget stalling() {
        AtomicInteger polls = new AtomicInteger();
        return Budget.unlimited().withThreads(4).withCancellation(() -> {
            int count = polls.incrementAndGet();
            if (count % 10 == 0 && count < 10_000) {
                LockSupport.parkNanos(1_000_000);
            }
            return false;
        });
    }
}
