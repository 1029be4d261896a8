package whowins.ui.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FailureReporterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve nosuch.game --json                               | 2 | mistake
            solve nim --json --nosuch                              | 2 | mistake
            sovle --json                                           | 2 | mistake
            table nim --format json                                | 2 | mistake
            table nim --format=JSON                                | 2 | mistake
            matrix --json                                          | 2 | mistake
            check nim --json --claim nope                          | 2 | mistake
            solve wythoff 900 1000 --all --max-positions 10 --json | 3 | budget
            """)
    void aFailureIsOneObjectBesideItsMessage(String call, int status, String kind) {
        Run run = Run.of(call.split(" ", -1));
        JsonObject error = JsonParser.parseString(run.out()).getAsJsonObject().getAsJsonObject("error");

        assertThat(run.status()).isEqualTo(status);
        assertThat(error.get("kind").getAsString()).isEqualTo(kind);
        assertThat(run.err())
                .isEqualTo((error.has("place") ? "" : "whowins: ")
                        + error.get("message").getAsString() + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve nosuch.game", "solve nosuch.game -- --json", "table nim --format csv", "solve json"})
    void withoutTheFlagTheOutputStaysEmpty(String call) {
        Run run = Run.of(call.split(" ", -1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aPlacedMistakeStartsWithItsPlace() {
        assertThat(Run.withInput("1 x", "judge", "wythoff").err()).startsWith("stdin:1:3: ");
        assertThat(Run.withInput("1 x\n", "validate", "wythoff").err()).startsWith("input:1:3: ");
    }

    @Test
    void aBugIsAnObjectOnALineOfItsOwn() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), false, false);

        int status = new FailureReporter(terminal, List.of("--json")).statusOf(each -> {
            each.out().print("{\"half");
            throw new IllegalStateException();
        });

        assertThat(status).isEqualTo(70);
        assertThat(out.toString(UTF_8)).startsWith("{\"half\n{\"error\":{\"kind\":\"bug\"");
    }
}
