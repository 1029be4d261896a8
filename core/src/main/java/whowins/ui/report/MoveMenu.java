package whowins.ui.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import whowins.tools.play.Match;

/**
 * The legal moves as a numbered list. A typed number must not be ambiguous, so where some moves are themselves numbers
 * the list is numbered {@code #1}, {@code #2}, and where all are it is not numbered.
 */
public final class MoveMenu {
    private static final int WIDTH = 78;
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");

    private final List<String> moves;
    private final boolean numbered;
    private final String sign;

    public MoveMenu(List<String> moves) {
        this.moves = moves;
        long numbers = moves.stream().filter(NUMBER.asMatchPredicate()).count();
        numbered = numbers < moves.size();
        sign = numbers == 0 ? "" : "#";
    }

    /** The first {@code most} moves, in columns. */
    public String text(int most) {
        List<String> entries = new ArrayList<>();
        int count = Math.min(most, moves.size());
        for (int i = 0; i < count; i++) {
            String number = Integer.toString(i + 1);
            String padding = " ".repeat(Integer.toString(count).length() - number.length());
            entries.add((numbered ? padding + sign + number + ") " : "") + moves.get(i));
        }
        int widest = entries.stream().mapToInt(String::length).max().orElse(0);
        int columns = Math.max(1, WIDTH / (2 + widest));
        while (entries.size() % columns != 0) {
            entries.add("");
        }
        List<List<String>> rows = new ArrayList<>();
        for (int i = 0; i < entries.size(); i += columns) {
            rows.add(entries.subList(i, i + columns));
        }
        String rest = count < moves.size()
                ? "  ... and more: type moves to see them.\n"
                : count == Match.MOST_MOVES ? "  Any further moves can be made by their text.\n" : "";
        return TextColumns.of(rows) + rest;
    }

    /** The index of the move that has this number in the list, or -1. */
    public int indexOf(String typed) {
        if (!numbered
                || !typed.startsWith(sign)
                || !NUMBER.matcher(typed.substring(sign.length())).matches()) {
            return -1;
        }
        int number = Integer.parseInt(typed.substring(sign.length()));
        return number <= moves.size() ? number - 1 : -1;
    }

    /** What the player may type to make a move, for an error message. */
    public String expected() {
        return "a move from the list" + (numbered ? ", a number from " + sign + "1 to " + sign + moves.size() : "");
    }
}
