package whowins.ui.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import whowins.base.Phrases;
import whowins.tools.testdata.TestData;
import whowins.tools.testdata.TestDataFolder;
import whowins.tools.testdata.TestFile;

/** What {@code tests} has written, as text and as JSON. */
public final class TestDataReport {
    private TestDataReport() {}

    public static String text(TestData suite, TestDataFolder folder) {
        List<List<String>> rows = suite.files().stream()
                .map(file -> List.of(
                        folder.root().relativize(folder.input(file)).toString(),
                        Phrases.count(file.cases(), "case"),
                        "up to size " + Phrases.number(file.size())))
                .toList();
        String outcomes = suite.outcomes().entrySet().stream()
                .map(each -> Phrases.printable(each.getKey()) + " " + Phrases.number(each.getValue()))
                .collect(Collectors.joining(", "));
        String limits = LimitsReport.text(LimitsReport.of(suite.belowLimits()), suite.allLimitsAtOnce());
        return "Wrote " + Phrases.count(rows.size(), "test") + " with answers into "
                + Phrases.printable(folder.root().toString()) + ":\n" + TextColumns.of(rows)
                + (outcomes.isEmpty() ? "" : "Winners: " + outcomes + ".\n")
                + (limits.isEmpty()
                        ? ""
                        : "These tests may pass a program that is wrong or slow at full size. A higher --max-positions may reach further.\n"
                                + limits);
    }

    public static void write(JsonGenerator json, TestData suite, TestDataFolder folder) throws IOException {
        json.writeArrayFieldStart("files");
        for (TestFile file : suite.files()) {
            json.writeStartObject();
            json.writeStringField("path", folder.input(file).toString());
            json.writeNumberField("cases", file.cases());
            json.writeNumberField("size", file.size());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeObjectFieldStart("winners");
        for (Map.Entry<String, Long> outcome : suite.outcomes().entrySet()) {
            json.writeNumberField(outcome.getKey(), outcome.getValue());
        }
        json.writeEndObject();
        LimitsReport.write(json, LimitsReport.of(suite.belowLimits()), suite.allLimitsAtOnce());
    }
}
