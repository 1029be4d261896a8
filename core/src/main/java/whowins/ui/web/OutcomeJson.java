package whowins.ui.web;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import whowins.Player;
import whowins.Solution;
import whowins.lang.ir.Rules;
import whowins.ui.report.PlayerNames;
import whowins.ui.report.SolutionJson;

/** Writes what the page needs in order to say who wins, and by how much. */
final class OutcomeJson {
    private static final List<Player> PLAYERS = List.of(Player.FIRST, Player.SECOND, Player.NOBODY);

    private OutcomeJson() {}

    static void write(JsonGenerator json, Solution solution) throws IOException {
        write(json, solution.nameOf(Player.FIRST), solution.nameOf(Player.SECOND), solution.isScored());
    }

    static void write(JsonGenerator json, Rules rules) throws IOException {
        write(json, rules.players().get(0), rules.players().get(1), rules.scored());
    }

    /** The JSON name of a player whom the engine knows by number. */
    static String side(int player) {
        return SolutionJson.name(PLAYERS.get(player));
    }

    private static void write(JsonGenerator json, String first, String second, boolean scored) throws IOException {
        json.writeBooleanField("scored", scored);
        json.writeObjectFieldStart("names");
        for (Player player : Player.values()) {
            json.writeStringField(SolutionJson.name(player), PlayerNames.of(player, first, second));
        }
        json.writeEndObject();
    }
}
