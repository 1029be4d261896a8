package whowins.ui.report;

import java.util.function.Consumer;
import whowins.BudgetException;
import whowins.MistakeException;
import whowins.base.Phrases;

/** Each way in which a command or a request can fail, as a line of JSON. */
public final class FailureJson {
    private FailureJson() {}

    /** A failure that is not foreseen also goes to {@code bugs}, since the JSON does not describe it. */
    public static String of(Throwable failure, Consumer<Throwable> bugs) {
        if (failure instanceof MistakeException mistake) {
            return JsonWriter.of(json -> json.object("error", () -> write(json, mistake)));
        } else if (failure instanceof BudgetException) {
            return error("budget", String.valueOf(failure.getMessage()));
        }
        bugs.accept(failure);
        return error(
                "bug", "this is a bug in whowins, not in your rules or input. Please report what its terminal shows.");
    }

    /** The keys of one mistake. */
    public static void write(JsonWriter json, MistakeException mistake) {
        json.put("kind", "mistake").put("message", mistake.getMessage());
        mistake.location().ifPresent(place -> {
            json.put("reason", mistake.reason());
            json.object("place", () -> {
                json.put("file", place.file());
                json.put("line", place.line());
                json.put("column", place.column());
                json.put("width", place.width());
            });
        });
    }

    /** A request that the page's server does not take. */
    public static String refused(String reason) {
        return error("refused", reason);
    }

    /** A request that passed the server's share of the heap. */
    public static String outOfMemory(long limitBytes, long positions) {
        return error(
                "budget",
                "no answer: stopped at the limit of memory (" + Phrases.number(limitBytes >> 20)
                        + " MB, half of Java's)"
                        + (positions == 0 ? "" : ", after " + Phrases.count(positions, "position"))
                        + ". Give Java more, as in JAVA_OPTS=-Xmx16g, or try a smaller case.");
    }

    private static String error(String kind, String message) {
        return JsonWriter.of(
                json -> json.object("error", () -> json.put("kind", kind).put("message", message)));
    }
}
