package whowins.ui.report;

import java.util.List;
import whowins.Verdict;
import whowins.base.Phrases;

/** What the reports of {@code check} and {@code stress} share. */
final class SearchReport {
    private static final int MOST_LINES = 20;
    private static final int WIDEST = 200;

    private SearchReport() {}

    /** @param whySkipped follows "not tested: N cases" */
    static String coverage(Verdict.Coverage coverage, String whySkipped) {
        StringBuilder text = new StringBuilder();
        String listed = Phrases.count(coverage.listed(), "case");
        if (coverage.throughSize().isPresent()) {
            text.append("  every case up to size "
                    + Phrases.number(coverage.throughSize().getAsLong()) + " (" + listed + " in order of size)\n");
        } else if (coverage.listed() > 0) {
            text.append("  " + listed + " in order of size, which cover no size in full\n");
        }
        text.append("  " + Phrases.count(coverage.random(), "larger random case") + "\n");
        return text + untested(coverage, whySkipped);
    }

    /** The same for a search that found nothing, with the limits that it stayed below. */
    static String coverageOfPass(Verdict.Coverage coverage, String whySkipped) {
        return coverage(coverage, whySkipped) + LimitsReport.text(coverage.belowLimits(), coverage.allLimitsAtOnce());
    }

    static String untested(Verdict.Coverage coverage, String whySkipped) {
        String tooLarge = "  not tested: " + Phrases.count(coverage.tooLarge(), "case") + " too large to solve\n";
        String skipped = "  not tested: " + Phrases.count(coverage.skipped(), "case") + " " + whySkipped + "\n";
        return (coverage.tooLarge() > 0 ? tooLarge : "") + (coverage.skipped() > 0 ? skipped : "");
    }

    static String headline(String what, long size, boolean least) {
        return what
                + (least ? " The smallest input that shows it has size " : " The smallest input found has size ")
                + Phrases.number(size)
                + (least ? ".\n" : "; there may be a smaller one.\n");
    }

    /** A user's text, indented under a heading and cut to fit a terminal. */
    static String block(String heading, String content) {
        List<String> lines = content.lines().toList();
        StringBuilder text = new StringBuilder("\n" + heading + ":\n");
        for (String line : lines.subList(0, Math.min(lines.size(), MOST_LINES))) {
            text.append(("  " + cut(line)).stripTrailing()).append('\n');
        }
        if (lines.size() > MOST_LINES) {
            text.append("  ... and " + Phrases.count(lines.size() - MOST_LINES, "more line") + "\n");
        }
        return text + (lines.isEmpty() ? "  (nothing)\n" : "");
    }

    static String cut(String line) {
        return Phrases.printable(line.length() > WIDEST ? line.substring(0, WIDEST) + "..." : line);
    }

    static void writeCoverage(JsonWriter json, boolean holds, Verdict.Coverage coverage) {
        json.put("holds", holds);
        json.put("cases", coverage.cases());
        json.put("listed", coverage.listed());
        json.put("random", coverage.random());
        coverage.throughSize().ifPresent(size -> json.put("throughSize", size));
        json.put("tooLarge", coverage.tooLarge());
        LimitsReport.write(json, coverage.belowLimits(), coverage.allLimitsAtOnce());
    }

    static void writeInput(JsonWriter json, long size, boolean least, String input) {
        json.put("size", size);
        json.put("least", least);
        json.put("input", input);
    }
}
