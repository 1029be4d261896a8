package whowins.prove;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.base.Phrases;
import whowins.lang.ir.Case;
import whowins.prove.induction.ProofStep;
import whowins.prove.smt.Satisfiability;

/**
 * What came of an attempt at a proof.
 *
 * @param steps of the proof or the refutation; if it is unknown, the one that failed
 * @param theCase if it is refuted, a valid case of which the claim is false; if it is unknown, perhaps one in which the step fails
 * @param truth the answers in a case that refutes it, by name
 */
public record ProofResult(
        Status status, List<ProofStep> steps, @Nullable Case theCase, Map<String, String> truth) {
    public enum Status {
        PROVED,
        REFUTED,
        UNKNOWN
    }

    public static ProofResult proved(List<ProofStep> steps) {
        return new ProofResult(Status.PROVED, steps, null, Map.of());
    }

    public static ProofResult unknown(ProofStep failed, @Nullable Case suspect) {
        return new ProofResult(Status.UNKNOWN, List.of(failed), suspect, Map.of());
    }

    public static ProofResult unknown(ProofStep.Kind step, String reason) {
        return of(Status.UNKNOWN, step, reason);
    }

    /** With one step, which has no obligations. */
    public static ProofResult of(Status status, ProofStep.Kind step, String text) {
        return new ProofResult(status, List.of(new ProofStep(step, text)), null, Map.of());
    }

    /** How it was shown, as a phrase. */
    public String method() {
        List<ProofStep.Kind> kinds = steps.stream().map(ProofStep::kind).toList();
        return kinds.contains(ProofStep.Kind.SEARCH)
                ? "by search"
                : kinds.contains(ProofStep.Kind.PERIOD)
                        ? "by a proved period"
                        : kinds.contains(ProofStep.Kind.INVARIANT) ? "by induction" : "by arithmetic";
    }

    /** Each obligation, with what was found of it, as one script. Users' text is only in comments, which it cannot end. */
    public String smtLib(String claim) {
        StringBuilder script = new StringBuilder(comment("The claim: " + claim));
        script.append(comment(
                "Each question asks for a counterexample to a step, so a step holds if all of its own are unsat."));
        for (ProofStep step : steps) {
            script.append('\n').append(comment(step.kind().name().toLowerCase(Locale.ROOT) + ": " + step.text()));
            for (Satisfiability.Finding obligation : step.obligations()) {
                String found = obligation.isImpossible() ? "unsat" : obligation.model() != null ? "sat" : "unknown";
                script.append("(set-logic ALL)\n(set-info :status " + found + ")\n" + obligation.smtLib()
                        + "(check-sat)\n(reset)\n");
            }
        }
        return script.toString();
    }

    private static String comment(String text) {
        StringBuilder lines = new StringBuilder();
        text.lines()
                .forEach(line ->
                        lines.append("; ").append(Phrases.printable(line)).append('\n'));
        return lines.toString();
    }
}
