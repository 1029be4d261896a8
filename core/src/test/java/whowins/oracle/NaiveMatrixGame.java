package whowins.oracle;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * The value of a zero-sum matrix game, by the textbook simplex method: a full tableau of fractions, and Bland's rule.
 * With every payoff shifted to 1 or more, the value is 1 / max(sum of y) subject to Ay ≤ 1 and y ≥ 0.
 */
final class NaiveMatrixGame {
    private NaiveMatrixGame() {}

    /** What the row player, who maximises, expects to receive. */
    static BigFraction value(BigFraction[][] payoffs) {
        int rows = payoffs.length;
        int columns = payoffs[0].length;
        int bound = columns + rows;
        BigFraction shift = BigFraction.ONE.subtract(Arrays.stream(payoffs)
                .flatMap(Arrays::stream)
                .min(Plain::compare)
                .orElseThrow());
        // Each row is the payoffs, the slacks and the bound. The last is the objective.
        BigFraction[][] tableau = new BigFraction[rows + 1][bound + 1];
        for (int i = 0; i <= rows; i++) {
            Arrays.fill(tableau[i], BigFraction.ZERO);
            for (int j = 0; j < columns; j++) {
                tableau[i][j] = i < rows ? payoffs[i][j].add(shift) : BigFraction.of(-1);
            }
            if (i < rows) {
                tableau[i][columns + i] = BigFraction.ONE;
                tableau[i][bound] = BigFraction.ONE;
            }
        }
        int[] basic = IntStream.range(columns, bound).toArray();
        while (true) {
            int entering = IntStream.range(0, bound)
                    .filter(j -> tableau[rows][j].signum() < 0)
                    .findFirst()
                    .orElse(-1);
            if (entering < 0) {
                return tableau[rows][bound].reciprocal().subtract(shift);
            }
            int leaving = IntStream.range(0, rows)
                    .filter(i -> tableau[i][entering].signum() > 0)
                    .boxed()
                    .min((a, b) -> {
                        int order = Plain.compare(
                                tableau[a][bound].divide(tableau[a][entering]),
                                tableau[b][bound].divide(tableau[b][entering]));
                        return order != 0 ? order : basic[a] - basic[b];
                    })
                    .orElseThrow();
            pivot(tableau, leaving, entering);
            basic[leaving] = entering;
        }
    }

    private static void pivot(BigFraction[][] tableau, int row, int column) {
        BigFraction pivot = tableau[row][column];
        Arrays.setAll(tableau[row], j -> tableau[row][j].divide(pivot));
        for (int i = 0; i < tableau.length; i++) {
            BigFraction[] other = tableau[i];
            BigFraction factor = i == row ? BigFraction.ZERO : other[column];
            Arrays.setAll(other, j -> other[j].subtract(factor.multiply(tableau[row][j])));
        }
    }
}
