package whowins.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.openqa.selenium.json.Json;

/** A client of a server that the test has started. */
record Served(URI address) {
    static final Duration PATIENCE = Duration.ofMinutes(2);

    /** Never ends, and stores next to nothing. */
    static final String ENDLESS = """
            given n: 0..9
            move step if any((i * i + j) % 1009 < 0 for i in 1..1e9 for j in 1..1e9): n -= 1
            """;

    /** Its formula is proved, since every case can be solved. */
    static final String PROVABLE = "given n: 0..60\nmove take for k in 1..min(2, n): n -= k\n";

    /** Its formula is only checked. */
    static final String UNPROVABLE = "given a: list(1..1e5) of 0..9\nmove if len(a) > 0: a = a[1..]\n";

    /** It has no givens for a formula to use. */
    static final String WITHOUT_FORMULA = "var n = 5\nmove take for k in 1..min(2, n): n -= k\n";

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    HttpResponse<String> get(String path) {
        return send(HttpRequest.newBuilder(address.resolve(path)));
    }

    HttpResponse<String> post(String path, String body) {
        return send(HttpRequest.newBuilder(address.resolve(path)).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    /** The last line of a job's answer. The fields are names and values by turns. */
    String outcome(String route, String... fields) {
        List<String> lines = post("/api/" + route, form(fields)).body().lines().toList();
        return lines.get(lines.size() - 1);
    }

    Map<String, Object> result(String route, String... fields) {
        return part("result", outcome(route, fields));
    }

    Map<String, Object> error(String route, String... fields) {
        return part("error", outcome(route, fields));
    }

    /** Sends a request as it is written, since the JDK's client would not. Closing the reader hangs up. */
    BufferedReader raw(String request) throws IOException {
        Socket socket = new Socket(address.getHost(), address.getPort());
        socket.setSoTimeout((int) PATIENCE.toMillis());
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    }

    static String form(String... fields) {
        StringJoiner form = new StringJoiner("&");
        for (int i = 0; i < fields.length; i += 2) {
            form.add(fields[i] + "=" + URLEncoder.encode(fields[i + 1], UTF_8));
        }
        return form.toString();
    }

    static Map<String, Object> parse(String json) {
        return new Json().toType(json, Json.MAP_TYPE);
    }

    @SuppressWarnings("unchecked")
    static List<Map<String, Object>> objects(Map<String, Object> json, String key) {
        return (List<Map<String, Object>>) json.get(key);
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Object> part(String key, String line) {
        assertThat(line).startsWith("{\"" + key + "\"");
        return (Map<String, Object>) parse(line).get(key);
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) {
        return CLIENT.sendAsync(request.timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }
}
