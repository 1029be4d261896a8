package whowins.ui.report;

import java.util.Iterator;
import java.util.Locale;
import whowins.GamePosition;
import whowins.PartisanValue;
import whowins.Player;
import whowins.PositionValue;
import whowins.Solution;
import whowins.base.Fractions;

/** A solution as JSON. */
public final class SolutionJson {
    /** Once the whole positions of a line have taken this many, the rest are left out. */
    private static final long MOST_CHARACTERS_IN_LINE = 4_000_000;

    private SolutionJson() {}

    /** The keys of an object that is already open. Timings are there only {@code withStats}, as they vary. */
    public static void write(JsonWriter json, Solution solution, boolean withStats) {
        PositionValue value = solution.positionValue();
        writeValue(json, value);
        if (solution.mixed().isPresent()) {
            MixedPlayReport.write(json, solution.mixed().get());
        } else if (solution.hasChance()) {
            json.put("exact", value.error() == 0);
            writeError(json, value);
        }
        if (solution.grundy().isPresent()) {
            json.put("grundy", solution.grundy().getAsLong());
        }
        solution.partisanValue().ifPresent(partisan -> writePartisan(json, partisan));
        json.put("positions", solution.stats().positions());
        json.put("solver", solution.stats().solver());
        json.put("position", solution.position());
        json.put("shortPosition", solution.gamePosition().toShortString());
        json.put("fullPosition", solution.gamePosition().toString());
        json.put("board", solution.board());
        json.put("mover", name(solution.mover()));
        json.put("valueKind", name(value.kind()));
        json.put("chance", solution.hasChance());
        writeMoves(json, solution);
        writePlay(json, solution);
        if (solution.mistake().isPresent()) {
            json.put("warning", SolutionText.warning(solution.mistake().get()));
        }
        if (withStats) {
            json.object("stats", () -> {
                json.put("transformations", solution.stats().transformations());
                json.put("packing", solution.stats().packing());
                json.put("table", solution.stats().table());
                json.put("bytes", solution.stats().bytes());
                json.put("seconds", solution.stats().time().toNanos() / 1e9);
            });
        }
    }

    /** As {@code "first"}, {@code "second"} or {@code "nobody"}. */
    public static String name(Player player) {
        return player.name().toLowerCase(Locale.ROOT);
    }

    static String name(PositionValue.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private static void writeMoves(JsonWriter json, Solution solution) {
        json.objects("moves", solution.choices(), choice -> {
            json.put("move", choice.move());
            writeValue(json, choice.value());
            writeError(json, choice.value());
            json.put("best", choice.best());
        });
        json.put("moreMoves", solution.hasMoreChoices());
        json.objects("parts", solution.parts(), part -> {
            json.put("part", part.part());
            json.put("grundy", part.grundy());
        });
        if (!solution.summands().isEmpty()) {
            json.objects("summands", solution.summands(), summand -> {
                json.put("part", summand.part());
                writePartisan(json, summand.value());
            });
        }
    }

    private static void writePartisan(JsonWriter json, PartisanValue value) {
        json.put("canonical", value.canonical());
        json.put("mean", Fractions.text(value.mean()));
        json.put("temperature", Fractions.text(value.temperature()));
        json.put("outcome", String.valueOf(value.outcome()));
    }

    private static void writePlay(JsonWriter json, Solution solution) {
        Iterator<GamePosition> reached = solution.linePositions().iterator();
        long[] room = {MOST_CHARACTERS_IN_LINE};
        json.objects("line", solution.line(), step -> {
            json.put("mover", name(step.mover()));
            json.put("move", step.move());
            json.put("position", step.position());
            GamePosition after = reached.next();
            json.put("shortPosition", after.toShortString());
            if (room[0] > 0) {
                String whole = after.toString();
                json.put("fullPosition", whole);
                room[0] -= whole.length();
            }
        });
        json.put("lineEnds", solution.lineEnds());
        json.objects("played", PlayedMove.allOf(solution), played -> {
            json.put("mover", name(played.mover()));
            json.put("move", played.move());
            played.before().ifPresent(value -> json.put("before", value.toString()));
            played.after().ifPresent(value -> json.put("after", value.toString()));
            json.put("mistake", played.isMistake());
        });
    }

    private static void writeValue(JsonWriter json, PositionValue value) {
        json.put("winner", value.winner().map(SolutionJson::name).orElse(null));
        json.put("value", value.toString());
    }

    private static void writeError(JsonWriter json, PositionValue value) {
        if (value.error() > 0) {
            json.put("error", value.error());
        }
    }
}
