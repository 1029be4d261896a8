package whowins.ui.web;

import java.util.function.Consumer;
import whowins.BudgetException;
import whowins.MistakeException;
import whowins.base.Phrases;
import whowins.ui.report.JsonWriter;

/** Each way in which a request can fail, as a line of JSON. */
final class FailureJson {
    private FailureJson() {}

    /** @param bugs hears of a failure that is not foreseen, since the reply does not describe it */
    static String of(Throwable failure, Consumer<Throwable> bugs) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof MistakeException mistake) {
            return error(
                    "mistake",
                    message,
                    json -> mistake.location().ifPresent(place -> {
                        json.put("reason", mistake.reason());
                        json.object("place", () -> {
                            json.put("file", place.file());
                            json.put("line", place.line());
                            json.put("column", place.column());
                            json.put("width", place.width());
                        });
                    }));
        } else if (failure instanceof BudgetException) {
            return error("budget", message, json -> {});
        }
        bugs.accept(failure);
        return error(
                "bug",
                "this is a bug in whowins, not in your rules or input. Please report what the server's terminal shows.",
                json -> {});
    }

    static String of(RequestRefused refusal) {
        return error("refused", String.valueOf(refusal.getMessage()), json -> {});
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

    private static String error(String kind, String message, Consumer<JsonWriter> more) {
        return JsonWriter.of(json ->
                json.object("error", () -> more.accept(json.put("kind", kind).put("message", message))));
    }
}
