package whowins.ui.cli;

import java.io.IOException;
import java.io.Writer;

/** Replaces each control character except tabs and line ends, so that text cannot send escape codes to a terminal. */
final class ControlCharacterFilter extends Writer {
    private final Writer target;

    ControlCharacterFilter(Writer target) {
        this.target = target;
    }

    @Override
    public void write(char[] text, int from, int length) throws IOException {
        int end = from + length;
        for (int i = from; i < end; i++) {
            char c = text[i];
            boolean harmless = c == '\t' || c == '\n' || (c == '\r' && i + 1 < end && text[i + 1] == '\n');
            target.write(harmless || !Character.isISOControl(c) ? c : '\uFFFD');
        }
    }

    @Override
    public void flush() throws IOException {
        target.flush();
    }

    @Override
    public void close() throws IOException {
        target.close();
    }
}
