package whowins.ui.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import whowins.Budget;
import whowins.base.Mistake;

/** Serves the page and its routes on the loopback address, until it is closed. */
public final class PageServer implements AutoCloseable {
    private static final String API = "/api/";
    private static final String MANUAL = API + "manual/";

    static {
        // The JDK's server takes its limits in no other way: seconds for a request to arrive, and open connections.
        System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "30");
        System.getProperties().putIfAbsent("jdk.httpserver.maxConnections", "100");
    }

    private final HttpServer server;
    private final ExecutorService requests = Executors.newCachedThreadPool();
    private final JobQueue jobs;

    private PageServer(HttpServer server, JobQueue jobs) {
        this.server = server;
        this.jobs = jobs;
        server.setExecutor(requests);
        server.createContext("/", this::handle);
        server.start();
    }

    /**
     * Starts to listen.
     *
     * @param port 0 for any that is free
     * @param limits what each job may spend
     * @param longest the most time that a request may ask for instead
     * @param bugs is told of each failure that is a bug in whowins
     */
    public static PageServer start(int port, Budget limits, Duration longest, Consumer<Throwable> bugs)
            throws IOException {
        if (port < 0 || port > 0xffff) {
            throw Mistake.inInput("the port must be from 0 to 65535, but is " + port);
        }
        try {
            InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
            return new PageServer(
                    HttpServer.create(new InetSocketAddress(loopback, port), 0), new JobQueue(limits, longest, bugs));
        } catch (BindException refused) {
            throw Mistake.inInput("cannot listen on port " + port + ": " + refused.getMessage())
                    .withNote("Choose another with --port N, or any free one with --port 0.");
        }
    }

    /** Where the page is. */
    public URI address() {
        InetSocketAddress bound = server.getAddress();
        return URI.create("http://" + bound.getAddress().getHostAddress() + ":" + bound.getPort() + "/");
    }

    /** Stops listening, and cancels every job. */
    @Override
    public void close() {
        server.stop(0);
        requests.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            HttpReply reply = new HttpReply(exchange);
            try {
                OriginGuard.admit(exchange.getRequestHeaders());
                route(exchange, reply);
            } catch (RequestRefused refusal) {
                reply.refuse(refusal);
            }
        }
    }

    private void route(HttpExchange exchange, HttpReply reply) throws IOException {
        String path = exchange.getRequestURI().getRawPath();
        Routes.Handler task = path.startsWith(API) ? Routes.named(path.substring(API.length())) : null;
        if (task != null) {
            reply.allowOnly("POST");
            jobs.run(task, exchange.getRequestBody(), reply);
        } else if (path.equals(API + "games")) {
            reply.allowOnly("GET", "HEAD");
            reply.json(Routes.games());
        } else if (path.startsWith(MANUAL)) {
            reply.allowOnly("GET", "HEAD");
            reply.json(ManualHtml.json(path.substring(MANUAL.length())));
        } else {
            StaticAsset asset = StaticAsset.at(path);
            reply.allowOnly("GET", "HEAD");
            reply.send(asset.type(), asset.bytes());
        }
    }
}
