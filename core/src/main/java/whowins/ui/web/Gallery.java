package whowins.ui.web;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import whowins.engine.RulesFiles;

/** The bundled games, each with its rules and with examples for the page's fields. */
final class Gallery {
    private static final List<String> EXAMPLE_FIELDS = List.of("position", "ranges", "show", "claim");

    private Gallery() {}

    static void write(JsonGenerator json) throws IOException {
        Properties examples = examples();
        json.writeArrayFieldStart("games");
        for (String name : RulesFiles.bundledNames()) {
            json.writeStartObject();
            json.writeStringField("name", name);
            json.writeStringField("summary", RulesFiles.summary(name));
            json.writeStringField("rules", RulesFiles.bundled(name).text());
            for (String field : EXAMPLE_FIELDS) {
                json.writeStringField(field, examples.getProperty(name + "." + field, ""));
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static Properties examples() throws IOException {
        try (InputStream in = Objects.requireNonNull(Gallery.class.getResourceAsStream("examples.properties"))) {
            Properties examples = new Properties();
            examples.load(in);
            return examples;
        }
    }
}
