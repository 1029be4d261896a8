package whowins.formula.trust;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import whowins.formula.CompiledFormula;
import whowins.formula.ValueRange;
import whowins.formula.learn.Example;
import whowins.lang.ir.Case;
import whowins.lang.ir.Variable;

/** Guards against overfitting: each leaf of the formula's decision tree needs enough examples of its own. */
final class BranchEvidence {
    /** A branch with fewer examples was made to fit them, which is harmless only among the smallest. */
    private static final int LEAST_SUPPORT = 6;
    /** A branch that large cases take must have been right this often after it was fixed. */
    private static final int LEAST_FRESH = 20;

    private static final int LEAST_LARGE = 3;
    private static final int SMALLEST_SHARE = 25;

    private final CompiledFormula route;
    private final List<Variable> variables;
    private final Map<Optional<Long>, Tally> tallies = new HashMap<>();

    private static final class Tally {
        int examples;
        int fresh;
        int beyond;
        long largest;
    }

    BranchEvidence(CompiledFormula route, List<Variable> variables) {
        this.route = route;
        this.variables = variables;
    }

    /** The formula was fixed when the first {@code fitted} examples were known. The large inputs are unsolved. */
    boolean areBorneOut(List<Example> examples, int fitted, List<Case> large) {
        long[] sizes = new long[examples.size()];
        for (int i = 0; i < sizes.length; i++) {
            Tally tally = tally(examples.get(i).values());
            sizes[i] = ValueRange.size(variables, examples.get(i).values());
            tally.examples++;
            tally.fresh += i < fitted ? 0 : 1;
            tally.largest = Math.max(tally.largest, sizes[i]);
        }
        Arrays.sort(sizes);
        long small = sizes[sizes.length / SMALLEST_SHARE];
        for (Case input : large) {
            Tally tally = route.at(input) == null ? new Tally() : tally(input);
            tally.beyond += ValueRange.size(variables, input) > tally.largest ? 1 : 0;
        }
        // A single condition is too simple to overfit, so its training examples count as well.
        if (tallies.size() <= 2) {
            tallies.values().forEach(tally -> tally.fresh = tally.examples);
        }
        return tallies.values().stream()
                .allMatch(tally -> (tally.examples >= LEAST_SUPPORT || tally.largest <= small)
                        && (tally.fresh >= LEAST_FRESH || tally.beyond < LEAST_LARGE));
    }

    private Tally tally(Case input) {
        return tallies.computeIfAbsent(Optional.ofNullable(route.at(input)), branch -> new Tally());
    }
}
