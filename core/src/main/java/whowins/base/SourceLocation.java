package whowins.base;

/** Where a mistake is: {@code width} characters of one line. Lines and columns count from 1. */
public record SourceLocation(String file, int line, int column, int width, String lineText) {
    private static final int SHOWN_BEFORE = 60;
    private static final int SHOWN = 110;

    /** The line, cut to fit a terminal, above a mark under the place. */
    public String excerpt() {
        int at = Math.min(column - 1, lineText.length());
        int from = lineText.length() <= SHOWN ? 0 : Math.max(0, at - SHOWN_BEFORE);
        int to = Math.min(lineText.length(), from + SHOWN);
        String lead = from > 0 ? "..." : "";
        String shown = lead + Phrases.printable(lineText.substring(from, to)) + (to < lineText.length() ? "..." : "");
        String mark = " ".repeat(lead.length() + at - from) + "^".repeat(Math.max(1, Math.min(width, to - at)));
        return "    " + shown + "\n    " + mark;
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
