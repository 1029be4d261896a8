package whowins.prove.induction;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.Satisfiability;

/** A step of a proof does not go through. That refutes nothing, since its counterexample need not arise in play. */
public final class FailedStep extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient ProofStep step;
    private final transient @Nullable Assignment model;

    public FailedStep(ProofStep step, @Nullable Assignment model) {
        super(step.text(), null, false, false);
        this.step = step;
        this.model = model;
    }

    /**
     * The finding, if its condition is impossible.
     *
     * @param goal what that shows, as a clause
     * @param failure a sentence on what goes wrong in a model
     */
    public static Satisfiability.Finding unless(
            Satisfiability.Finding finding, ProofStep.Kind kind, String goal, Function<Assignment, String> failure) {
        if (finding.isImpossible()) {
            return finding;
        }
        Assignment model = finding.model();
        String text = model != null ? failure.apply(model) : "The solver could not decide whether " + goal + ".";
        throw new FailedStep(new ProofStep(kind, text, List.of(finding)), model);
    }

    public ProofStep step() {
        return step;
    }

    /** Whether the solver gave up. */
    public boolean isUndecided() {
        return model == null && !step.obligations().isEmpty();
    }

    /** Where it fails, if that is known. */
    public @Nullable Assignment model() {
        return model;
    }
}
