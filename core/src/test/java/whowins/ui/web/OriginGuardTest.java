package whowins.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.engine.RulesFiles;
import whowins.ui.cli.Run;

class OriginGuardTest {
    @RegisterExtension
    final OwnServer own = new OwnServer();

    @ParameterizedTest
    @CsvSource({
        "localhost:9, , 200",
        "127.0.0.1:9, http://127.0.0.1:9, 200",
        ", , 403",
        "example.test, , 403",
        "localhost.example.test:9, , 403",
        "example.test:9, http://example.test:9, 403",
        "localhost:9, http://example.test, 403",
        "localhost:9, http://localhost:8, 403",
        "localhost:9, null, 403"
    })
    void onlyItsOwnHostAndOriginGetIn(String host, String origin, int status) throws IOException {
        String headers =
                (host == null ? "" : "Host: " + host + "\r\n") + (origin == null ? "" : "Origin: " + origin + "\r\n");
        assertThat(statusOf("GET / HTTP/1.1\r\n" + headers + "\r\n")).isEqualTo(status);
        assertThat(statusOf("POST /api/rules HTTP/1.1\r\n" + headers + "Content-Length: 6\r\n\r\nrules="))
                .isEqualTo(status);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/../games/nim.game",
                "/%2e%2e/web/main.js",
                "/codemirror/../main.js",
                "/examples.properties",
                "/Asset.class",
                "/absent.js",
                "/api/stress"
            })
    void itServesNothingButThePage(String path) throws IOException {
        assertThat(statusOf("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n"))
                .isEqualTo(404);
    }

    @Test
    void itListensOnLoopbackUnderAPolicy() {
        assertThat(own.client().address().getHost()).isEqualTo("127.0.0.1");
        for (String path : new String[] {"/", "/codemirror/codemirror.js", "/absent.js"}) {
            assertThat(own.client()
                            .get(path)
                            .headers()
                            .firstValue("Content-Security-Policy")
                            .orElseThrow())
                    .contains("default-src 'none'", "frame-ancestors 'none'")
                    .doesNotContain("unsafe");
        }
    }

    @Test
    void aBadRequestIsRefusedWithItsCause() {
        Served server = own.client();
        assertThat(server.get("/api/solve").statusCode()).isEqualTo(405);
        assertThat(server.post("/api/solve", "rules=50%").body()).contains("hexadecimal");
        assertThat(server.post("/api/solve", "rules=&rules=").body()).contains("twice");
        assertThat(server.post("/api/solve", "{}").body()).contains("lacks the field `rules`");
        assertThat(server.post("/api/solve", "x".repeat(RequestForm.MAX_BYTES + 1))
                        .statusCode())
                .isEqualTo(413);
        assertThat(server.post("/api/absent", "x".repeat(RequestForm.MAX_BYTES)).statusCode())
                .isEqualTo(404);
        assertThat(server.outcome("rules", "rules", "#".repeat(RulesFiles.MAX_BYTES + 1)))
                .contains("1,048,576 bytes");
    }

    @Test
    void aPortInUseIsNamed() {
        String port = String.valueOf(own.client().address().getPort());
        Run run = Run.of("serve", "--port", port);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cannot listen on port " + port, "--port 0");
        assertThat(Run.of("serve", "--port", "65536").err()).contains("from 0 to 65535");
    }

    private int statusOf(String request) throws IOException {
        try (BufferedReader answer = own.client().raw(request)) {
            return Integer.parseInt(answer.readLine().substring(9, 12));
        }
    }
}
