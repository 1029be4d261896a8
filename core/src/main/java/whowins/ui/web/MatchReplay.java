package whowins.ui.web;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import whowins.base.Fractions;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;
import whowins.engine.CaseArguments;
import whowins.engine.Session;
import whowins.lang.ir.Values;
import whowins.tools.play.Match;

/**
 * A game against the perfect opponent. Each request plays it again from the start, with the player's moves and the same
 * seed, so the server holds no tables between clicks and an undo is a shorter list.
 */
final class MatchReplay {
    /** An opponent with {@code again} may never give the turn back. */
    private static final int MOST_TURNS = 10_000;

    private MatchReplay() {}

    static void run(RequestForm form, Job job, JsonGenerator json) throws IOException {
        Meter meter = job.meter();
        long[] seed = form.integers("seed");
        try (Session session = new Session(form.compiled(meter), meter)) {
            Match match = new Match(
                    CaseArguments.analyse(session, form.words("position")),
                    side(form.text("side")),
                    seed.length == 0 ? 1 : seed[0]);
            letOpponentMove(match, meter);
            for (long pick : form.integers("moves")) {
                match.move(PickedMoves.among(match.isOver() ? List.of() : match.moves(), pick));
                letOpponentMove(match, meter);
            }
            writeHistory(json, match);
            if (match.isOver()) {
                writeEnd(json, match);
            } else {
                writeChoices(json, match);
            }
        }
    }

    private static int side(String name) {
        return switch (name) {
            case "", "first" -> (int) Values.FIRST;
            case "second" -> (int) Values.SECOND;
            default -> throw Mistake.inInput("expected `first` or `second` in the field `side`");
        };
    }

    private static void letOpponentMove(Match match, Meter meter) {
        while (match.isOpponentsTurn()) {
            meter.poll();
            if (match.reply().number() > MOST_TURNS) {
                throw new OutOfBudget(
                        OutOfBudget.Limit.METHOD,
                        "no answer: the game is longer than the page's limit of " + Phrases.count(MOST_TURNS, "move"));
            }
        }
    }

    private static void writeHistory(JsonGenerator json, Match match) throws IOException {
        OutcomeJson.write(json, match.rules());
        json.writeStringField("side", OutcomeJson.side(match.player()));
        json.writeStringField("position", match.position());
        json.writeObjectFieldStart("points");
        json.writeStringField("first", Long.toString(match.points()[0]));
        json.writeStringField("second", Long.toString(match.points()[1]));
        json.writeEndObject();
        json.writeArrayFieldStart("turns");
        for (Match.Turn turn : match.turns()) {
            json.writeStartObject();
            json.writeStringField("mover", OutcomeJson.side(turn.mover()));
            json.writeStringField("move", turn.move());
            json.writeStringField("answer", turn.answer());
            json.writeStringField("position", turn.position());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeChoices(JsonGenerator json, Match match) throws IOException {
        json.writeArrayFieldStart("moves");
        for (String move : match.moves()) {
            json.writeStartObject();
            json.writeStringField("move", move);
            json.writeEndObject();
        }
        json.writeEndArray();
        writeAdvice(json, "hint", match.hint());
    }

    private static void writeEnd(JsonGenerator json, Match match) throws IOException {
        json.writeStringField("winner", OutcomeJson.side(match.winner()));
        json.writeStringField("margin", Fractions.text(match.value().value().abs()));
        Match.Slip slip = match.slip();
        if (slip != null) {
            json.writeNumberField("slip", slip.turn().number());
            writeAdvice(json, "missed", slip.missed());
        }
    }

    private static void writeAdvice(JsonGenerator json, String key, Match.Hint hint) throws IOException {
        json.writeArrayFieldStart(key);
        for (Match.Advice advice : hint.moves()) {
            json.writeStartObject();
            json.writeStringField("move", advice.move());
            json.writeNumberField("probability", advice.probability().doubleValue());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
