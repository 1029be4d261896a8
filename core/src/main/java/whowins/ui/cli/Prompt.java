package whowins.ui.cli;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Phrases;

/** Asks for one line at a time. */
interface Prompt extends Closeable {
    String SIGN = "> ";

    /** The next line, or null when there is no more. {@code suggestions} are what the Tab key offers. */
    @Nullable
    String ask(List<String> suggestions) throws IOException;

    @Override
    default void close() throws IOException {}

    /** With line editing where a person is typing. */
    static Prompt open(Terminal terminal) throws IOException {
        Prompt editing = terminal.outIsTerminal() ? EditingPrompt.open(terminal) : null;
        return editing != null ? editing : new Piped(terminal);
    }

    /** Reads plain lines, and repeats each so that the output reads as a dialogue. */
    final class Piped implements Prompt {
        private static final int LONGEST_LINE = 100_000;

        private final Terminal terminal;
        private final BufferedReader in;

        private Piped(Terminal terminal) {
            this.terminal = terminal;
            in = new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8));
        }

        @Override
        public @Nullable String ask(List<String> suggestions) throws IOException {
            terminal.out().flush();
            StringBuilder line = new StringBuilder();
            int next = in.read();
            for (; next >= 0 && next != '\n'; next = in.read()) {
                if (line.append((char) next).length() > LONGEST_LINE) {
                    throw Mistake.inInput("a line of input is longer than " + Phrases.count(LONGEST_LINE, "character"));
                }
            }
            if (next < 0 && line.isEmpty()) {
                return null;
            }
            String text = line.toString().replace("\uFEFF", "").strip();
            terminal.out().print((SIGN + Phrases.printable(text)).strip() + "\n");
            return text;
        }
    }
}
