package whowins.export.imperative;

import java.util.List;

/** Joins lines of code into a file, and breaks each long one at its loosest comma or operator. */
public final class LineWrapper {
    private static final int WIDTH = 120;
    private static final String CONTINUATION = " ".repeat(8);
    private static final List<String> OPERATORS = List.of(" && ", " || ", " ? ", " : ", " << ");

    private LineWrapper() {}

    public static String file(List<String> lines) {
        StringBuilder file = new StringBuilder();
        for (String line : lines) {
            String indent = " ".repeat(line.length() - line.stripLeading().length()) + CONTINUATION;
            int start = 0;
            for (int room = WIDTH;
                    line.length() - start > room && !line.stripLeading().startsWith("//");
                    room = WIDTH - indent.length()) {
                int cut = cut(line, start, room);
                if (cut < 0) {
                    break;
                }
                file.append(line, start, cut).append('\n').append(indent);
                start = cut + 1;
            }
            file.append(line, start, line.length()).append('\n');
        }
        return file.toString();
    }

    /** A space outside quotes, in the later two thirds of the room and as few brackets deep as can be; or -1. */
    private static int cut(String line, int start, int room) {
        int best = -1;
        int bestDepth = Integer.MAX_VALUE;
        int depth = 0;
        char quote = 0;
        for (int i = start; i < line.length() && (i <= start + room || best < 0); i++) {
            char character = line.charAt(i);
            int at = i;
            if (quote != 0) {
                i += character == '\\' ? 1 : 0;
                quote = character == quote ? 0 : quote;
            } else if (character == '"' || character == '\'') {
                quote = character;
            } else if (character != ' ') {
                depth += "({[".indexOf(character) >= 0 ? 1 : ")}]".indexOf(character) >= 0 ? -1 : 0;
            } else if (i > start + Math.max(room / 3, 0)
                    && depth <= bestDepth
                    && (line.charAt(i - 1) == ',' || OPERATORS.stream().anyMatch(each -> line.startsWith(each, at)))) {
                best = i;
                bestDepth = depth;
            }
        }
        return best;
    }
}
