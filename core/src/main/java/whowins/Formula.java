package whowins;

import java.util.List;
import java.util.Optional;
import whowins.formula.infer.FormulaResult;

/** The formula behind a game's answers, and how far it can be trusted; or what was seen instead. Immutable. */
public final class Formula {
    /** How far a formula can be trusted. */
    public enum Status {
        /** The prover has shown it, or search has solved every case there is. */
        PROVED,
        /** It is true of every case that search solved, many of them larger than those it was fitted to. */
        CHECKED,
        /** No formula passed its tests. */
        NONE
    }

    private final FormulaResult result;

    Formula(FormulaResult result) {
        this.result = result;
    }

    /** {@return the formula, as a claim that {@link Game#check(String, Budget)} accepts; empty for {@link Status#NONE}} */
    public Optional<String> claim() {
        return Optional.ofNullable(result.claim());
    }

    /** {@return how far the formula can be trusted} */
    public Status status() {
        return result.claim() == null ? Status.NONE : result.proof() == null ? Status.CHECKED : Status.PROVED;
    }

    /** {@return the status and the grounds for it, in one line} */
    public String grounds() {
        return result.status();
    }

    /** {@return how many cases search solved} */
    public long cases() {
        return result.cases();
    }

    /** {@return how many of those cases were held out: solved only after the formula was fixed} */
    public long freshCases() {
        return result.fresh();
    }

    /** {@return the size up to which every case was solved; below the least size if none was} */
    public long completeTo() {
        return result.completeTo();
    }

    /** {@return the size of the largest case that was solved} */
    public long largestSize() {
        return result.largest();
    }

    /** {@return without a formula, what was seen, a line each: the first losing positions, their differences, a partial rule} */
    public List<String> observations() {
        return List.copyOf(result.observations());
    }
}
