package whowins.ui.lsp;

import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import whowins.base.Source;
import whowins.base.SourceLocation;
import whowins.base.Span;

/**
 * Converts between places in a source and the protocol's positions. Both count UTF-16 units, and end a line at LF, CRLF
 * or CR.
 *
 * @param hasByteOrderMark whether the editor's text starts with one, which the source has dropped
 */
record TextPositions(Source source, boolean hasByteOrderMark) {
    /** A position past the end of its line, or of the text, means that end. */
    int offset(Position position) {
        String text = source.text();
        int at = 0;
        for (int line = 0; line < position.getLine() && at < text.length(); line++) {
            at = lineEnd(at);
            at = Math.min(text.length(), at + (text.startsWith("\r\n", at) ? 2 : 1));
        }
        return at + Math.min(lineEnd(at) - at, Math.max(0, position.getCharacter() - shift(position.getLine())));
    }

    Range range(Span span) {
        return range(span.place());
    }

    Range range(SourceLocation place) {
        int line = place.line() - 1;
        int start = place.column() - 1;
        int end =
                Math.max(start, Math.min(start + place.width(), place.lineText().length()));
        return new Range(new Position(line, start + shift(line)), new Position(line, end + shift(line)));
    }

    private int shift(int line) {
        return hasByteOrderMark && line == 0 ? 1 : 0;
    }

    private int lineEnd(int from) {
        String text = source.text();
        int at = from;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
        }
        return at;
    }
}
