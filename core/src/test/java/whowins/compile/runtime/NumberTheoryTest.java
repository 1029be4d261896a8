package whowins.compile.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class NumberTheoryTest {
    private static final long[] EDGES = {
        Long.MIN_VALUE,
        Long.MIN_VALUE + 1,
        -3_037_000_500L,
        -3,
        -2,
        -1,
        0,
        1,
        2,
        3,
        62,
        63,
        64,
        3_037_000_499L,
        Long.MAX_VALUE
    };

    @Test
    void divisorsAndPrimesMatchTrialDivision() {
        for (long each = 1; each < 3000; each++) {
            long n = each;
            long[] divisors =
                    LongStream.rangeClosed(1, n).filter(d -> n % d == 0).toArray();
            assertThat(NumberTheory.divisors(n, 0)).isEqualTo(divisors);
            assertThat(NumberTheory.prime(n) == 1).isEqualTo(divisors.length == 2);
        }
    }

    @Test
    void strongPseudoprimesAreComposite() {
        assertThat(LongStream.of(2047, 1_373_653, 25_326_001, 3_215_031_751L, 3_825_123_056_546_413_051L)
                        .map(NumberTheory::prime))
                .containsOnly(0L);
    }

    @Test
    void factorsOfLargeNumbersArePrimesThatMultiplyBack() {
        Random random = new Random(1);
        LongStream awkward =
                LongStream.of(1031L * 1031, 1031L * 1031 * 1031, 2_147_483_647L * 2_147_483_647L, Long.MAX_VALUE);
        LongStream.concat(awkward, random.longs(60, 2, Long.MAX_VALUE)).forEach(n -> {
            long[] factors = NumberTheory.factors(n, 0);
            assertThat(factors).isSorted();
            assertThat(LongStream.of(factors).reduce(1, Math::multiplyExact)).isEqualTo(n);
            assertThat(LongStream.of(factors))
                    .allMatch(p -> BigInteger.valueOf(p).isProbablePrime(60));
        });
    }

    @Test
    void isqrtIsExactAroundEverySortOfSquare() {
        LongStream near =
                new Random(2).longs(3000, 1, 3_037_000_500L).flatMap(r -> LongStream.of(r * r - 1, r * r, r * r + 1));
        LongStream.concat(near, LongStream.of(0, Long.MAX_VALUE))
                .forEach(n -> assertThat(NumberTheory.isqrt(n, 0))
                        .isEqualTo(BigInteger.valueOf(n).sqrt().longValue()));
    }

    @Test
    void arithmeticFailsExactlyWhenTheTrueValueDoesNotFit() {
        for (long a : EDGES) {
            for (long b : EDGES) {
                BigInteger x = BigInteger.valueOf(a);
                assertFits(x.add(BigInteger.valueOf(b)), () -> IntOps.add(a, b, 0));
                assertFits(x.multiply(BigInteger.valueOf(b)), () -> IntOps.multiply(a, b, 0));
                if (b >= 0 && b <= 64) {
                    assertFits(x.pow((int) b), () -> IntOps.power(a, b, 0));
                    assertFits(x.shiftLeft((int) b), () -> IntOps.shiftLeft(a, b, 0));
                    assertFits(x.shiftRight((int) b), () -> IntOps.shiftRight(a, b, 0));
                }
            }
        }
    }

    private static void assertFits(BigInteger truth, LongSupplier computed) {
        Long value;
        try {
            value = computed.getAsLong();
        } catch (RuleFault overflow) {
            value = null;
        }
        assertThat(value).isEqualTo(truth.bitLength() < 64 ? (Long) truth.longValue() : null);
    }
}
