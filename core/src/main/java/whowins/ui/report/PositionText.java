package whowins.ui.report;

import java.util.List;
import java.util.stream.Collectors;
import whowins.base.Phrases;

/** What {@code solve} and {@code play} write alike. */
final class PositionText {
    private PositionText() {}

    /** A board, indented between empty lines; nothing if it has no lines. */
    static String board(List<String> lines) {
        return lines.isEmpty()
                ? ""
                : lines.stream()
                        .map(line -> ("  " + line).stripTrailing())
                        .collect(Collectors.joining("\n", "\n", "\n\n"));
    }

    /** A score that is a word or a list, within a sentence. */
    static String ordinal(String score) {
        return score.isEmpty() ? "the empty word" : Phrases.printable(score);
    }
}
