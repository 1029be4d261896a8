package whowins.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.HttpURLConnection;
import java.util.List;
import whowins.ui.report.FailureJson;

/** The response to one request, whole or as streamed lines of JSON, with the security headers that every one has. */
final class HttpReply {
    private static final String JSON = "application/json";
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final HttpExchange exchange;
    private final Headers headers;

    HttpReply(HttpExchange exchange) {
        this.exchange = exchange;
        headers = exchange.getResponseHeaders();
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cross-Origin-Resource-Policy", "same-origin");
        headers.set("Cache-Control", "no-cache");
    }

    void allowOnly(String... methods) {
        if (!List.of(methods).contains(exchange.getRequestMethod())) {
            headers.set("Allow", String.join(", ", methods));
            throw new RequestRefused(
                    HttpURLConnection.HTTP_BAD_METHOD, "this route takes " + String.join(" or ", methods));
        }
    }

    void send(String type, byte[] body) throws IOException {
        send(HttpURLConnection.HTTP_OK, type, body);
    }

    void json(String text) throws IOException {
        send(JSON, text.getBytes(UTF_8));
    }

    /** Also drains the request body: a client that is cut off while it sends sees no response. */
    void refuse(RequestRefused refusal) throws IOException {
        send(
                refusal.status(),
                JSON,
                (FailureJson.refused(String.valueOf(refusal.getMessage())) + "\n").getBytes(UTF_8));
        if (!isBodiless()) {
            exchange.getResponseBody().flush();
            exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
        }
    }

    /** Begins a streamed response of lines. Flushing sends them, and fails when the client has gone. */
    Writer lines() throws IOException {
        // Its buffers are made now, so that later a line of any length needs next to no memory.
        Writer lines = new BufferedWriter(new OutputStreamWriter(exchange.getResponseBody(), UTF_8));
        headers.set("Content-Type", "application/x-ndjson");
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, 0);
        return lines;
    }

    private boolean isBodiless() {
        return exchange.getRequestMethod().equals("HEAD");
    }

    private void send(int status, String type, byte[] body) throws IOException {
        headers.set("Content-Type", type);
        exchange.sendResponseHeaders(status, isBodiless() ? -1 : body.length);
        if (!isBodiless()) {
            exchange.getResponseBody().write(body);
        }
    }
}
