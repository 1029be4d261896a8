package whowins.ui.report;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.Player;
import whowins.PositionValue;
import whowins.engine.explain.WrittenValues;
import whowins.engine.game.PlayState;
import whowins.engine.method.GameValue;
import whowins.lang.ir.Rules;
import whowins.passes.analysis.GameKind;
import whowins.tools.play.Match;
import whowins.tools.play.MovePage;
import whowins.tools.play.TreeWalk;

/** A match or a walk down the game tree as JSON, with what the page needs in order to say who wins. */
public final class PlayJson {
    private static final List<Player> PLAYERS = List.of(Player.values());

    /** The pick that stands for {@link MovePage#BEST}. */
    public static final String BEST = "best";

    /** How much is solved for a player who is to move. */
    public enum Advice {
        NONE,
        HINT,
        /** The hint, and the value of each move. */
        VALUES
    }

    private PlayJson() {}

    public static void writeNames(JsonWriter json, String first, String second, boolean scored) {
        writeNames(json.put("scored", scored), first, second);
    }

    public static void writeNames(JsonWriter json, String first, String second) {
        json.object(
                "names",
                () -> PLAYERS.forEach(each -> json.put(SolutionJson.name(each), PlayerNames.of(each, first, second))));
    }

    /** Solves what the advice needs, or once play is over, what the player's slip needs. */
    public static void write(JsonWriter json, Match match, MovePage.Range range, Advice advice) {
        writeNames(json, match.rules());
        json.put("side", side(match.player()));
        writeCurrent(json, match.current());
        json.put("board", match.board());
        json.object("scene", () -> SceneJson.write(json, match.scene()));
        writePoints(json, Arrays.stream(match.points()).boxed().toList());
        json.put("mover", side(match.mover()));
        json.objects("turns", match.turns(), turn -> {
            json.put("mover", side(turn.mover()));
            json.put("move", turn.move());
            json.put("answer", turn.answer());
            json.put("drawn", turn.drawn());
            writePosition(json, turn.after());
        });
        GameValue value = advice == Advice.NONE && !match.isOver() ? null : match.value();
        writeKind(json, match.kind(), value);
        if (value != null) {
            json.object("standing", () -> writeValue(json, value, match.player()));
        }
        if (value == null || !match.isOver()) {
            writeMoves(json, match.list(range, advice == Advice.VALUES));
            if (value != null) {
                writeAdvice(json, "hint", match.hint());
            }
            return;
        }
        json.put("winner", side(match.winner()));
        if (!match.kind().hasOrdinalScores()) {
            json.put("margin", value.text().replace("-", ""));
        }
        if (!match.kind().isDeterministic() && match.hasOpponent()) {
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
            writePosition(json, step.after());
        });
        writeCurrent(json, walk.state());
        json.put("mover", side(walk.mover()));
        json.put("board", walk.board());
        json.put("pending", walk.pending());
        writeValue(json, walk.value(), 0);
        writeKind(json, walk.kind(), walk.value());

        json.object("scene", () -> SceneJson.write(json, walk.scene()));
        writeMoves(json, walk.moves());
        writePoints(json, walk.points());
        writeNames(json, walk.rules());
    }

    private static void writeCurrent(JsonWriter json, PlayState state) {
        writePosition(json, state);
        json.put("resumable", state.values()).put("fullPosition", state.text());
    }

    private static void writePosition(JsonWriter json, PlayState state) {
        json.put("position", state.changing()).put("shortPosition", state.brief());
    }

    private static void writePoints(JsonWriter json, List<Long> points) {
        json.object(
                "points",
                () -> json.put("first", points.get(0).toString())
                        .put("second", points.get(1).toString()));
    }

    private static void writeMoves(JsonWriter json, MovePage moves) {
        json.objects("moves", moves.entries(), move -> {
            json.put("move", move.move()).put("pick", move.pick() == MovePage.BEST ? BEST : Long.toString(move.pick()));
            if (move.value() != null) {
                writeValue(json, move.value(), 0);
                json.put("best", move.best());
            }
            if (move.odds() != null) {
                json.put("odds", move.odds().toString());
            }
        });
        json.put("next", moves.next());
        json.put("moveCount", moves.count()).put("countIsWhole", moves.isCountWhole());
    }

    private static void writeNames(JsonWriter json, Rules rules) {
        writeNames(json, rules.players().get(0), rules.players().get(1), rules.scored());
    }

    private static void writeKind(JsonWriter json, GameKind game, @Nullable GameValue value) {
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
        json.put("valueKind", SolutionJson.name(kind))
                .put("chance", game.chance())
                .put("simultaneous", !game.isSequential());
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

    static String side(int player) {
        return SolutionJson.name(PLAYERS.get(player));
    }
}
