package whowins.ui.web;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.Move;
import whowins.engine.Position;
import whowins.engine.Referee;
import whowins.engine.Session;
import whowins.engine.Valuation;
import whowins.lang.ir.Values;
import whowins.tools.play.Match;

/** A walk down the game's tree, for both sides, and the outcome of each move where it ends. */
final class TreeExplorer {
    private final Referee referee;
    private final Valuation valuation;
    private Position position;

    /** First's points minus second's, so far. */
    private BigInteger lead;

    private TreeExplorer(CaseAnalysis analysis) {
        referee = analysis.referee();
        valuation = analysis.valuation();
        position = analysis.position();
        lead = BigInteger.valueOf(analysis.points()[0]).subtract(BigInteger.valueOf(analysis.points()[1]));
    }

    static void run(RequestForm form, Job job, JsonGenerator json) throws IOException {
        Meter meter = job.meter();
        try (Session session = new Session(form.compiled(meter), meter)) {
            if (session.game().rules().simultaneous()) {
                throw Mistake.inInput(
                        "in a `both` game no move has an outcome of its own; solve it for the strategies");
            }
            TreeExplorer walk = new TreeExplorer(CaseArguments.analyse(session, form.words("position")));
            walk.follow(form.integers("moves"), json);
            walk.writeOutcomes(json);
            OutcomeJson.write(json, session.game().rules());
        }
    }

    private void follow(long[] picks, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("turns");
        for (long pick : picks) {
            List<Move> legal = referee.moves(position, Match.MOST_MOVES);
            Move move = legal.get(PickedMoves.among(legal, pick));
            json.writeStartObject();
            json.writeStringField("mover", OutcomeJson.side(position.mover()));
            json.writeStringField("move", referee.notation().move(position, move));
            lead = leadAfter(move.gain());
            position = position.after(move);
            json.writeStringField("position", referee.notation().position(position));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeOutcomes(JsonGenerator json) throws IOException {
        json.writeStringField("position", referee.notation().position(position));
        json.writeStringField("mover", OutcomeJson.side(position.mover()));
        writeOutcome(valuation.value(position), json);
        List<Move> moves = referee.moves(position, Match.MOST_MOVES + 1);
        json.writeArrayFieldStart("moves");
        for (Move move : moves.subList(0, Math.min(moves.size(), Match.MOST_MOVES))) {
            json.writeStartObject();
            json.writeStringField("move", referee.notation().move(position, move));
            writeOutcome(valuation.valueOf(position, move), json);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeBooleanField("moreMoves", moves.size() > Match.MOST_MOVES);
    }

    private void writeOutcome(long forMover, JsonGenerator json) throws IOException {
        BigInteger value = leadAfter(forMover);
        json.writeStringField("winner", OutcomeJson.side(Valuation.winner(value.signum(), (int) Values.FIRST)));
        json.writeStringField("value", value.toString());
    }

    private BigInteger leadAfter(long moversGain) {
        BigInteger gain = BigInteger.valueOf(moversGain);
        return position.mover() == Values.FIRST ? lead.add(gain) : lead.subtract(gain);
    }
}
