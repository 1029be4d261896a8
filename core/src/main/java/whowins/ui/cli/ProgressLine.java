package whowins.ui.cli;

import java.util.Locale;
import java.util.function.LongConsumer;

/**
 * Shows positions, rate and memory on one line of a terminal, once the work has taken a second. A search does not know
 * its own size, so the bar shows how full the memory is.
 */
final class ProgressLine implements LongConsumer, AutoCloseable {
    private static final int BAR = 20;
    private static final String ERASE_LINE = "\u001b[K";

    private final Terminal terminal;
    private long startedAt = System.nanoTime();
    private boolean shown;

    ProgressLine(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public synchronized void accept(long positions) {
        double seconds = (System.nanoTime() - startedAt) / 1e9;
        if (!terminal.errIsTerminal() || seconds < 1) {
            return;
        }
        Runtime runtime = Runtime.getRuntime();
        long used = runtime.totalMemory() - runtime.freeMemory();
        int filled = (int) (BAR * used / runtime.maxMemory());
        String bar = "#".repeat(filled) + ".".repeat(BAR - filled);
        // The cursor goes back to the first column, so that an answer printed meanwhile starts there.
        draw(String.format(
                Locale.ROOT,
                "%.0f s  %,d positions  %,.0f/s  [%s] %,d MB",
                seconds,
                positions,
                positions / seconds,
                bar,
                used >> 20));
        shown = true;
    }

    /** Starts anew, for the next step of the work. */
    synchronized void restart() {
        startedAt = System.nanoTime();
    }

    /** Erases the line. */
    @Override
    public synchronized void close() {
        if (shown) {
            draw("");
            shown = false;
        }
    }

    private void draw(String line) {
        terminal.rawErr().print("\r" + line + ERASE_LINE + "\r");
    }
}
