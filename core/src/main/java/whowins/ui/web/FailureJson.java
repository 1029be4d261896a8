package whowins.ui.web;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import whowins.MistakeException;
import whowins.MistakeException.Location;
import whowins.WhowinsException;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;
import whowins.base.Place;
import whowins.ui.report.JsonWriter;

/** Each way in which a request can fail, as a line of JSON. */
final class FailureJson {
    private FailureJson() {}

    static boolean isForeseen(Throwable failure) {
        return failure instanceof WhowinsException
                || failure instanceof Mistake
                || failure instanceof OutOfBudget
                || failure instanceof RequestRefused;
    }

    static String of(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof MistakeException mistake) {
            return error("mistake", message, json -> {
                if (mistake.location().isPresent()) {
                    writePlace(json, mistake.location().get(), mistake.reason());
                }
            });
        } else if (failure instanceof Mistake mistake) {
            return error("mistake", message, json -> {
                Place at = mistake.place();
                if (at != null) {
                    writePlace(json, new Location(at.file(), at.line(), at.column(), at.width()), mistake.reason());
                }
            });
        } else if (isForeseen(failure)) {
            return error(failure instanceof RequestRefused ? "refused" : "budget", message, json -> {});
        }
        return error(
                "bug",
                "this is a bug in whowins, not in your rules or input. Please report what the server's terminal shows.",
                json -> {});
    }

    static String outOfMemory(long positions) {
        return error(
                "budget",
                "no answer: stopped at the limit of memory (" + Phrases.number(MemoryGuard.LIMIT_BYTES >> 20)
                        + " MB, half of Java's)"
                        + (positions == 0 ? "" : ", after " + Phrases.count(positions, "position"))
                        + ". Give Java more, as in JAVA_OPTS=-Xmx16g, or try a smaller case.",
                json -> {});
    }

    private static String error(String kind, String message, JsonWriter.Fields more) {
        return JsonWriter.object(json -> {
            json.writeObjectFieldStart("error");
            json.writeStringField("kind", kind);
            json.writeStringField("message", message);
            more.write(json);
            json.writeEndObject();
        });
    }

    private static void writePlace(JsonGenerator json, Location place, String reason) throws IOException {
        json.writeStringField("reason", reason);
        json.writeObjectFieldStart("place");
        json.writeStringField("file", place.file());
        json.writeNumberField("line", place.line());
        json.writeNumberField("column", place.column());
        json.writeNumberField("width", place.width());
        json.writeEndObject();
    }
}
