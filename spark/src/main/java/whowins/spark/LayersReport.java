package whowins.spark;

import java.util.List;
import whowins.base.Phrases;
import whowins.base.SideNames;
import whowins.engine.method.GameValue;
import whowins.ui.report.JsonWriter;

/** The result of a job, for a person or for a program. */
record LayersReport(LayeredGame game, LayeredSolver.Result result) {
    private static final List<String> PLAYERS = List.of("first", "second", "nobody");

    String text() {
        List<String> names = SideNames.of(game.compiled.rules().players());
        Tally tally = result.solved().tally();
        String margin = game.compiled.kind().isScored()
                ? " by " + Long.toString(value()).replace("-", "")
                : "";
        return """
                %s
                With best play: %s.

                Solved in layers on Spark; %s, and play lasts up to %s.
                For the player to move%s: %s won, %s drawn and %s lost.
                """.formatted(
                        game.state().brief(),
                        value() == 0 ? "a draw" : names.get(winner()) + " wins" + margin,
                        Phrases.count(tally.positions(), "position"),
                        Phrases.count(result.moves(), "move"),
                        game.compiled.kind().isScored() ? ", by the points still to come" : "",
                        Phrases.number(tally.wins()),
                        Phrases.number(tally.draws()),
                        Phrases.number(tally.losses()));
    }

    /** The keys that {@code solve} has mean the same. */
    void write(JsonWriter json) {
        Tally tally = result.solved().tally();
        json.put("winner", PLAYERS.get(winner()))
                .put("value", Long.toString(value()))
                .put("positions", tally.positions())
                .put("position", game.state().changing())
                .put("mover", PLAYERS.get(game.start.mover()))
                .put("wins", tally.wins())
                .put("draws", tally.draws())
                .put("losses", tally.losses())
                .put("longestPlay", result.moves());
    }

    private long value() {
        return game.forFirst(result.value());
    }

    private int winner() {
        return GameValue.winner(value(), 0);
    }
}
