package whowins;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import whowins.prove.ProofResult;

/** What came of an attempt to prove a claim about every case of a game. Immutable. */
public final class Proof {
    /** What is known of the claim. */
    public enum Status {
        /** It is true of every case that the givens allow. */
        PROVED,
        /** It is false of a case that the givens allow. */
        REFUTED,
        /** Neither was shown. */
        UNKNOWN
    }

    /**
     * One step of an argument.
     *
     * @param name one word, such as {@code invariant} or {@code termination}
     * @param text for a person to read
     */
    public record Step(String name, String text) {}

    private final @Nullable String claim;
    private final ProofResult result;
    private final Verdict.@Nullable Counterexample counterexample;

    Proof(@Nullable String claim, ProofResult result, Verdict.@Nullable Counterexample counterexample) {
        this.claim = claim;
        this.result = result;
        this.counterexample = counterexample;
    }

    /** {@return the claim; empty if none was given and no formula was found} */
    public Optional<String> claim() {
        return Optional.ofNullable(claim);
    }

    /** {@return what is known of the claim} */
    public Status status() {
        return Status.valueOf(result.status().name());
    }

    /** {@return how it was proved or refuted, as a phrase such as "by induction"; empty for {@link Status#UNKNOWN}} */
    public Optional<String> method() {
        return status() == Status.UNKNOWN ? Optional.empty() : Optional.of(result.method());
    }

    /** {@return the steps of the proof or the refutation; for {@link Status#UNKNOWN}, the one that failed} */
    public List<Step> steps() {
        return result.steps().stream()
                .map(step -> new Step(step.kind().name().toLowerCase(Locale.ROOT), step.text()))
                .toList();
    }

    /** {@return a case of which the claim is false, for {@link Status#REFUTED}} */
    public Optional<Verdict.Counterexample> counterexample() {
        return Optional.ofNullable(counterexample);
    }

    /** {@return the obligations of those steps, as an SMT-LIB script that any solver can confirm} */
    public String smtLib() {
        return result.smtLib(claim().orElse("none"));
    }
}
