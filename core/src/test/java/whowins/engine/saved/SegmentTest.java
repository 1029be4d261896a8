package whowins.engine.saved;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SegmentTest {
    /** First words are few, or of any sign and size, so that equal ones span blocks and every digit is sorted. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
    void findsWhatAMapDoes(int seed, @TempDir Path folder) throws IOException {
        Random random = new Random(seed);
        int shift = new int[] {0, 30, 61}[seed % 3];
        Map<List<Long>, long[]> twin = new HashMap<>();
        SegmentBuilder builder = new SegmentBuilder(1 << 20);
        for (int left = 1 + random.nextInt(seed < 3 ? 3 : 3000); left > 0; left--) {
            long[] key = {random.nextLong() >> shift, random.nextInt(200) - 100};
            long[] value = twin.computeIfAbsent(
                    List.of(key[0], key[1]),
                    absent -> random.longs(random.nextInt(4)).toArray());
            builder.add(key, key.length, value);
        }
        Path file = folder.resolve("segments");
        try (FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            channel.position(7);
            Segment segment = builder.writeTo(channel, file, Section.ANSWERS);

            for (List<Long> key : twin.keySet()) {
                for (long step = -1; step <= 1; step++) {
                    assertThat(segment.find(new long[] {key.get(0) + step, key.get(1)}))
                            .isEqualTo(twin.get(List.of(key.get(0) + step, key.get(1))));
                }
            }
            Set<List<Long>> listed = new HashSet<>();
            segment.forEach((words, length) -> listed.add(List.of(words[0], words[1])));
            assertThat(listed).isEqualTo(twin.keySet());
        }
    }
}
