package whowins.ui.report;

import java.util.List;
import java.util.stream.Collectors;
import whowins.base.Phrases;
import whowins.tools.testdata.TestData;
import whowins.tools.testdata.TestDataFolder;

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

    public static void write(JsonWriter json, TestData suite, TestDataFolder folder) {
        json.objects("files", suite.files(), file -> {
            json.put("path", folder.input(file).toString());
            json.put("cases", file.cases());
            json.put("size", file.size());
        });
        json.object("winners", () -> suite.outcomes().forEach(json::put));
        LimitsReport.write(json, LimitsReport.of(suite.belowLimits()), suite.allLimitsAtOnce());
    }
}
