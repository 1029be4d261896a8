package whowins.ui.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the keys of one JSON object, in the order of the calls. Arrays are streamed, so a large one is never copied. */
public final class JsonWriter {
    private static final JsonFactory FACTORY = new JsonFactory();

    private interface Output {
        void write() throws IOException;
    }

    private final JsonGenerator json;

    private JsonWriter(JsonGenerator json) {
        this.json = json;
    }

    /** The object on one line, without a line end. */
    public static String of(Consumer<JsonWriter> keys) {
        return of(new StringWriter(), keys);
    }

    /** The same, through a writer whose {@code toString} is what it was given, and which may refuse too much. */
    public static String of(Writer text, Consumer<JsonWriter> keys) {
        unchecked(() -> {
            try (JsonGenerator json = FACTORY.createGenerator(text)) {
                json.writeStartObject();
                keys.accept(new JsonWriter(json));
                json.writeEndObject();
            }
        });
        return text.toString();
    }

    /** Writes a key with a string, number, boolean or null; or with an array, for a list or stream of such values. */
    public JsonWriter put(String key, @Nullable Object value) {
        unchecked(() -> json.writeFieldName(key));
        write(value);
        return this;
    }

    /** A nested object, whose keys are those that {@code keys} puts. */
    public JsonWriter object(String key, Runnable keys) {
        return put(key, keys);
    }

    /** An array with an object for each item. */
    public <T> JsonWriter objects(String key, List<T> items, Consumer<T> keys) {
        return put(key, items.stream().<Runnable>map(item -> () -> keys.accept(item)));
    }

    private void write(@Nullable Object value) {
        unchecked(() -> {
            if (value instanceof Runnable keys) {
                json.writeStartObject();
                keys.run();
                json.writeEndObject();
            } else if (value instanceof Stream<?> items) {
                json.writeStartArray();
                items.forEachOrdered(this::write);
                json.writeEndArray();
            } else if (value instanceof List<?> items) {
                write(items.stream());
            } else {
                json.writeObject(value);
            }
        });
    }

    private static void unchecked(Output output) {
        try {
            output.write();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
