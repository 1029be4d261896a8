package whowins.ui.report;

import java.math.BigInteger;
import java.util.List;
import whowins.Player;
import whowins.base.Fractions;
import whowins.lang.ir.Rules;
import whowins.tools.play.Match;
import whowins.tools.play.TreeWalk;

/** A match or a walk down the game tree as JSON, with what the page needs in order to say who wins. */
public final class PlayJson {
    private static final List<Player> PLAYERS = List.of(Player.values());

    private PlayJson() {}

    public static void writeNames(JsonWriter json, String first, String second, boolean scored) {
        json.put("scored", scored);
        json.object(
                "names",
                () -> PLAYERS.forEach(each -> json.put(SolutionJson.name(each), PlayerNames.of(each, first, second))));
    }

    /** Solves what the hint needs, or once play is over, what the player's slip needs. */
    public static void write(JsonWriter json, Match match) {
        writeNames(json, match.rules());
        json.put("side", side(match.player()));
        json.put("position", match.position());
        long[] points = match.points();
        json.object(
                "points", () -> json.put("first", Long.toString(points[0])).put("second", Long.toString(points[1])));
        json.objects("turns", match.turns(), turn -> {
            json.put("mover", side(turn.mover()));
            json.put("move", turn.move());
            json.put("answer", turn.answer());
            json.put("position", turn.position());
        });
        if (!match.isOver()) {
            json.objects("moves", match.moves(), move -> json.put("move", move));
            writeAdvice(json, "hint", match.hint());
            return;
        }
        json.put("winner", side(match.winner()));
        json.put("margin", Fractions.text(match.value().value().abs()));
        Match.Slip slip = match.slip();
        if (slip != null) {
            json.put("slip", slip.turn().number());
            writeAdvice(json, "missed", slip.missed());
        }
    }

    public static void write(JsonWriter json, TreeWalk walk) {
        json.objects("turns", walk.steps(), step -> {
            json.put("mover", side(step.mover()));
            json.put("move", step.move());
            json.put("position", step.position());
        });
        json.put("position", walk.position());
        json.put("mover", side(walk.mover()));
        writeOutcome(json, walk.value());
        json.objects("moves", walk.moves(), move -> writeOutcome(json.put("move", move.move()), move.value()));
        json.put("moreMoves", walk.hasMoreMoves());
        writeNames(json, walk.rules());
    }

    private static void writeNames(JsonWriter json, Rules rules) {
        writeNames(json, rules.players().get(0), rules.players().get(1), rules.scored());
    }

    private static void writeOutcome(JsonWriter json, BigInteger forFirst) {
        Player winner = forFirst.signum() > 0 ? Player.FIRST : forFirst.signum() < 0 ? Player.SECOND : Player.NOBODY;
        json.put("winner", SolutionJson.name(winner)).put("value", forFirst.toString());
    }

    private static void writeAdvice(JsonWriter json, String key, Match.Hint hint) {
        json.objects(key, hint.moves(), advice -> {
            json.put("move", advice.move());
            json.put("probability", advice.probability().doubleValue());
        });
    }

    private static String side(int player) {
        return SolutionJson.name(PLAYERS.get(player));
    }
}
