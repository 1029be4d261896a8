package whowins.formula.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FourierMotzkinTest {
    private static final int UNKNOWNS = 3;
    private static final int SIDE = 6;

    /** Every unknown is held to a small box, so that trying all its points decides the system. */
    @Test
    void refutesNoSystemThatHasASolutionAndMostThatHaveNone() {
        Random random = new Random(1);
        int unsolvable = 0;
        int refuted = 0;
        for (int round = 0; round < 1000; round++) {
            List<LinearForm> rows = new ArrayList<>();
            for (int i = 0; i < UNKNOWNS; i++) {
                rows.add(LinearForm.unknown(i));
                rows.add(LinearForm.of(SIDE - 1).minus(LinearForm.unknown(i)));
                LinearForm row = LinearForm.of(random.nextInt(15) - 9);
                for (int j = 0; j < UNKNOWNS; j++) {
                    row = row.plus(LinearForm.unknown(j).times(BigInteger.valueOf(random.nextInt(7) - 3)));
                }
                rows.add(row);
            }
            boolean isSolvable = IntStream.range(0, SIDE * SIDE * SIDE)
                    .anyMatch(point -> rows.stream().allMatch(row -> valueAt(row, point) >= 0));
            boolean isRefuted = FourierMotzkin.refutes(rows);

            assertThat(isSolvable && isRefuted).as("%s", rows).isFalse();
            unsolvable += isSolvable ? 0 : 1;
            refuted += isRefuted ? 1 : 0;
        }
        assertThat(unsolvable).isGreaterThan(200);
        assertThat(refuted).isGreaterThan(unsolvable * 9 / 10);
    }

    private static long valueAt(LinearForm row, int point) {
        long value = row.constant().longValue();
        for (int i = 0, rest = point; i < UNKNOWNS; i++, rest /= SIDE) {
            value += row.coefficient(i).longValue() * (rest % SIDE);
        }
        return value;
    }
}
