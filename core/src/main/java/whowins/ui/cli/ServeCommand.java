package whowins.ui.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import whowins.Budget;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.ui.web.PageServer;

@CommandLine.Command(
        description = {
            "Edit, solve, play and check games in a browser. Only this machine can reach the page.",
            "The limits apply to each request, and are 60 seconds and 100 million positions unless you set them."
        },
        footer = {"", "Example:", "  whowins serve --port 8031"})
final class ServeCommand implements Command {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final Duration LONGEST_TIMEOUT = Duration.ofHours(1);
    private static final long MAX_POSITIONS = 100_000_000;
    private static final Duration LOOK_FOR_CTRL_C = Duration.ofMillis(100);

    @Option(names = "--port", paramLabel = "N", description = "Where to listen (default: 8031); 0 takes any free port.")
    int port = 8031;

    @Option(names = "--json", description = "Write the page's address as one JSON object.")
    boolean json;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.httpserver").isEmpty()) {
            throw Mistake.inInput("serve needs the module jdk.httpserver, which this Java lacks; use a whole JRE");
        }
        terminal.stopWhenUnread();
        try (PageServer server = PageServer.start(
                port, limits(), budget.budget().timeout().orElse(LONGEST_TIMEOUT), bug -> report(bug, terminal))) {
            String address = server.address().toString();
            if (json) {
                terminal.printJson(out -> out.put("url", address));
            } else {
                terminal.out().print("Open " + address + " in a browser. Ctrl-C stops the server.\n");
            }
            terminal.out().flush();
            while (!terminal.isInterrupted()) {
                LockSupport.parkNanos(LOOK_FOR_CTRL_C.toNanos());
            }
        }
        return ExitStatus.DONE;
    }

    private Budget limits() {
        Budget asked = budget.budget();
        return asked.withTimeout(asked.timeout().orElse(TIMEOUT))
                .withMaxPositions(asked.maxPositions() == Meter.UNLIMITED ? MAX_POSITIONS : asked.maxPositions());
    }

    private static void report(Throwable bug, Terminal terminal) {
        terminal.err().println("whowins: a request met a bug in whowins. Please report it:");
        bug.printStackTrace(terminal.err());
        terminal.err().flush();
    }
}
