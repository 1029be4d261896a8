package whowins.prove.induction;

import java.util.List;
import whowins.prove.smt.Satisfiability;

/**
 * One step of a proof, or the one at which it stopped.
 *
 * @param text whole sentences, and perhaps further lines that list things
 * @param obligations the conditions that had to be impossible
 */
public record ProofStep(Kind kind, String text, List<Satisfiability.Finding> obligations) {
    /** In the order of a proof. */
    public enum Kind {
        SOLVER,
        TRANSLATION,
        SEARCH,
        FORMULA,
        PERIOD,
        INVARIANT,
        SAFETY,
        TERMINATION,
        ENDS,
        BOUND,
        WITNESS,
        CLAIM
    }

    public ProofStep(Kind kind, String text) {
        this(kind, text, List.of());
    }
}
