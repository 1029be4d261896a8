package whowins.ui.report;

import whowins.SourceFile;

/** The result of {@code export} as JSON. */
public final class SourceFileJson {
    private SourceFileJson() {}

    public static void write(JsonWriter json, SourceFile file) {
        json.put("source", file.text());
        json.put("name", file.name());
        json.put("method", file.method());
        json.put("status", file.formula().map(FormulaReport::status).orElse("exact"));
    }
}
