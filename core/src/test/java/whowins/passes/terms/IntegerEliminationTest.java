package whowins.passes.terms;

import static org.assertj.core.api.Assertions.assertThat;
import static whowins.passes.terms.Terms.local;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

class IntegerEliminationTest {
    private static final int REACH = 3;
    private static final int SIDE = 2 * REACH + 1;
    private static final List<Variable> NAMES =
            Stream.of("x", "y", "z").map(name -> local(name, Type.INT)).toList();

    @Test
    void refutesOnlyWhatHasNoSolutionAndMostOfThat() {
        int unsolvable = 0;
        int refuted = 0;
        for (long seed : Seeds.of(2_000)) {
            List<LinearSum> sums = boxedSystem(new SplittableRandom(seed), 4);
            boolean isRefuted = IntegerElimination.refutes(sums);
            boolean isSolvable = isSolvable(sums);
            assertThat(isRefuted && isSolvable).as("seed %d", seed).isFalse();
            unsolvable += isSolvable ? 0 : 1;
            refuted += isRefuted ? 1 : 0;
        }
        assertThat(refuted).isGreaterThan(unsolvable * 9 / 10);
    }

    @Test
    void anOverflowRefutesNothing() {
        for (long seed : Seeds.of(500)) {
            List<LinearSum> sums = boxedSystem(new SplittableRandom(seed), Long.MAX_VALUE / 16);
            assertThat(IntegerElimination.refutes(sums) && isSolvable(sums))
                    .as("seed %d", seed)
                    .isFalse();
        }
    }

    @Test
    void noIntIsAHalf() {
        LinearSum odd = variable(0).times(2).plus(-1);
        assertThat(IntegerElimination.refutes(List.of(odd, odd.times(-1)))).isTrue();
    }

    /** Every solution lies in a small cube, so that trying its points decides whether there is one. */
    private static List<LinearSum> boxedSystem(SplittableRandom random, long largest) {
        List<LinearSum> sums = new ArrayList<>();
        for (int rows = random.nextInt(2, 6); rows > 0; rows--) {
            LinearSum sum = LinearSum.of(random.nextLong(-2 * largest, largest));
            for (int i = 0; i < NAMES.size(); i++) {
                sum = sum.plus(variable(i).times(random.nextLong(-largest, largest + 1)));
            }
            sums.add(sum);
        }
        for (int i = 0; i < NAMES.size(); i++) {
            sums.addAll(List.of(variable(i).plus(REACH), variable(i).times(-1).plus(REACH)));
        }
        return sums;
    }

    private static boolean isSolvable(List<LinearSum> sums) {
        return IntStream.range(0, SIDE * SIDE * SIDE)
                .anyMatch(point -> sums.stream().allMatch(sum -> valueAt(sum, point) >= 0));
    }

    private static long valueAt(LinearSum sum, int point) {
        long value = sum.constant();
        int digits = point;
        for (Variable name : NAMES) {
            value += sum.coefficient(name) * (digits % SIDE - REACH);
            digits /= SIDE;
        }
        return value;
    }

    private static LinearSum variable(int index) {
        return LinearSum.of(NAMES.get(index).read());
    }
}
