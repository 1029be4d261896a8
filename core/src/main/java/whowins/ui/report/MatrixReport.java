package whowins.ui.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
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

    public static String json(MatrixGame game, Solution solution) {
        return JsonWriter.object(json -> {
            json.writeStringField("value", Fractions.text(solution.value()));
            array(json, "first", solution.first().stream().map(Fractions::text).toList());
            array(
                    json,
                    "second",
                    solution.second().stream().map(Fractions::text).toList());
            array(json, "rows", game.first().strategies());
            array(json, "columns", game.second().strategies());
            array(json, "notes", game.notes());
        });
    }

    private static void array(JsonGenerator json, String key, List<String> texts) throws IOException {
        json.writeFieldName(key);
        json.writeArray(texts.toArray(new String[0]), 0, texts.size());
    }
}
