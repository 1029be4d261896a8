package whowins.ui.report;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.MatrixGame;
import whowins.MatrixGame.Player;
import whowins.MatrixGame.Solution;
import whowins.base.Fractions;
import whowins.base.Phrases;

/** A matrix game's solution, as text and as JSON. */
public final class MatrixReport {
    private MatrixReport() {}

    public static String text(MatrixGame game, Solution solution) {
        String title = game.title().isBlank() ? "" : MixedStrategies.oneLine(game.title()) + "\n";
        return title + "value for " + MixedStrategies.oneLine(game.first().name()) + ": "
                + MixedStrategies.value(solution.value()) + "\n"
                + strategy(game.first(), "row", solution.first())
                + strategy(game.second(), "column", solution.second());
    }

    private static String strategy(Player player, String kind, List<BigFraction> probabilities) {
        return "\n" + MixedStrategies.oneLine(player.name()) + " (" + Phrases.count(probabilities.size(), kind)
                + ") plays:\n" + MixedStrategies.table(player.strategies(), probabilities, true);
    }

    public static void write(JsonWriter json, MatrixGame game, Solution solution) {
        json.put("value", Fractions.text(solution.value()));
        json.put("first", solution.first().stream().map(Fractions::text));
        json.put("second", solution.second().stream().map(Fractions::text));
        json.put("rows", game.first().strategies());
        json.put("columns", game.second().strategies());
        json.put("notes", game.notes());
    }
}
