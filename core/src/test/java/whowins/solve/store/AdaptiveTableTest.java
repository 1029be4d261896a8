package whowins.solve.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdaptiveTableTest {
    @ParameterizedTest
    @CsvSource({"1, 64", "17, 2", "18, 20", "41, 2", "41, 64", "58, 12", "63, 7", "64, 2", "64, 6", "64, 64"})
    void keepsWhatAMapWouldAsItsCodesWiden(int keyBits, int codeBits) {
        Random random = new Random(keyBits);
        AdaptiveTable store = new AdaptiveTable(keyBits, false, 2);
        Map<Long, Long> expected = new HashMap<>();
        int rounds = 80_000;
        for (int round = 0; round < rounds; round++) {
            long key = (round < 2 ? -round : random.nextLong()) >>> -keyBits;
            long code = random.nextLong() >>> -(1 + round * codeBits / rounds) | 1;
            assertEquals(
                    expected.getOrDefault(key, TranspositionTable.UNKNOWN),
                    store.table().get(key));
            store.put(key, expected.computeIfAbsent(key, absent -> code), 0);
            if (codeBits == 2 && store.size() > 1 << 15 && round % 100 == 0) {
                assertThat(store.table().bytes()).isLessThan(16 * store.size());
            }
        }
        assertEquals(expected.size(), store.size());
        expected.forEach((key, code) -> assertEquals(code, store.table().get(key)));
    }
}
