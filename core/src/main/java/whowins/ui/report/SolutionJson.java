package whowins.ui.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Locale;
import java.util.OptionalLong;
import whowins.Player;
import whowins.Solution;

/** A solution as JSON. */
public final class SolutionJson {
    private SolutionJson() {}

    /** The keys of an object that is already open. Timings are there only {@code withStats}, as they vary. */
    public static void write(JsonGenerator json, Solution solution, boolean withStats) throws IOException {
        boolean certain = solution.mixed().map(Solution.Mixed::winnerIsCertain).orElse(true);
        json.writeStringField("winner", certain ? name(solution.winner()) : null);
        json.writeStringField("value", solution.value());
        if (solution.mixed().isPresent()) {
            MixedPlayReport.write(json, solution.mixed().get());
        }
        if (solution.grundy().isPresent()) {
            json.writeNumberField("grundy", solution.grundy().getAsLong());
        }
        json.writeNumberField("positions", solution.stats().positions());
        json.writeStringField("solver", solution.stats().solver());
        json.writeStringField("position", solution.position());
        json.writeStringField("mover", name(solution.mover()));
        writeMoves(json, solution);
        writePlay(json, solution);
        if (solution.mistake().isPresent()) {
            json.writeStringField(
                    "warning", SolutionText.warning(solution.mistake().get()));
        }
        if (withStats) {
            json.writeObjectFieldStart("stats");
            json.writeStringField("packing", solution.stats().packing());
            json.writeStringField("table", solution.stats().table());
            json.writeNumberField("bytes", solution.stats().bytes());
            json.writeNumberField("seconds", solution.stats().time().toNanos() / 1e9);
            json.writeEndObject();
        }
    }

    /** As {@code "first"}, {@code "second"} or {@code "nobody"}. */
    public static String name(Player player) {
        return player.name().toLowerCase(Locale.ROOT);
    }

    private static void writeMoves(JsonGenerator json, Solution solution) throws IOException {
        json.writeArrayFieldStart("moves");
        for (Solution.Option option : solution.moves()) {
            json.writeStartObject();
            json.writeStringField("move", option.move());
            json.writeStringField("winner", name(option.winner()));
            json.writeStringField("value", Long.toString(option.value()));
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeBooleanField("moreMoves", solution.hasMoreMoves());
        json.writeArrayFieldStart("parts");
        for (Solution.Part part : solution.parts()) {
            json.writeStartObject();
            json.writeStringField("part", part.part());
            json.writeNumberField("grundy", part.grundy());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writePlay(JsonGenerator json, Solution solution) throws IOException {
        json.writeArrayFieldStart("line");
        for (Solution.Step step : solution.line()) {
            json.writeStartObject();
            json.writeStringField("mover", name(step.mover()));
            json.writeStringField("move", step.move());
            json.writeStringField("position", step.position());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeBooleanField("lineEnds", solution.lineEnds());
        json.writeArrayFieldStart("played");
        for (Solution.Played played : solution.played()) {
            json.writeStartObject();
            json.writeStringField("mover", name(played.mover()));
            json.writeStringField("move", played.move());
            writeValue(json, "before", played.before());
            writeValue(json, "after", played.after());
            json.writeBooleanField("mistake", played.isMistake());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeValue(JsonGenerator json, String key, OptionalLong value) throws IOException {
        if (value.isPresent()) {
            json.writeStringField(key, Long.toString(value.getAsLong()));
        }
    }
}
