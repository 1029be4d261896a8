package whowins.solve.heap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class BitSlicedScannerTest {
    /** The only split with the value is planted, at either end or anywhere, and must be found. */
    @Test
    void findsALoneSplitWhereverItIs() {
        Random random = new Random(3);
        for (int round = 0; round < 150; round++) {
            int planes = 6 + random.nextInt(11);
            int first = 1024 + random.nextInt(round % 2 == 0 ? 100 : 100_000);
            int last = first + random.nextInt(first / 2);
            int total = round % 5 == 0 ? last : first + random.nextInt(last - first + 1);
            int side = new int[] {1, (total - 1) / 2, 1 + random.nextInt((total - 1) / 2)}[round % 3];
            int top = 1 << (planes - 1);
            char[] values = new char[total];
            for (int heap = 1; heap < total; heap++) {
                values[heap] = (char) random.nextInt(top);
            }
            values[side] = (char) (values[side] | top);
            int value = values[side] ^ values[total - side];
            BitSlicedScanner scanner = new BitSlicedScanner(values, planes, first, last);
            int found = 0;
            for (int stretch = 0; stretch < scanner.stretches(); stretch++) {
                assertThat(scanner.find(values, total, stretch, value ^ 1 << random.nextInt(planes - 1)))
                        .isZero();
                found = Math.max(found, scanner.find(values, total, stretch, value));
            }
            assertThat(found).isIn(side, total - side);
        }
    }
}
