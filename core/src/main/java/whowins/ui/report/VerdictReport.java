package whowins.ui.report;

import java.util.List;
import whowins.Verdict;
import whowins.base.Phrases;

/** The result of {@code check}, as text and as JSON. */
public final class VerdictReport {
    private VerdictReport() {}

    /** For a search for a case that breaks a claim. */
    public static String ofClaims(Verdict verdict) {
        return text(verdict, "The claim is false.", "the claim holds", "on which the claim overflows", "", "");
    }

    /** For a comparison of two games, with what to call them. */
    public static String ofComparison(Verdict verdict, String name, String otherName) {
        String refused = "that " + Phrases.printable(otherName) + " does not take";
        return text(verdict, "The games differ.", "the games print the same", refused, name, otherName);
    }

    public static void write(JsonWriter json, Verdict verdict) {
        SearchReport.writeCoverage(json, verdict.holds(), verdict.coverage());
        json.put("skipped", verdict.coverage().skipped());
        json.put("proved", verdict.proved());
        verdict.counterexample().ifPresent(found -> {
            if (found.cause() instanceof Verdict.FalseClaim cause) {
                json.put("claim", cause.claim());
            }
            writeDetails(json, found);
        });
    }

    static void writeDetails(JsonWriter json, Verdict.Counterexample found) {
        SearchReport.writeInput(json, found.size(), found.least(), found.input());
        if (found.cause() instanceof Verdict.FalseClaim cause) {
            writeFacts(json, "says", cause.says());
            writeFacts(json, "truth", cause.truth());
            writeFacts(json, "pieces", cause.pieces());
        } else if (found.cause() instanceof Verdict.Difference cause) {
            json.put("output", cause.output());
            json.put("otherOutput", cause.otherOutput());
        }
        found.solution()
                .ifPresent(solution -> json.object("solution", () -> SolutionJson.write(json, solution, false)));
    }

    private static String text(
            Verdict verdict, String failure, String success, String whySkipped, String name, String otherName) {
        Verdict.Coverage coverage = verdict.coverage();
        if (verdict.proved() && verdict.proof().isPresent()) {
            return "Proved " + verdict.proof().get().method().orElseThrow() + ": " + success
                    + " on every case there is. `whowins prove` shows how.\n";
        } else if (verdict.proved()) {
            return "Proved: " + success + " on every case there is (" + Phrases.number(coverage.cases()) + ").\n";
        } else if (verdict.counterexample().isEmpty()) {
            return "No counterexample: " + success + " on " + Phrases.count(coverage.cases(), "case")
                    + ". This is a check, not a proof.\n" + SearchReport.coverageOfPass(coverage, whySkipped);
        }
        Verdict.Counterexample found = verdict.counterexample().get();
        StringBuilder text = new StringBuilder(SearchReport.headline(failure, found.size(), found.least()));
        text.append(found.least() ? "" : SearchReport.coverage(coverage, whySkipped));
        return text + details(found, name, otherName);
    }

    /** The input, and what is wrong with it. */
    static String details(Verdict.Counterexample found, String name, String otherName) {
        StringBuilder text = new StringBuilder(SearchReport.block(
                "Input (" + SearchReport.cut(String.join("; ", found.givens())) + ")", found.input()));
        if (found.cause() instanceof Verdict.FalseClaim cause) {
            text.append(SearchReport.block("Claim", cause.claim()));
            text.append(facts("Here it says", cause.says()) + facts("In truth", cause.truth()));
            text.append(facts("Its pieces", cause.pieces()));
        } else if (found.cause() instanceof Verdict.Difference cause) {
            text.append(SearchReport.block(Phrases.printable(name) + " prints", cause.output()));
            text.append(SearchReport.block(Phrases.printable(otherName) + " prints", cause.otherOutput()));
        }
        found.solution().ifPresent(solution -> text.append(SolutionText.line(solution)));
        return text.toString();
    }

    private static String facts(String heading, List<Verdict.Fact> facts) {
        StringBuilder text = new StringBuilder(facts.isEmpty() ? "" : "\n" + heading + ":\n");
        for (Verdict.Fact fact : facts) {
            text.append("  `" + SearchReport.cut(fact.expression()) + "` is " + Phrases.printable(fact.value()) + "\n");
        }
        return text.toString();
    }

    private static void writeFacts(JsonWriter json, String key, List<Verdict.Fact> facts) {
        json.object(key, () -> facts.forEach(fact -> json.put(fact.expression(), fact.value())));
    }
}
