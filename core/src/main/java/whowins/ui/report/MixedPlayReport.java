package whowins.ui.report;

import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.Player;
import whowins.Solution;
import whowins.Solution.Mixed;
import whowins.base.Fractions;

/** What the solution of a {@code both} game has in place of moves: an expected value, and mixed strategies. */
final class MixedPlayReport {
    private static final int DECIMALS = 12;
    /** Longer fractions would bury the table, and JSON has them. */
    private static final int LONGEST_SHOWN_BITS = 100;

    private MixedPlayReport() {}

    static String text(Solution solution, Mixed mixed) {
        String first = PlayerNames.of(Player.FIRST, solution);
        String second = PlayerNames.of(Player.SECOND, solution);
        StringBuilder text = new StringBuilder(solution.gamePosition().toShortString() + "\n");
        text.append(PositionText.board(solution.board())).append(ExpectationText.standing(solution));
        if (mixed.first().isEmpty()) {
            return text + "The game is over.\n";
        }
        if (!mixed.exact()) {
            text.append("The exact fractions grow too long, so ")
                    .append(mixed.error() == 0 ? "the probabilities" : "the value and the probabilities")
                    .append(" are approximate.\n");
        }
        return text + strategy(first, mixed.first(), mixed.exact()) + strategy(second, mixed.second(), mixed.exact());
    }

    private static String strategy(String player, Map<String, BigFraction> strategy, boolean exact) {
        boolean brief = strategy.values().stream()
                .allMatch(each -> each.getDenominator().bitLength() <= LONGEST_SHOWN_BITS);
        return "\n" + player + " chooses" + (exact && !brief ? " (--json has the fractions)" : "") + ":\n"
                + MixedStrategies.table(List.copyOf(strategy.keySet()), List.copyOf(strategy.values()), exact && brief);
    }

    /** The keys of an object that is already open. */
    static void write(JsonWriter json, Mixed mixed) {
        json.put("exact", mixed.exact());
        if (!mixed.exact()) {
            json.put("error", mixed.error());
        }
        json.object("strategies", () -> {
            write(json, "first", mixed.first(), mixed.exact());
            write(json, "second", mixed.second(), mixed.exact());
        });
    }

    private static void write(JsonWriter json, String player, Map<String, BigFraction> strategy, boolean exact) {
        json.object(player, () -> {
            for (Map.Entry<String, BigFraction> choice : strategy.entrySet()) {
                BigFraction probability = choice.getValue();
                json.put(
                        choice.getKey(),
                        exact
                                ? Fractions.text(probability)
                                : probability
                                        .bigDecimalValue(DECIMALS, RoundingMode.HALF_EVEN)
                                        .toPlainString());
            }
        });
    }
}
