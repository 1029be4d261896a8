package whowins.ui.report;

import java.util.Locale;
import java.util.OptionalLong;
import whowins.Player;
import whowins.Solution;

/** A solution as JSON. */
public final class SolutionJson {
    private SolutionJson() {}

    /** The keys of an object that is already open. Timings are there only {@code withStats}, as they vary. */
    public static void write(JsonWriter json, Solution solution, boolean withStats) {
        boolean certain = solution.mixed().map(Solution.Mixed::winnerIsCertain).orElse(true);
        json.put("winner", certain ? name(solution.winner()) : null);
        json.put("value", solution.value());
        if (solution.mixed().isPresent()) {
            MixedPlayReport.write(json, solution.mixed().get());
        }
        if (solution.grundy().isPresent()) {
            json.put("grundy", solution.grundy().getAsLong());
        }
        json.put("positions", solution.stats().positions());
        json.put("solver", solution.stats().solver());
        json.put("position", solution.position());
        json.put("mover", name(solution.mover()));
        writeMoves(json, solution);
        writePlay(json, solution);
        if (solution.mistake().isPresent()) {
            json.put("warning", SolutionText.warning(solution.mistake().get()));
        }
        if (withStats) {
            json.object("stats", () -> {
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

    private static void writeMoves(JsonWriter json, Solution solution) {
        json.objects("moves", solution.moves(), option -> {
            json.put("move", option.move());
            json.put("winner", name(option.winner()));
            json.put("value", Long.toString(option.value()));
        });
        json.put("moreMoves", solution.hasMoreMoves());
        json.objects("parts", solution.parts(), part -> {
            json.put("part", part.part());
            json.put("grundy", part.grundy());
        });
    }

    private static void writePlay(JsonWriter json, Solution solution) {
        json.objects("line", solution.line(), step -> {
            json.put("mover", name(step.mover()));
            json.put("move", step.move());
            json.put("position", step.position());
        });
        json.put("lineEnds", solution.lineEnds());
        json.objects("played", solution.played(), played -> {
            json.put("mover", name(played.mover()));
            json.put("move", played.move());
            writeValue(json, "before", played.before());
            writeValue(json, "after", played.after());
            json.put("mistake", played.isMistake());
        });
    }

    private static void writeValue(JsonWriter json, String key, OptionalLong value) {
        if (value.isPresent()) {
            json.put(key, Long.toString(value.getAsLong()));
        }
    }
}
