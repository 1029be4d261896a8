package whowins.ui.report;

import java.util.List;
import java.util.Locale;
import whowins.Proof;
import whowins.base.Phrases;

/** The result of {@code prove}, as text and as JSON. */
public final class ProofReport {
    private static final int NAME_WIDTH = 13;

    private ProofReport() {}

    public static String text(Proof proof) {
        String headline = switch (proof.status()) {
            case PROVED -> "Proved " + proof.method().orElseThrow() + ", for every case";
            case REFUTED -> "Refuted " + proof.method().orElseThrow();
            case UNKNOWN -> "Neither proved nor refuted";
        };
        StringBuilder text = new StringBuilder(headline)
                .append(proof.claim()
                        .map(claim -> ": " + Phrases.printable(claim.replaceAll("\\s*\\R\\s*", " ")))
                        .orElse("."))
                .append("\n\n");
        for (Proof.Step step : proof.steps()) {
            List<String> lines = step.text().lines().map(Phrases::printable).toList();
            text.append(step.name()).append(" ".repeat(NAME_WIDTH - step.name().length()));
            text.append(String.join("\n" + " ".repeat(NAME_WIDTH + 2), lines)).append('\n');
        }
        proof.counterexample().ifPresent(found -> text.append(VerdictReport.details(found, "", "")));
        return text.toString();
    }

    public static void write(JsonWriter json, Proof proof) {
        json.put("claim", proof.claim().orElse(null));
        json.put("status", proof.status().name().toLowerCase(Locale.ROOT));
        proof.method().ifPresent(method -> json.put("method", method));
        if (proof.status() == Proof.Status.UNKNOWN) {
            json.put("failedStep", proof.steps().get(0).name());
        }
        json.objects(
                "steps", proof.steps(), step -> json.put("name", step.name()).put("text", step.text()));
        proof.counterexample().ifPresent(found -> VerdictReport.writeDetails(json, found));
    }
}
