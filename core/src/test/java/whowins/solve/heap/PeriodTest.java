package whowins.solve.heap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import whowins.base.Meter;

class PeriodTest {
    private static HeapValues upTo(String code, long lastHeap) {
        return HeapRun.of(HeapCode.parse(code), lastHeap, null, Meter.unlimited(2))
                .values();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/heaps/periods.tsv", delimiter = '\t', numLinesToSkip = 1)
    void provesThePublishedPeriodsAndNoneTooSoon(String code, int preperiod, int length) {
        Period period = upTo(code, preperiod < 1_000_000 ? 1_000_000 : 100_000).period();
        if (preperiod < 1_000_000) {
            assertThat(period).extracting(Period::preperiod, Period::length).containsExactly(preperiod, length);
        } else {
            assertThat(period).isNull();
        }
    }

    @ParameterizedTest
    @CsvSource({"0.6, 285, 89634", "grundy, 230, 45668"})
    void findsThePublishedRecords(String code, int max, int maxAt) {
        HeapValues values = upTo(code, 131_072);
        assertThat(values.largestAt()).isEqualTo(maxAt);
        assertThat(values.value(maxAt)).isEqualTo(max);
    }

    @ParameterizedTest
    @CsvSource({"0.77, 167", "0.137, 174", "4.0, 5", "'1,3,4', 10"})
    void theProofNeedsExactlyItsRange(String code, int lastHeap) {
        assertThat(upTo(code, lastHeap - 1).period()).isNull();
        assertThat(upTo(code, lastHeap).period().proofSize()).isEqualTo(lastHeap + 1);
    }

    @Test
    void aProvedPeriodHoldsFarPastItsProofAndIsTheLeast() {
        Random random = new Random(7);
        int proved = 0;
        for (int i = 0; i < 600; i++) {
            String code = NaiveHeaps.randomCode(random, 6);
            code = i % 4 == 0
                    ? "0." + code.substring(2).replaceAll("[1247]", "3").replaceAll("[56]", "0")
                    : code;
            HeapValues values = upTo(code, random.nextInt(150));
            Period period = values.period();
            if (period != null) {
                proved++;
                int[] expected = NaiveHeaps.values(code, 600);
                assertThat(IntStream.range(0, 600).map(values::value).toArray())
                        .as(code)
                        .isEqualTo(expected);
                int start = period.preperiod();
                assertThat(start == 0 || expected[start - 1] != expected[start - 1 + period.length()])
                        .isTrue();
                assertThat(IntStream.range(1, period.length()))
                        .noneMatch(p -> IntStream.range(200, 400).allMatch(n -> expected[n] == expected[n + p]));
            }
        }
        assertThat(proved).isGreaterThan(150);
    }

    @Test
    void everySmallerValueHasALegalMoveAtAnySize() {
        for (String code : new String[] {"0.77", "0.137", "4.12", "0.156", "0.3033"}) {
            HeapValues values = upTo(code, Long.MAX_VALUE);
            String digits = code.replace(".", "");
            for (long i = 0; i < 800; i++) {
                long heap = i < 400 ? i : 1_000_000_000_000L + i;
                for (int target = 0; target < values.value(heap); target++) {
                    HeapValues.Move move = values.moveTo(heap, target);
                    assertThat((digits.charAt(move.taken()) - '0')
                                            >> move.leaves().size()
                                    & 1)
                            .isOne();
                    assertThat(move.leaves()).allMatch(side -> side > 0);
                    assertThat(move.leaves().stream().reduce(0L, Long::sum)).isEqualTo(heap - move.taken());
                    assertThat(move.leaves().stream().map(values::value).reduce(0, (a, b) -> a ^ b))
                            .isEqualTo(target);
                }
            }
        }
    }
}
