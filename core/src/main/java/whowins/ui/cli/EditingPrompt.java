package whowins.ui.cli;

import java.io.IOException;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** A prompt with line editing, history and completion. */
final class EditingPrompt implements Prompt {
    private final Terminal terminal;
    private final LineReader reader;
    private List<String> suggestions = List.of();

    private EditingPrompt(Terminal terminal, org.jline.terminal.Terminal device) {
        this.terminal = terminal;
        device.handle(Signal.INT, signal -> terminal.interrupt());
        reader = LineReaderBuilder.builder()
                .terminal(device)
                .parser(new WholeLine())
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .completer((unused, line, candidates) ->
                        suggestions.forEach(suggestion -> candidates.add(new Candidate(suggestion))))
                .build();
    }

    /** Null when the input is no terminal that lines can be edited on. */
    @SuppressWarnings("SystemConsoleNull") // Where there always is a console, JLine finds the terminal dumb.
    static @Nullable Prompt open(Terminal terminal) throws IOException {
        if (System.console() == null) {
            return null;
        }
        // The other providers load native code, which newer Javas warn about.
        TerminalBuilder builder =
                TerminalBuilder.builder().system(true).provider("exec").dumb(true);
        return new EditingPrompt(terminal, builder.build());
    }

    @Override
    public @Nullable String ask(List<String> offered) {
        terminal.out().flush();
        suggestions = offered;
        try {
            return reader.readLine(SIGN).strip();
        } catch (EndOfFileException | UserInterruptException left) {
            return null;
        }
    }

    @Override
    public void close() throws IOException {
        reader.getTerminal().close();
    }

    /** A move is completed as a whole, with its blanks, and nothing in it is a quote or an escape. */
    private static final class WholeLine extends DefaultParser {
        WholeLine() {
            setQuoteChars(new char[0]);
            setEscapeChars(null);
        }

        @Override
        public boolean isDelimiterChar(CharSequence buffer, int at) {
            return false;
        }
    }
}
