package whowins.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FractionBoundsTest {
    private final Random random = new Random(1);

    /** Its sign may be in either part. */
    private BigFraction anyFraction() {
        return BigFraction.of(random.nextInt(-20, 21), random.nextInt(1, 9) * (random.nextBoolean() ? 1 : -1));
    }

    private FractionBounds around(BigFraction point) {
        return new FractionBounds(
                point.subtract(BigFraction.of(random.nextInt(3), 5)),
                point.add(BigFraction.of(random.nextInt(3), 7)),
                0);
    }

    private static void assertEncloses(FractionBounds bounds, BigFraction point) {
        assertThat(point.subtract(bounds.low()).signum()).isNotNegative();
        assertThat(point.subtract(bounds.high()).signum()).isNotPositive();
    }

    @Test
    void whatHoldsOfTheBoundsHoldsOfEveryPointInThem() {
        int undecided = 0;
        for (int round = 0; round < 3000; round++) {
            BigFraction x = anyFraction();
            BigFraction y = anyFraction();
            FractionBounds a = around(x);
            FractionBounds b = around(y);

            assertEncloses(a.add(b.negate()), x.subtract(y));
            assertEncloses(a.multiply(b), x.multiply(y));
            try {
                assertThat(a.compareTo(b)).isEqualTo(x.subtract(y).signum());
                if (a.signum() != 0) {
                    assertEncloses(a.reciprocal(), x.reciprocal());
                }
                assertThat(a.decimal(0)).isEqualTo(FractionBounds.of(x).decimal(0));
            } catch (BoundsTooWide wide) {
                assertThat(a.isExact() && b.isExact()).isFalse();
                undecided++;
            }
        }
        assertThat(undecided).isBetween(100, 2000);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 8, 2, 0.13",
        "-1, 8, 2, -0.13",
        "1, -8, 2, -0.13",
        "-1, 1000, 2, 0.00",
        "5, 2, 0, 3",
        "7, 1, 3, 7.000",
        "0, 1, 9, 0.000000000",
        "1, 30000000, 9, 0.000000033"
    })
    void aHalfIsRoundedAwayFromZero(int numerator, int denominator, int places, String text) {
        assertThat(FractionBounds.of(BigFraction.of(numerator, denominator)).decimal(places))
                .isEqualTo(text);
    }

    @Test
    void infinitiesLieBeyondEveryFraction() {
        FractionBounds top = FractionBounds.infinity(1);
        FractionBounds wide = FractionBounds.around(BigFraction.ZERO, BigFraction.of(Long.MAX_VALUE));

        assertThat(List.of(top.negate(), wide, top)).isSorted();
        assertThat(wide.add(top).multiply(FractionBounds.of(BigFraction.of(1, 2))))
                .isEqualByComparingTo(top);
        assertThat(top.negate().decimal(2)).isEqualTo("-infinity");
        assertThatThrownBy(wide::text).isInstanceOf(BoundsTooWide.class);
    }

    @Test
    void refiningStopsAtTheFirstPrecisionThatDecides() {
        BigFraction half = BigFraction.of(1, 2);
        BigFraction nearly = half.subtract(BigFraction.of(BigInteger.ONE, BigInteger.ONE.shiftLeft(300)));

        assertThat(precisions(BigFraction.of(7, 4), "2")).containsExactly(FractionBounds.ANY_BITS);
        assertThat(precisions(nearly, "0")).isSorted().last().matches(bits -> bits > 300 && bits < 10_000);
        assertThat(precisions(half, "1")).isSorted().endsWith(FractionBounds.EXACT_BITS);
    }

    private static List<Integer> precisions(BigFraction value, String rounded) {
        List<Integer> asked = new ArrayList<>();
        String text = FractionBounds.refining(bits -> {
            asked.add(bits);
            BigFraction error = bits == FractionBounds.EXACT_BITS
                    ? BigFraction.ZERO
                    : BigFraction.of(BigInteger.ONE, BigInteger.ONE.shiftLeft(Math.max(bits, 30)));
            return FractionBounds.around(value, error).decimal(0);
        });
        assertThat(text).isEqualTo(rounded);
        return asked;
    }
}
