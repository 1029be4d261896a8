package whowins.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each server is a process of its own, with a heap that is quick to fill. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MemoryTest {
    private static final String SMALL = "given n: 0..9\nmove if n > 0: n -= 1\n";
    private static final String MANY_POSITIONS = "given n: 0..1e18\nmove if n < 1e18: n += 1 + n % 2\n";
    private static final String GROWING_LIST =
            "given n: 0..9\nmove if len(sorted([i, j] for i in 1..1e6 for j in 1..1e6)) > 0: n -= 1\n";
    private static final String ONE_HUGE_LIST = "given n: 0..9\nmove if len([n] * 10_000_000) > 0: n -= 1\n";

    /** Stores more positions than a growing list does, so it is the first to be evicted, and wrongly. */
    private static final String SLOW = """
            given n: 0..1e9
            move if n > 0 and all((i * i + n) % 1009 >= 0 for i in 1..10_000): n -= 1
            """;

    private Process process;

    @AfterEach
    void stopServer() {
        if (process != null) {
            process.destroyForcibly();
        }
    }

    @Test
    void theServerOutlivesJobsThatRunOutOfMemory() throws IOException {
        Served server = serve("-Xmx64m");
        for (String rules : List.of(MANY_POSITIONS, GROWING_LIST, ONE_HUGE_LIST)) {
            assertThat(server.outcome("solve", "rules", rules, "position", "1")).contains("the limit of memory");
            assertThat(server.result("solve", "rules", SMALL, "position", "1")).containsEntry("winner", "first");
        }
    }

    @Test
    void onlyTheJobsThatFillMemoryFail() throws IOException {
        Served server = serve("-Xmx128m");
        try (BufferedReader slow = begin(server, "judge", "rules", SLOW, "input", "20001")) {
            List<CompletableFuture<String>> hogs = Stream.of(GROWING_LIST, MANY_POSITIONS, MANY_POSITIONS)
                    .map(rules -> inBackground(() -> server.outcome("solve", "rules", rules, "position", "1")))
                    .toList();
            assertThat(slow.lines().filter(line -> line.startsWith("{") && !line.contains("progress")))
                    .containsExactly("{\"result\":{\"output\":\"first\\n\"}}");
            assertThat(hogs).allSatisfy(hog -> assertThat(hog.join()).contains("the limit of memory"));
        }
    }

    @Test
    void everyLargeRequestGetsAResponse() throws IOException {
        Served server = serve("-Xmx256m");
        String body = Served.form("rules", SMALL, "input", "1" + " ".repeat(8_000_000));
        List<CompletableFuture<HttpResponse<String>>> sent = Stream.generate(
                        () -> inBackground(() -> server.post("/api/judge", body)))
                .limit(20)
                .toList();
        assertThat(sent.stream().map(CompletableFuture::join))
                .allSatisfy(response ->
                        assertThat(response.body()).contains(response.statusCode() == 503 ? "try again" : "first"))
                .anyMatch(response -> response.statusCode() == 200);
    }

    @Test
    void memoryGoesBackToTheSystem() throws IOException {
        Served server = serve("-Xmx512m", "-Xms32m", "-Xmn24m");
        Path status = Path.of("/proc", String.valueOf(process.pid()), "status");
        assumeTrue(Files.exists(status), "needs Linux");
        assertThat(server.outcome("solve", "rules", MANY_POSITIONS, "position", "1"))
                .contains("the limit of memory");
        assertThat(kilobytes(status, "VmHWM") - kilobytes(status, "VmRSS")).isGreaterThan(128 << 10);
    }

    private static long kilobytes(Path status, String name) throws IOException {
        return Files.readAllLines(status).stream()
                .filter(line -> line.startsWith(name))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .findFirst()
                .orElseThrow();
    }

    /** The rest of an answer whose job has started. */
    private static BufferedReader begin(Served server, String route, String... fields) throws IOException {
        String body = Served.form(fields);
        BufferedReader answer = server.raw("POST /api/" + route + " HTTP/1.0\r\nHost: localhost\r\nContent-Length: "
                + body.length() + "\r\n\r\n" + body);
        assertThat(answer.readLine()).contains("200");
        return answer;
    }

    private static <T> CompletableFuture<T> inBackground(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task).start());
    }

    private Served serve(String... heap) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(heap));
        command.addAll(
                List.of("-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path"), "whowins.ui.cli.Main"));
        command.addAll(List.of("serve", "--port=0", "--timeout=280", "--json"));
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String url =
                (String) Served.parse(process.inputReader(UTF_8).readLine()).get("url");
        return new Served(URI.create(url));
    }
}
