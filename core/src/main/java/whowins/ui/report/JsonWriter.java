package whowins.ui.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Writes one JSON object. */
public final class JsonWriter {
    private static final JsonFactory FACTORY = new JsonFactory();

    /** Writes the keys and values of an object that is already open. */
    @FunctionalInterface
    public interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    private JsonWriter() {}

    /** The object on one line, without a line end. */
    public static String object(Fields fields) {
        return object(new StringWriter(), fields);
    }

    /** The same, through a writer whose {@code toString} is what it was given, and which may refuse too much. */
    public static String object(Writer text, Fields fields) {
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            json.writeStartObject();
            fields.write(json);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
