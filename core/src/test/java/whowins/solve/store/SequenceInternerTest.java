package whowins.solve.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SequenceInternerTest {
    private static final long[] EDGES = {0, -1, 63, 64, -64, -65, Long.MAX_VALUE, Long.MIN_VALUE};

    @Test
    void numbersSequencesAsAMapWould() {
        Random random = new Random(1);
        SequenceInterner ids = new SequenceInterner();
        Map<String, Integer> expected = new HashMap<>();
        List<long[]> byId = new ArrayList<>();
        for (int round = 0; round < 200_000; round++) {
            long[] words = new long[round % 20_000 == 7 ? 5_000 : random.nextInt(6)];
            Arrays.setAll(words, i -> random.nextBoolean() ? random.nextInt(300) : EDGES[random.nextInt(EDGES.length)]);
            int id = expected.computeIfAbsent(Arrays.toString(words), text -> {
                byId.add(words);
                return byId.size() - 1;
            });
            assertEquals(id, ids.intern(Arrays.copyOf(words, words.length + 2), words.length));
        }
        assertThat(ids.size()).isEqualTo(byId.size()).isGreaterThan(1 << 16);
        for (int id = 0; id < ids.size(); id++) {
            long[] words = new long[ids.length(id)];
            assertEquals(words.length, ids.read(id, words));
            assertArrayEquals(byId.get(id), words);
        }
    }
}
