package whowins.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import whowins.Budget;
import whowins.WhowinsException;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;

/** A reader, and the work behind it, as a fuzzer sees it. */
public interface Target {
    int POSITIONS = 3000;

    /** Good inputs to start from. */
    List<byte[]> seeds() throws IOException;

    /** Reads the bytes and uses them. A wrong answer is an {@link AssertionError}. */
    void use(byte[] bytes, Budget budget) throws IOException;

    /** Whether the bytes were answered, and not refused. Whatever this throws is a finding. */
    default boolean answers(byte[] bytes, Duration patience) throws IOException {
        try {
            use(
                    bytes,
                    Budget.unlimited()
                            .withThreads(1)
                            .withMaxPositions(POSITIONS)
                            .withTimeout(patience));
            return true;
        } catch (WhowinsException | Mistake | OutOfBudget | OutOfMemoryError foreseen) {
            // A message is made on demand, and that may fail too.
            assertThat(foreseen.getMessage()).isNotBlank();
            return false;
        }
    }

    static Meter meter(Budget budget) {
        return new Meter(budget.maxPositions(), budget.timeout().orElseThrow().toNanos(), 1, () -> false, null);
    }
}
