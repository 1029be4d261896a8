package whowins.base;

/** The characters of a source from {@code start} up to, and without, {@code end}. */
public record Span(Source source, int start, int end) {
    /** From the start of this span to the end of a later one. */
    public Span to(Span last) {
        return new Span(source, start, last.end);
    }

    public String text() {
        return source.text().substring(start, end);
    }

    /** O(start), since it counts lines from the top: for messages, and not for loops. */
    public SourceLocation place() {
        String text = source.text();
        int line = 1;
        int lineStart = 0;
        for (int i = 0; i < start; i++) {
            if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) {
                line++;
                lineStart = i + 1;
            }
        }
        int lineEnd = lineStart;
        while (lineEnd < text.length() && text.charAt(lineEnd) != '\n' && text.charAt(lineEnd) != '\r') {
            lineEnd++;
        }
        int width = Math.max(1, Math.min(end, lineEnd) - start);
        return new SourceLocation(
                source.name(), line, start - lineStart + 1, width, text.substring(lineStart, lineEnd));
    }

    @Override
    public String toString() {
        return source.name() + "[" + start + ".." + end + "]";
    }
}
