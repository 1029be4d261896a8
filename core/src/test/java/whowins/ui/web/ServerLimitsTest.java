package whowins.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.Budget;

@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerLimitsTest {
    private static final String COUNTING_UP = "given n: 0..1e18\nmove if n < 1e18: n += 1 + n % 2\n";

    @RegisterExtension
    final OwnServer own = new OwnServer();

    @ParameterizedTest
    @ValueSource(strings = {"solve", "judge", "explore", "play", "table"})
    void anEndlessJobStopsAtTheTimeLimit(String route) throws IOException {
        Served server = own.restartWith(Budget.unlimited().withTimeout(Duration.ofMillis(200)));
        assertThat(server.outcome(route, "rules", Served.ENDLESS, "position", "1", "input", "1", "ranges", "n=0..1"))
                .contains("\"budget\"", "the time limit");
    }

    @Test
    void aGrowingJobStopsAtTheLimitOfPositions() throws IOException {
        Served server = own.restartWith(Budget.unlimited().withMaxPositions(10_000));
        assertThat(server.outcome("solve", "rules", COUNTING_UP, "position", "1"))
                .contains("the limit of positions");
    }

    @Test
    void longOutputStopsAtItsLimit() {
        String rules = "cases eof\ngiven n: 0..9\nmove: n -= 1\nprint \"x\" * 100000\n";
        assertThat(own.client().outcome("judge", "rules", rules, "input", "1\n".repeat(10_000)))
                .contains("4,000,000 characters");
    }

    @Test
    void aTableOutOfBudgetHasTheCellsSoFar() throws IOException {
        Served server = own.restartWith(Budget.unlimited().withMaxPositions(100));
        String rules =
                "given a: 0..99, b: 0..99\nmove left for k in 1..a: a -= k\nmove diagonal for k in 1..min(a, b):\n    a -= k\n    b -= k\nmove right for k in 1..b: b -= k";
        assertThat(server.result("table", "rules", rules, "ranges", "a=0..50 b=0..50", "show", "grundy"))
                .containsKeys("error", "partial")
                .doesNotContainKey("values");
    }

    @Test
    void aLongResultStopsAtItsLimit() {
        String rules = "given n: 0..1e6\nmove if n > 0: n -= 1";
        assertThat(own.client().outcome("table", "rules", rules, "ranges", "n=1..1000", "show", "\"x\" * 100000"))
                .contains("20,000,000 characters");
    }

    @Test
    void rulesMayRecurseDeeplyButNotForEver() {
        String rules = """
                given n: -1..1e6
                def depth(k) = 0 if k == 0 else 1 + depth(k - 1)
                move if false: n -= 1
                print depth(n)
                """;
        assertThat(own.client().result("judge", "rules", rules, "input", "150000"))
                .containsEntry("output", "150000\n");
        assertThat(own.client().error("judge", "rules", rules, "input", "-1")).containsEntry("kind", "mistake");
    }

    @Test
    void requestsThatStallHoldNoPlace() throws IOException {
        Served server = own.client();
        List<BufferedReader> stalled = new ArrayList<>();
        for (int i = 0; i < JobQueue.AT_ONCE; i++) {
            stalled.add(server.raw("POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nrules="));
        }
        assertThat(server.result("rules", "rules", COUNTING_UP)).containsEntry("givens", List.of("n"));
        for (BufferedReader each : stalled) {
            each.close();
        }
    }

    @Test
    void jobsPastTheLimitWaitForAClientToHangUp() throws IOException {
        Served server = own.client();
        String body = Served.form("rules", Served.ENDLESS, "position", "1");
        List<BufferedReader> waiting = new ArrayList<>();
        for (int i = 0; i < JobQueue.AT_ONCE; i++) {
            waiting.add(server.raw("POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + body.length()
                    + "\r\n\r\n" + body));
            assertThat(waiting.get(i).lines().anyMatch(line -> line.contains("progress")))
                    .isTrue();
        }
        assertThat(server.post("/api/solve", body).statusCode()).isEqualTo(503);
        assertThat(server.get("/").statusCode()).isEqualTo(200);
        assertThat(server.post("/api/solve", body + " ".repeat(4_000_000)).statusCode())
                .isEqualTo(503);
        for (BufferedReader each : waiting) {
            each.close();
        }
        String outcome;
        do {
            outcome = server.outcome("rules", "rules", COUNTING_UP);
        } while (outcome.contains("busy"));
        assertThat(outcome).contains("result");
    }
}
