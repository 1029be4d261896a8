package whowins.ui.report;

import java.util.List;
import whowins.Player;
import whowins.PositionValue;
import whowins.engine.explain.WrittenValues;
import whowins.engine.method.GameValue;
import whowins.lang.ir.Rules;
import whowins.passes.analysis.GameKind;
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
        json.put("board", match.board());
        long[] points = match.points();
        json.object(
                "points", () -> json.put("first", Long.toString(points[0])).put("second", Long.toString(points[1])));
        json.objects("turns", match.turns(), turn -> {
            json.put("mover", side(turn.mover()));
            json.put("move", turn.move());
            json.put("answer", turn.answer());
            json.put("drawn", turn.drawn());
            json.put("position", turn.position());
        });
        GameValue value = match.value();
        writeKind(json, match.kind(), value);
        json.put("simultaneous", !match.kind().isSequential());
        json.object("standing", () -> writeValue(json, value, match.player()));
        if (!match.isOver()) {
            json.objects("moves", match.moves(), move -> json.put("move", move));
            writeAdvice(json, "hint", match.hint());
            return;
        }
        json.put("winner", side(match.winner()));
        if (!match.kind().hasOrdinalScores()) {
            json.put("margin", value.text().replace("-", ""));
        }
        if (match.kind().chance()) {
            json.object("atStart", () -> writeValue(json, match.valueAtStart(), match.player()));
        }
        Match.Slip slip = match.slip();
        if (slip != null) {
            json.put("slip", slip.turn().number());
            writeAdvice(json, "missed", slip.missed());
            json.object("beforeSlip", () -> writeValue(json, slip.missed().value(), match.player()));
            json.object("afterSlip", () -> writeValue(json, slip.left(), match.player()));
        }
    }

    public static void write(JsonWriter json, TreeWalk walk) {
        json.objects("turns", walk.steps(), step -> {
            json.put("mover", side(step.mover()));
            json.put("move", step.move());
            json.put("drawn", step.drawn());
            json.put("position", step.position());
        });
        json.put("position", walk.position());
        json.put("mover", side(walk.mover()));
        json.put("board", walk.board());
        json.put("pending", walk.pending());
        writeValue(json, walk.value(), 0);
        writeKind(json, walk.kind(), walk.value());
        json.objects("moves", walk.moves(), move -> {
            writeValue(json.put("move", move.move()), move.value(), 0);
            json.put("best", move.best());
            if (move.odds() != null) {
                json.put("odds", move.odds().toString());
            }
        });
        json.put("moreMoves", walk.hasMoreMoves());
        writeNames(json, walk.rules());
    }

    private static void writeNames(JsonWriter json, Rules rules) {
        writeNames(json, rules.players().get(0), rules.players().get(1), rules.scored());
    }

    private static void writeKind(JsonWriter json, GameKind game, GameValue value) {
        PositionValue.Kind kind;
        if (value instanceof GameValue.Infinite) {
            kind = PositionValue.Kind.INFINITE;
        } else if (game.hasOrdinalScores()) {
            kind = PositionValue.Kind.ORDINAL;
        } else if (game.isDeterministic()) {
            kind = game.isScored() ? PositionValue.Kind.SCORE : PositionValue.Kind.OUTCOME;
        } else {
            kind = PositionValue.Kind.EXPECTATION;
        }
        json.put("valueKind", SolutionJson.name(kind)).put("chance", game.chance());
    }

    /** @param player whose value it is */
    private static void writeValue(JsonWriter json, GameValue value, int player) {
        json.put("winner", value.signIsCertain() ? side(GameValue.winner(value.sign(), player)) : null);
        json.put("value", WrittenValues.text(value));
        if (WrittenValues.error(value) > 0) {
            json.put("error", WrittenValues.error(value));
        }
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
