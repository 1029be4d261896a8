package whowins.ui.report;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.Player;
import whowins.PositionValue;
import whowins.Solution;

/** What the solution of a game of turns with chance says in place of who wins. */
record ChanceReport(Solution solution) {
    private static final int PLACES = 6;

    String standing() {
        PositionValue value = solution.positionValue();
        if (value.kind() == PositionValue.Kind.INFINITE) {
            return ExpectationText.standing(solution) + "Play may go on for ever, which "
                    + PlayerNames.of(solution.winner(), solution) + " wins.\n";
        }
        return ExpectationText.standing(solution)
                + (solution.isScored()
                        ? ""
                        : "Chance to win (" + ExpectationText.DRAWS + "): " + chance(Player.FIRST, value) + ", "
                                + chance(Player.SECOND, value) + "\n");
    }

    /** What {@link #cells} holds. */
    String columns() {
        String first = PlayerNames.of(Player.FIRST, solution);
        return solution.isScored()
                ? ", each with the expected margin for " + first
                : ", each with the chance to win, and P(win) - P(loss) for " + first;
    }

    /** The value after a move. */
    List<String> cells(PositionValue value) {
        List<String> cells = new ArrayList<>();
        if (!solution.isScored()) {
            cells.add(chance(solution.mover(), value));
        }
        cells.add(value.fraction()
                .map(number -> ExpectationText.brief(number, value.error() == 0, PLACES))
                .orElse(value.toString()));
        return cells;
    }

    private String chance(Player player, PositionValue value) {
        BigFraction forFirst = value.fraction().orElseThrow();
        return PlayerNames.of(player, solution) + " "
                + ExpectationText.chanceToWin(
                        player == Player.FIRST ? forFirst : forFirst.negate(), value.error() == 0);
    }
}
