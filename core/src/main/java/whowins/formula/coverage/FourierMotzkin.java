package whowins.formula.coverage;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Refutes systems of linear inequalities over the integers, by Fourier-Motzkin elimination. Sound, and incomplete. */
final class FourierMotzkin {
    /** Elimination is exponential at worst, so a system that grows past this is given up. */
    private static final int MOST_ROWS = 300;

    private FourierMotzkin() {}

    /** True only if no integers make every form at least 0. */
    static boolean refutes(Collection<LinearForm> forms) {
        Set<LinearForm> rows = new LinkedHashSet<>();
        forms.forEach(form -> rows.add(form.tightened()));
        while (rows.size() <= MOST_ROWS) {
            if (rows.stream().anyMatch(row -> row.isConstant() && row.constant().signum() < 0)) {
                return true;
            }
            rows.removeIf(LinearForm::isConstant);
            if (rows.isEmpty()) {
                return false;
            }
            // The newest unknown is defined by older ones, and stands in few rows.
            eliminate(
                    rows,
                    rows.stream()
                            .mapToInt(row -> Collections.max(row.coefficients().keySet()))
                            .max()
                            .orElseThrow());
        }
        return false;
    }

    private static void eliminate(Set<LinearForm> rows, int unknown) {
        List<LinearForm> lower = new ArrayList<>();
        List<LinearForm> upper = new ArrayList<>();
        for (LinearForm row : List.copyOf(rows)) {
            int sign = row.coefficient(unknown).signum();
            if (sign != 0) {
                rows.remove(row);
                (sign > 0 ? lower : upper).add(row);
            }
        }
        for (LinearForm below : lower) {
            for (LinearForm above : upper) {
                BigInteger up = above.coefficient(unknown).negate();
                rows.add(below.times(up)
                        .plus(above.times(below.coefficient(unknown)))
                        .tightened());
            }
        }
    }
}
