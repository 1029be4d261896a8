package whowins.solve.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** The definition of optimal strategies, in plain fractions. */
public final class Optimality {
    private Optimality() {}

    public static void check(
            BigFraction[][] cells, BigFraction value, List<BigFraction> first, List<BigFraction> second) {
        assertThat(first).hasSize(cells.length);
        assertThat(second).hasSize(cells[0].length);
        for (List<BigFraction> strategy : List.of(first, second)) {
            assertThat(strategy).allMatch(probability -> probability.signum() >= 0);
            assertThat(strategy.stream().reduce(BigFraction.ZERO, BigFraction::add))
                    .isEqualTo(BigFraction.ONE);
        }
        for (BigFraction[] row : cells) {
            BigFraction earned = BigFraction.ZERO;
            for (int j = 0; j < row.length; j++) {
                earned = earned.add(row[j].multiply(second.get(j)));
            }
            assertThat(earned.subtract(value).signum()).isNotPositive();
        }
        for (int j = 0; j < cells[0].length; j++) {
            BigFraction earned = BigFraction.ZERO;
            for (int i = 0; i < cells.length; i++) {
                earned = earned.add(cells[i][j].multiply(first.get(i)));
            }
            assertThat(earned.subtract(value).signum()).isNotNegative();
        }
    }
}
