package whowins.formula.infer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Phrases;

/**
 * The result of a search for a formula.
 *
 * @param claim the formula that is trusted, or null
 * @param proof why it is certain, or null if it is only checked
 * @param cases how many cases search solved
 * @param fresh how many of them the formula met only after it was fixed
 * @param completeTo every case up to this size is among them
 * @param largest the size of the largest
 * @param observations without a formula, what was seen instead
 */
public record FormulaResult(
        @Nullable String claim,
        @Nullable String proof,
        long cases,
        long fresh,
        long completeTo,
        long largest,
        List<String> observations) {
    /** How far the formula can be trusted, in one line. */
    public String status() {
        if (proof != null) {
            return "proved: " + proof;
        }
        String solved = Phrases.count(cases, "solved case")
                + (completeTo < 0
                        ? ""
                        : " (all to size " + Phrases.number(completeTo)
                                + (largest > completeTo ? ", some to size " + Phrases.number(largest) : "") + ")");
        return claim == null
                ? "no formula to trust, after " + solved
                : "checked, not proved: true of " + solved + ", " + Phrases.number(fresh) + " of them new to it";
    }
}
