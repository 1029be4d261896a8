package whowins.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import whowins.Budget;

/** Gives each test a server of its own, and fails the test if a request met a bug. */
final class OwnServer implements BeforeEachCallback, AfterEachCallback {
    private final List<Throwable> bugs = new CopyOnWriteArrayList<>();
    private PageServer server;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        server = PageServer.start(0, Budget.unlimited().withTimeout(Served.PATIENCE), Served.PATIENCE, bugs::add);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        server.close();
        assertThat(bugs).isEmpty();
    }

    Served client() {
        return new Served(server.address());
    }

    Served restartWith(Budget limits) throws IOException {
        server.close();
        server = PageServer.start(0, limits, Served.PATIENCE, bugs::add);
        return client();
    }
}
