package whowins.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TargetsTest {
    private static final int TRIED = 14;

    static Set<String> targets() {
        return Fuzz.TARGETS.keySet();
    }

    /** A target that refused its own seeds would fuzz nothing but the first message. */
    @ParameterizedTest
    @MethodSource("targets")
    void mostSeedsAreAnswered(String name) throws IOException {
        Target target = Fuzz.TARGETS.get(name);
        List<byte[]> seeds = target.seeds().stream().limit(TRIED).toList();
        int answered = 0;
        for (byte[] seed : seeds) {
            answered += target.answers(seed, Duration.ofMinutes(1)) ? 1 : 0;
        }

        assertThat(answered).isGreaterThan(seeds.size() / 2);
    }
}
